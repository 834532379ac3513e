32-bit programs.
kernels: in turn

=== entries, returns and arguments on the stack
--- p.c
struct pair { int a, b, c; };
int sum(int a, long long b, unsigned c, const char *d) { return a + (int)(b >> 32) + *d; }
__attribute__((regparm(2))) int fast(int a, int b, int c) { return a - b - c; }
struct pair make(int n) { return (struct pair){ n, n, n }; }
void _start(void)
{
	char text[] = "A";
	int wrong = sum(-1, 0x500000007, 0xfffffffe, text) != 69 || fast(9, 2, 3) != 4 || make(8).c != 8;
	__asm__ volatile("int $0x80" : : "a"(1), "b"(wrong));
}
--- s.stp
probe process("./p").function("sum") {
  printf("%d %d %x %x %s %d\n", int_arg(1), long_arg(1), longlong_arg(2), ulong_arg(4), user_string(pointer_arg(5)), probing_32bit_app())
}
probe process("./p").function("fast") { regparm(2); println(int_arg(1), int_arg(2), int_arg(3)) }
probe process("./p").function("*").return { println(ppfunc(), " ", @entry(ppfunc()), " ", ppfunc() == "make" ? @entry(int_arg(2)) : returnval()) }
probe process("./p").syscall { println("call ", $syscall, " ", $arg1) }
$ gcc -m32 -g -fPIC -nostdlib -static p.c -o p; build s.stp -w
$ errors -e 'probe process("./p").function("sum") { println($a) }'
<input>:1:48: error: there is no $a at process("$PWD/p").function("sum@$PWD/p.c:2")
  hint: those of 32-bit programs cannot be read; use int_arg() and its family, or returnval()
[1]
$ errors -e 'probe process("./p").function("__x86.get_pc_thunk.ax").return { }'
<input>:1:7: error: cannot probe process("$PWD/p").function("__x86.get_pc_thunk.ax").return: it hands its return address to its caller, which would take that for its own place
[1]
% spile-run s.ko -c ./p
-1 -1 500000007 fffffffe A 1
sum sum 69
923
fast fast 4
make make 8
call 1 0

What the memory and floating-point functions do only in a kernel, and the macros that measure types.
kernels: in turn

=== a task's longs have its own size, and its memory can be written
--- task.c
#ifdef __i386__
#define CALL(number, wide, a, b, c) __asm__ volatile("int $0x80" : : "a"(number), "b"(a), "c"(b), "d"(c) : "memory")
#else
#define CALL(narrow, number, a, b, c) __asm__ volatile("syscall" : : "a"(number), "D"(a), "S"(b), "d"(c) : "memory")
#endif
static char bytes[] = "\376\377\377\377\1\0\0\0-....... text\n";
void _start(void)
{
  bytes[8] = '.';
  CALL(4, 1, 1, bytes + 8, 14);
  CALL(1, 60, 0, 0, 0);
}
--- s.stp
@define strict(write) %( try { @write; println("written") } catch (why) { println(substr(why, 0, strpos(why, " at "))) } %)
probe kernel.function("vfs_write") {
  if (execname() !~ "^task(32|64)$") next
  printf("%d %d %x ", user_long($buf - 8), __long(0xffffffff), user_ulong($buf - 8))
  printdln(" ", user_string_quoted($buf), kernel_or_user_string_quoted($buf), kernel_string_quoted($buf) =~ "^0x")
  set_user_pointer($buf, 0x6867666564636261)
  if (execname() == "task64") next
  @strict(set_user_char(task_current()->mm->start_code, 0))
  @strict(set_user_char(task_current(), 0))
  @strict(set_kernel_char($buf, 0))
  @strict(set_kernel_string(&@var("linux_banner"), "x"))
}
probe begin {
  printdln(" ", fp_to_string(fp_sqrt(string_to_fp("2e0")), 15), fp_to_string(fp_div(fp_mul(long_to_fp(3), long_to_fp(5)), long_to_fp(4)), 2))
  printdln(" ", @cast_sizeof("list_head"), @cast_module_sizeof("kernel", "struct sembuf"), @cast_member_sizeof("task_struct", comm),
    @offsetof("list_head", prev), @module_offsetof("kernel", "hlist_node", pprev))
  printdln(" ", @module_container_of(&task_current()->tasks, "kernel", "task_struct", tasks)->pid == tid(),
    @container_of(&task_current()->mm, "task_struct", mm)->pid == tid(), @type_defined("nothing"),
    @type_member_defined("list_head", next))
}
$ build s.stp -g; for bits in 32 64; do gcc -m$bits -nostdlib -static -fno-pie -fno-stack-protector -o task$bits task.c; done
% spile-run s.ko -o out -c 'sh -c "./task32; ./task64"'; cat out
abcd.... text
abcdefgh text
1.414213562373095 3.75
16 6 16 8 8
1 1 0 1
-2 -1 fffffffe "........ text\n" "........ text\n" 1
user write fault
user write fault
kernel write fault
kernel write fault
8589934590 4294967295 1fffffffe "........ text\n" "........ text\n" 1

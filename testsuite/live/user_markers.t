Markers of sys/sdt.h, and PLT entries, in running programs. cases/user_markers.t has the listings.
kernels: in turn

=== arguments have the values that the program passed, from both compilers and at each level
--- p.c
#include <stdio.h>
#include <sys/sdt.h>

/* The program says what each marker must show. */
#define SHOW(name, a, b, c) do { \
	DTRACE_PROBE3(p, name, a, b, c); \
	printf(#name " %ld %ld %ld\n", (long)(a), (long)(b), (long)(c)); \
} while (0)

int global = -7, table[8] = { 10, -11, 12, -13 };
static short hidden = -300;
struct { char pad[12]; unsigned char byte; long word; } record = { "", 250, -9 };
__thread int own = -21;
volatile int one = 1;

__attribute__((noinline)) void narrow(signed char a, unsigned char b, short c, unsigned short d, int e, unsigned f)
{
	SHOW(bytes, a, b, c);
	SHOW(halves, d, e, f);
}

__attribute__((noinline)) void memory(int *ints, long *longs, short *shorts, long i)
{
	SHOW(indexed, ints[i], longs[i + 1], shorts[i - 1]);
	SHOW(tabled, table[i], table[3], own);
}

__attribute__((noinline)) void floats(float f, double d)
{
	union { float f; unsigned bits; } a = { f };
	union { double d; long bits; } b = { d };

	DTRACE_PROBE3(p, floats, f, d, 0);
	printf("floats %u %ld 0\n", a.bits, b.bits);
}

int main(void)
{
	long longs[] = { 1, 2, -(1L << 40) };
	short shorts[] = { -2, 3 };

	global -= one, hidden -= one, record.word -= one, own -= one, table[7] = one;
	narrow(-one, 200 * one, -30000 * one, 60000 * one, -2000000000 * one, 4000000000U * one);
	memory(table, longs, shorts, one);
	floats(-1.5f * one, -2.25 * one);
	SHOW(constants, -5, 4000000000U, -(1L << 40));
	SHOW(small, (signed char)-3, (unsigned char)253, (unsigned short)65535);
	SHOW(symbols, global, hidden, record.word);
	SHOW(addresses, &global, &table[2], record.byte);
	return 0;
}
--- s.stp
probe process("./p-*").provider("p").mark("*") { printf("%s %d %d %d\n", $$name, $arg1, $arg2, $arg3) }
$ for cc in gcc clang; do
>   $cc -O0 p.c -o p-$cc-0; $cc -O2 p.c -o p-$cc-2; $cc -O2 -fno-pie -no-pie p.c -o p-$cc-fixed
>   $cc -O2 -fPIC -DSTAP_SDT_ARG_CONSTRAINT=nrx p.c -o p-$cc-pic
> done; build s.stp
$ readelf -n p-* >notes; for form in '@%[a-d]l' '@%e' '@\$-' '(%rbp)' ',4)' '(,%r' 'global(%rip)' '%fs:' 'f@%xmm'; do
>   grep -q -- "$form" notes || echo "no $form"; done
% spile-run s.ko -o seen -c 'for p in ./p-*; do $p; done >wanted'; diff wanted seen; wc -l <seen
72

=== operands that only assembly has, and a bad one that is not used
--- p.c
#include <sys/sdt.h>

long words[4] = { 0x1122334455667788, -2, 3, 4 };
__thread long own[2] = { 5, -6 };

int main(void)
{
	words[3] = own[0]++;
	__asm__ volatile("mov $0x818283848586f788, %%rax; mov %%rax, %%r9; movq %%rax, %%xmm3\n"
			 "lea words(%%rip), %%rsi; mov $2, %%edi\n" ::: "rax", "r9", "xmm3", "rsi", "rdi");
	__asm__(STAP_PROBE_ASM(p, registers, -1@%al 1@%ah -1@%ah 2@%ax -4@%r9d 1@%r9b -2@%r9w 4@%rax 8@%eax));
	__asm__(STAP_PROBE_ASM(p, memory, 1@(%rsi) -8@-8(%rsi,%rdi,8) 1@(%rsi,%rdi) -8@8+words(%rip) 8@words+0x10(%rip) 2@(words+2)(%rip)));
	__asm__(STAP_PROBE_ASM(p, thread, -8@%fs:own@tpoff -8@%fs:8+own@tpoff));
	__asm__(STAP_PROBE_ASM(p, constants, 4@$-1 -1@$200 8@$0x10 8@$010));
	__asm__(STAP_PROBE_ASM(p, sizeless, %rdi $7 16(%rsi)));
	__asm__(STAP_PROBE_ASM(p, mixed, 8@%rdi 8@%cr3 16f@(%rsi) 8@$9));
	__asm__(STAP_PROBE_ASM(p, wild, 8@(%rdi)));
	return 0;
}
--- s.stp
probe process("./p").mark("[rmtcs]*") { println($$provider, " ", $$name, " ", $$parms) }
probe process("./p").mark("mixed") { println($arg1, " ", @defined($arg2), " ", $arg4) }
probe process("./p").mark("wild") { try { println($arg1) } catch (why) { println(why) } }
$ gcc -O1 p.c -o p; build s.stp
% spile-run s.ko -c ./p
p registers $arg1=0xffffffffffffff88 $arg2=0xf7 $arg3=0xfffffffffffffff7 $arg4=0xf788 $arg5=0xffffffff8586f788 $arg6=0x88 $arg7=0xfffffffffffff788 $arg8=0x8586f788 $arg9=0x818283848586f788
p memory $arg1=0x88 $arg2=0xfffffffffffffffe $arg3=0x66 $arg4=0xfffffffffffffffe $arg5=0x3 $arg6=0x5566
p thread $arg1=0x6 $arg2=0xfffffffffffffffa
p constants $arg1=0xffffffff $arg2=0xffffffffffffffc8 $arg3=0x10 $arg4=0x8
p sizeless $arg1=0x2 $arg2=0x7 $arg3=0x3
p mixed $arg1=0x2 $arg2=? $arg3=? $arg4=0x9
2 0 9
user read fault at 0x2

=== with DWARF a marker also has the source's variables and types, and a library's reads its own data
--- l.c
#include <sys/sdt.h>
struct job { int id; const char *name; };
int jobs = 3;
void work(struct job *job)
{
	int doubled = 2 * job->id;

	jobs++;
	DTRACE_PROBE1(l, work, job);
	__asm__(STAP_PROBE_ASM(l, slot, 8@jobs@GOTPCREL(%rip)));
}
--- p.c
struct job { int id; const char *name; };
void work(struct job *job);
extern int jobs;
int main(void) { jobs += 10; work(&(struct job){ 21, "first" }); return 0; }
--- s.stp
probe process("./libl.so").mark("work") {
	println(@cast($arg1, "struct job")->id, " ", $job->id, " ", $doubled, " ", $$locals, " ", $$vars == $$parms)
}
probe process("./libl.so").mark("slot") { println(user_int($arg1)) }
$ gcc -g -shared -fPIC l.c -o libl.so; gcc p.c -o p -L. -ll -Wl,-rpath,$PWD; build s.stp
$ spile -L 'process("./libl.so").mark("work")'
process("$PWD/libl.so").mark("work") $arg1:long
% spile-run s.ko -c ./p
21 21 42 doubled=0x2a 1
14

=== a semaphore is raised in new and running processes and in libraries, and lowered again
--- mark.h
#define _SDT_HAS_SEMAPHORES 1
#include <sys/sdt.h>
#define SEMAPHORE(name) volatile unsigned short name##_semaphore __attribute__((section(".probes"), visibility("hidden")))
--- l.c
#include "mark.h"
SEMAPHORE(l_in__library);
int library(int n)
{
	if (l_in__library_semaphore)
		DTRACE_PROBE1(l, in__library, n);
	return l_in__library_semaphore;
}
--- p.c
#include <stdio.h>
#include "mark.h"
SEMAPHORE(p_line);
SEMAPHORE(p_other);
int library(int n);
int main(void)
{
	char line[80];

	for (int n = 1; fgets(line, sizeof(line), stdin); n++) {
		if (p_line_semaphore)
			DTRACE_PROBE2(p, line, n, line);
		DTRACE_PROBE(p, other);
		printf("%d: %d %d %d\n", n, p_line_semaphore, p_other_semaphore, library(n));
		fflush(stdout);
	}
	return 0;
}
--- s.stp
probe begin { println("ready") }
probe process("./p*").mark("line") { printf("%d %s", $arg1, user_string($arg2)) }
probe process("./p").library("libl.so").mark("in-library") { println($$name, " ", $arg1) }
$ gcc -O2 -shared -fPIC l.c -o libl.so; gcc -O2 p.c -o p -L. -ll -Wl,-rpath,$PWD; rm p.c; build s.stp
% echo new | spile-run s.ko -o seen -c ./p; cat seen
1: 1 0 1
ready
1 new
in__library 1
% mkfifo in; ./p <in >said & exec 3>in
> echo before >&3; await 1: said
> spile-run s.ko >later 3>&- & runner=$!; await ready later
> echo during >&3; await 2: said; kill $runner; wait $runner
> echo after >&3; await 3: said; cat said later
1: 0 0 0
2: 1 0 1
3: 0 0 0
ready
2 during
in__library 2

=== a semaphore in a page that lld shares between two segments is raised and lowered too
--- p.c
#define _SDT_HAS_SEMAPHORES 1
#include <stdio.h>
#include <sys/sdt.h>
volatile unsigned short p_m_semaphore __attribute__((section(".probes")));
int main(void)
{
	while (getchar() != EOF) {
		DTRACE_PROBE(p, m);
		DTRACE_PROBE(p, m);
		printf("raised %d\n", p_m_semaphore > 0);
		fflush(stdout);
	}
	return 0;
}
--- s.stp
probe begin { println("ready") }
probe process("./p-*").mark("m") { println("hit") }
probe process("./p-*").mark("*") { println("again") }
$ clang -O2 -fuse-ld=lld p.c -o p-usual; clang -O2 -fuse-ld=lld -Wl,-z,norelro p.c -o p-norelro; build s.stp
% spile-run s.ko >seen & runner=$!; await ready seen
> mkfifo a b; ./p-usual <a >said-a & ./p-norelro <b >said-b & exec 3>a 4>b
> echo >&3; await raised said-a; echo >&4; await raised said-b; kill $runner; wait $runner
> echo >&3; echo >&4; exec 3>&- 4>&-; wait; cat said-?; xargs <seen; ! dmesg | grep ref_ctr
raised 1
raised 0
raised 1
raised 0
ready hit again hit again hit again hit again

=== notes that prelink left behind are moved with the file
--- p.c
#define _SDT_HAS_SEMAPHORES 1
#include <sys/sdt.h>
volatile unsigned short p_m_semaphore __attribute__((section(".probes")));
int main(void) { DTRACE_PROBE1(p, m, p_m_semaphore + 40); return 0; }
--- s.stp
probe process("./moved").mark("m") { println($arg1) }
$ gcc -O2 -fno-pie -no-pie p.c -o first; gcc -O2 -fno-pie -no-pie -Wl,-Ttext-segment=0x7000000 p.c -o moved
> objcopy --dump-section .note.stapsdt=notes first; objcopy --update-section .note.stapsdt=notes moved
> readelf -n moved | grep -c 'Location: 0x0*40....,'; build s.stp
1
% spile-run s.ko -c ./moved
41

=== calls through the PLT and their returns, however the program was linked
--- l.c
#include <unistd.h>
long twice(long n) { return 2 * n + !getpid(); }
long taken(long n) { return n + 1; }
--- p.c
long twice(long), taken(long);
long (*volatile pointer)(long);
int main(void)
{
	/* GNU ld gives a function whose address is taken too a stub in .plt.got. */
	pointer = taken;
	return taken(twice(twice(5))) != 21;
}
--- s.stp
global seen
probe process("./p-*").plt("t*") { seen[execname()] .= sprintf(" %s(%d)", $$name, long_arg(1)) }
probe process("./p-*").plt("t*").return { seen[execname()] .= sprintf("=%d", returnval()) }
probe process("./p-lazy").library("libl.so").plt("getpid") { seen[execname()] .= $$name }
probe end { foreach (name+ in seen) println(name, seen[name]) }
$ gcc -O1 -shared -fPIC l.c -o libl.so
> link() { gcc -O1 p.c -o "p-$1" -L. -ll -Wl,-rpath,$PWD "${@:2}"; }
> link lazy -Wl,-z,lazy; link now -Wl,-z,now; link fixed -fno-pie -no-pie
> link ibt -fcf-protection -Wl,-z,ibtplt; link gold -fuse-ld=gold; link lld -fuse-ld=lld
> link retpoline -fuse-ld=lld -Wl,-z,retpolineplt; build s.stp
$ readelf -SW p-ibt | grep -o '\.plt\.[a-z]*' | sort -u
.plt.got
.plt.sec
% spile-run s.ko -c 'for p in ./p-*; do $p || echo failed; done'
p-fixed twice(5)=10 twice(10)=20 taken(20)=21
p-gold twice(5)=10 twice(10)=20 taken(20)=21
p-ibt twice(5)=10 twice(10)=20 taken(20)=21
p-lazy twice(5)getpid=10 twice(10)getpid=20 taken(20)=21
p-lld twice(5)=10 twice(10)=20 taken(20)=21
p-now twice(5)=10 twice(10)=20 taken(20)=21
p-retpoline twice(5)=10 twice(10)=20 taken(20)=21

=== a program survives return probes on all of its PLT
--- p.cc
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
int main()
{
	static jmp_buf back;

	if (!setjmp(back))
		longjmp(back, 1);
	if (!vfork())
		_exit(0);
	wait(NULL);
	try {
		throw 1;
	} catch (int) {
		puts("caught");
	}
	return 0;
}
--- s.stp
probe process("./p").plt.return { if ($$name == "puts" || $$name == "wait") println($$name) }
$ g++ -O1 p.cc -o p; build s.stp -w
% spile-run s.ko -o seen -c ./p; cat seen
caught
wait
puts

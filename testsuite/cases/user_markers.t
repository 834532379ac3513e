Listings and errors of sys/sdt.h markers and PLT entries. live/user_markers.t runs them.

=== markers by name, provider and wildcard
--- p.c
#include <sys/sdt.h>
int main(int argc, char **argv)
{
	DTRACE_PROBE2(app, query__start, argc, argv);
	DTRACE_PROBE(app, query__done);
	DTRACE_PROBE1(disk__io, query__start, argc);
	DTRACE_PROBE1(disk__io, flush, argc);
	DTRACE_PROBE2(disk__io, flush, argc, argv);
	return 0;
}
$ gcc p.c -o p; strip p; spile -L 'process("./p").provider("*").mark("*")'
process("$PWD/p").provider("app").mark("query__done")
process("$PWD/p").provider("app").mark("query__start") $arg1:long $arg2:long
process("$PWD/p").provider("disk__io").mark("flush") $arg1:long
process("$PWD/p").provider("disk__io").mark("query__start") $arg1:long
$ spile -l 'process("./p").mark("query-start")'; spile -l 'process("./p").provider("disk-io").mark("[e-g]*")'
process("$PWD/p").mark("query__start")
process("$PWD/p").provider("disk__io").mark("flush")
$ spile -p2 -e 'probe process("./p").mark("query-start") { println($$provider, $$name) }' | grep -E 'probe|print'
probe process("$PWD/p").mark("query__start")
  printf("%s%s\n", "app", "query__start");
probe process("$PWD/p").mark("query__start")
  printf("%s%s\n", "disk__io", "query__start");
$ errors -e 'probe process("./p").mark("flsh") { }'
<input>:1:27: error: no marker in $PWD/p matches 'flsh'
  hint: did you mean 'flush'?
[1]
$ errors -e 'probe process("./p").provider("app").mark("flush") { }'
<input>:1:31: error: no marker 'flush' in $PWD/p has this provider
  hint: it is of disk__io
[1]
$ errors -e 'probe process("./p").mark("query-done") { println($arg1) }'
<input>:1:51: error: there is no $arg1 at process("$PWD/p").mark("query__done")
  hint: there are $$name, $$provider; variables need DWARF: build $PWD/p with -g
[1]
$ errors -g -e 'probe process("./p").mark("flush") { $arg1 = 2 }'
<input>:1:44: error: this value is a copy, so writing it would change nothing
  hint: write through a pointer instead
[1]
$ echo 'int main(void) { }' | gcc -xc - -o bare; errors -e 'probe process("./bare").mark("*") { }'
<input>:1:30: error: there are no markers in $PWD/bare
  hint: those of its libraries need .library("*") before .mark
[1]

=== an operand that cannot be read is an error only where it is used
--- p.c
#include <sys/sdt.h>
static volatile int twin;
int main(void)
{
	twin++;
	__asm__(STAP_PROBE_ASM(p, m, 8@%rdi 8@%cr3 16f@(%rsi) 8f@.LC0(%rip) 4@twin(%rip) 8@8(%rip) 8@(%rax,%rbx,3) 8@%rax+1 3@%rax 8@none(%rip)));
	return 0;
}
--- other.c
static volatile int twin;
int other(void) { return twin; }
$ gcc -g p.c other.c -o p; errors -e 'probe process("./p").mark("m") { println($arg1, $$parms) unused = $arg2 }' -w
$ spile -L 'process("./p").mark("m")'
process("$PWD/p").mark("m") $arg1:long
$ for n in $(seq 2 10); do errors -e "probe process(\"./p\").mark(\"m\") { println(\$arg$n) }"; done
<input>:1:42: error: $arg2 of process("$PWD/p").mark("m") is at '8@%cr3', which cannot be read
  hint: spile cannot read the register %cr3
<input>:1:42: error: $arg3 of process("$PWD/p").mark("m") is at '16f@(%rsi)', which cannot be read
  hint: it has 16 bytes, and a script's numbers have 1, 2, 4 or 8
<input>:1:42: error: $arg4 of process("$PWD/p").mark("m") is at '8f@.LC0(%rip)', which cannot be read
  hint: the assembler keeps no label that starts with .L; build it with -DSTAP_SDT_ARG_CONSTRAINT=r, which keeps arguments in registers
<input>:1:42: error: $arg5 of process("$PWD/p").mark("m") is at '4@twin(%rip)', which cannot be read
  hint: $PWD/p has 2 symbols called twin; build it with -DSTAP_SDT_ARG_CONSTRAINT=r, which keeps arguments in registers
<input>:1:42: error: $arg6 of process("$PWD/p").mark("m") is at '8@8(%rip)', which cannot be read
  hint: without a symbol, %rip means nothing at a marker
<input>:1:42: error: $arg7 of process("$PWD/p").mark("m") is at '8@(%rax,%rbx,3)', which cannot be read
  hint: that is not an operand of x86-64
<input>:1:42: error: $arg8 of process("$PWD/p").mark("m") is at '8@%rax+1', which cannot be read
  hint: that is not an operand of x86-64
<input>:1:42: error: $arg9 of process("$PWD/p").mark("m") is at '3@%rax', which cannot be read
  hint: it has 3 bytes, and a script's numbers have 1, 2, 4 or 8
<input>:1:42: error: $arg10 of process("$PWD/p").mark("m") is at '8@none(%rip)', which cannot be read
  hint: $PWD/p has no symbol none; build it with -DSTAP_SDT_ARG_CONSTRAINT=r, which keeps arguments in registers
[1]
$ strip p; errors -e 'probe process("./p").mark("m") { println($arg5) }'
<input>:1:42: error: $arg5 of process("$PWD/p").mark("m") is at '4@twin(%rip)', which cannot be read
  hint: there is no symbol twin; build $PWD/p with -g
[1]

=== the marker of a function that the linker dropped
--- p.c
#include <sys/sdt.h>
void unused(void) { DTRACE_PROBE(p, dropped); }
int main(void) { DTRACE_PROBE(p, kept); return 0; }
$ gcc -ffunction-sections -fuse-ld=lld -Wl,--gc-sections p.c -o p; spile -l 'process("./p").mark("*")'
process("$PWD/p").mark("kept")
$ errors -e 'probe process("./p").mark("dropped") { }'
<input>:1:27: error: $PWD/p has a note for the marker 'dropped', but not its code
  hint: the linker left out a function that nothing calls, or the file is damaged
[1]

=== PLT entries
--- p.cc
#include <setjmp.h>
#include <stdio.h>
int main()
{
	jmp_buf back;

	setjmp(back);
	delete new int;
	return puts("");
}
$ g++ -fno-builtin -fno-allocation-dce -fno-pie -no-pie p.cc -o p; strip p; spile -L 'process("./p").plt'
process("$PWD/p").plt("_ZdlPvm")
process("$PWD/p").plt("_Znwm")
process("$PWD/p").plt("_setjmp")
process("$PWD/p").plt("puts")
$ spile -l 'process("./p").plt("operator new").return'
process("$PWD/p").plt("_Znwm").return
$ errors -e 'probe process("./p").plt("putz") { }'
<input>:1:26: error: no PLT entry in $PWD/p matches 'putz'
  hint: did you mean 'puts'?
[1]
$ errors -e 'probe process("./p").plt("_setjmp").return { }'
<input>:1:7: error: cannot probe process("$PWD/p").plt("_setjmp").return: it can return twice, and the second time would crash the program
[1]
$ errors -e 'probe process("./p").plt("puts") { println($s) }'
<input>:1:44: error: there is no $s at process("$PWD/p").plt("puts")
  hint: a stub has no types; use long_arg(N), pointer_arg(N) and their like, and returnval()
[1]
$ g++ -fno-plt p.cc -o direct; errors -e 'probe process("./direct").plt("puts") { }'
<input>:1:31: error: $PWD/direct reaches 'puts' without a PLT entry, as after -fno-plt
  hint: probe the function itself, with .library("NAME").function
[1]
$ echo 'void _start(void) { }' | gcc -xc - -nostdlib -static -o bare; errors -e 'probe process("./bare").plt { }'
<input>:1:25: error: there are no PLT entries in $PWD/bare
  hint: probe the function itself, with .library("NAME").function
[1]
$ g++ -static p.cc -o static; spile -l 'process("./static").plt("strlen")'
process("$PWD/static").plt("strlen")

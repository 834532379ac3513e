Lines, labels, inlined copies and callees in a module that holds its own DWARF.

=== lines, labels and inlined copies fire as often as the source says
--- s.stp
global hits
@define here %( module(@1) %)
probe @here.statement("walk@lines.h:47") { hits["line"]++ }
probe @here.statement("walk@lines.h+8") { hits["relative"]++ }
probe @here.statement("walk@lines.h:53-54") { hits["range"]++ }
probe @here.statement("walk@lines.h:52").nearest { hits["nearest"]++ }
probe @here.function("walk").label("skip") { hits[pnlabel()]++ }
probe @here.function("tally") { hits[ppfunc()]++ }
probe @here.function("*@lines.h").inline { hits["inline " . ppfunc()]++ }
probe @here.function("*@lines.h:16").call { hits["call " . ppfunc()]++ }
probe @here.function("*@lines.h").exported { hits["exported"]++ }
probe @here.function("middle@*/lines.h").return { hits[sprint("return ", returnval())]++ }
probe end { foreach (name+ in hits) printf("%s: %d\n", name, hits[name]) }
$ build s.stp $MODULES/lines.ko
% spile-run s.ko -c 'fire lines 9' | grep -v lines_run
call leaf: 4
exported: 5
inline tally: 7
line: 6
nearest: 1
range: 2
relative: 9
return 201: 1
return 301: 1
skip: 9
tally: 7

=== handlers at one line run in the script's order, and know where they are
--- s.stp
@define line %( module(@1).statement("leaf@lines.h:17") %)
global done
probe @line { if (!done) printf("first: %s %s %s\n", ppfunc(), probefunc(), probe_type()) }
probe @line { if (!done) printf("second: %s from %s\n", symname(addr()), symname(stack(1))) }
probe @line { if (!done++) printf("third: %s\n", modname(addr())) }
$ build s.stp $MODULES/lines.ko
% spile-run s.ko -c 'fire lines 1'
first: leaf leaf kprobe
second: leaf from walk
third: lines

=== a callee fires only for its own caller
--- s.stp
global hits
@define walk %( module(@1).function("walk") %)
probe @walk.callee("leaf") { hits[sprint("leaf ", long_arg(1))]++ }
probe @walk.callee("middle").return { hits[sprint("middle returns ", returnval())]++ }
probe @walk.callee("tally") { hits["tally"]++ }
probe @walk.callees { hits["one deep"]++ }
probe @walk.callees(2) { hits["two deep"]++ }
probe end { foreach (name+ in hits) printf("%s: %d\n", name, hits[name]) }
$ build s.stp $MODULES/lines.ko; cp s.stp all.stp; build all.stp -DSTAP_CALLEE_MATCHALL $MODULES/lines.ko
% spile-run s.ko -c 'fire lines 9'
leaf 100: 1
middle returns 201: 1
one deep: 8
tally: 6
two deep: 9
% spile-run all.ko -c 'fire lines 9' | grep -v deep
leaf 100: 1
leaf 200: 1
leaf 300: 2
middle returns 201: 1
middle returns 301: 1
tally: 6

=== an instruction that the kernel patches is refused
--- one.stp
probe module(@1).function("arch_static_branch").inline { println("never") }
--- many.stp
global hits
probe module(@1).statement("*@lines.h:47"), module(@1).function("arch_static_branch") { hits++ }
$ build one.stp $MODULES/lines.ko; build many.stp $MODULES/lines.ko
% fire lines; spile-run one.ko -c true
ERROR: cannot attach module("lines").function("arch_static_branch@{{.*}}/jump_label.h:{{\d+}}").inline: the kernel refused a kprobe there (error -22)
  at one.stp:1:7
    1 | probe module(@1).function("arch_static_branch").inline { println("never") }
      |       ^~~~~~
[1]
% spile-run many.ko -c 'fire lines 9'
WARNING: 1 place will not be seen; at module("lines").function("arch_static_branch@{{.*}}/jump_label.h:{{\d+}}"), the kernel refused a kprobe there
hits=6

=== a line follows its module as it comes and goes, and another build is noticed
--- s.stp
global hits
probe module(@1).statement("walk@lines.h:47") { hits++ }
--- cycle
for i in 1 2 3; do fire lines 9; sleep 0.2; rmmod lines; done
$ build s.stp $MODULES/lines.ko
$ size=$(nm -S $MODULES/lines.ko | awk '$4 == "walk" { print $2 }'); python3 - $MODULES/lines.ko $size <<'END'
> import re, struct, sys
> data, size = open(sys.argv[1], "rb").read(), int(sys.argv[2], 16)
> symbol = re.search(rb"\x12\0..........(?=%s)" % re.escape(struct.pack("<Q", size)), data, re.S)
> open("other.ko", "wb").write(data[:symbol.end()] + struct.pack("<Q", size - 1) + data[symbol.end() + 8:])
> END
% spile-run s.ko -c 'sh cycle'
hits=18
% insmod other.ko; spile-run s.ko -c true; rmmod lines
ERROR: cannot attach module("lines").statement("walk@{{.*}}/lines.h:47"): the loaded module has no such function, so it is another build (error -2)
...

=== a module's last function is probed only where that is safe
--- s.stp
global hits
probe module(@1).statement("last@lines.c+2-3") { hits++ }
$ build s.stp $MODULES/lines.ko
% fire lines; spile-run s.ko -c 'rmmod lines' 2>&1 | head -1
{{hits=2|WARNING: 2 places will not be seen; .* it is in the last function of its module, .*}}

=== without the kernel's debuginfo, the package is named
$ errors -e 'probe kernel.statement("vfs_read@fs/read_write.c+1"), kernel.function("*@fs/open.c"), kernel.function("add_rchar") { }'
<input>:1:24: error: statements need DWARF, and there is none for the kernel
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:71: error: source files and lines need DWARF, and there is none for the kernel
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:103: error: no kernel function matches 'add_rchar'
  hint: it may need module("NAME") in place of kernel, or be always inlined; to find inlined copies, install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -e 'probe module("dummy").function("*").inline { }'
<input>:1:32: error: inlined functions need DWARF, and there is none for the module dummy
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -e 'probe kernel.function("vfs_read").label("*")!, kernel.function("vfs_read") { println(pp()) }'
$ errors -e 'probe kernel.statement(0xffffffff81000000).absolute { }'
<input>:1:7: error: probing an address needs guru mode
  hint: pass -g, if you accept that it can crash the machine
[1]

=== in a program, with each compiler and level
--- s.stp
global hits
@define here %( process("./p-*") %)
probe @here.statement("walk@lines.h:47") { hits[execname(), "line"]++ }
probe @here.statement("walk@lines.h:52").nearest { hits[execname(), "nearest"]++ }
probe @here.function("walk").label("skip") { hits[execname(), pnlabel()]++ }
probe @here.function("tally") { hits[execname(), ppfunc()]++ }
probe @here.function("leaf") { hits[execname(), ppfunc()]++ }
probe @here.function("walk").callee("leaf") { hits[execname(), "callee"]++ }
probe @here.function("walk").callees(2) { hits[execname(), "deep"]++ }
probe end {
	foreach ([program+, name] in hits) {
		if (program != last) {
			printf("%s:", last = program)
			foreach ([same, each+] in hits[program, *]) printf(" %s=%d", each, hits[program, each])
			println("")
		}
	}
}
$ for cc in gcc clang; do for level in 0 1; do $cc -O$level -g -o p-$cc-$level $SUITE/fixtures/lines.c; done; done; build s.stp
% spile-run s.ko -c 'sh -c "for p in ./p-*; do \$p; done"'
p-clang-0: callee=1 deep=9 leaf=4 line=6 nearest=1 skip=9 tally=7
p-clang-1: callee=1 deep=9 leaf=4 line=6 nearest=1 skip=9 tally=7
p-gcc-0: callee=1 deep=9 leaf=4 line=6 nearest=1 skip=9 tally=7
p-gcc-1: callee=1 deep=9 leaf=4 line=6 nearest=1 skip=9 tally=7

=== each copy that gcc makes of a line is probed, and a macro's line once
--- p.c
#define TWICE(x) do { seen += x; if (__builtin_expect(x == 2, 0)) rare(x); seen += x; } while (0)
volatile long seen;
__attribute__((noinline, cold)) void rare(long x) { seen -= x; }
__attribute__((noinline)) void both(long x)
{
	TWICE(x);
}
int main(void)
{
	for (long i = 0; i < 3; i++)
		both(i);
	return 0;
}
--- s.stp
global copies, macro
probe process("./p").statement("main@p.c:11") { copies++ }
probe process("./p").statement("both@p.c:6") { macro++ }
$ gcc -O3 -g -o p p.c; objdump -d p | grep -c 'call.*<both>'; build s.stp
3
% spile-run s.ko -c ./p
copies=3
macro=3

needs: SPILE_FULL
debuginfo: yes
The kernel's own source, from its debug package.

=== lines and labels of the kernel fire, once for each pass
--- s.stp
global lines, calls, copies
function ours() { return pid() == target() && calls }
probe kernel.function("vfs_read") { if (pid() == target()) calls++ }
probe kernel.statement("vfs_read@fs/read_write.c:*") { if (ours()) lines[pp()]++ }
probe kernel.function("inc_syscr") { if (ours()) copies++ }
probe end {
	foreach (line in lines)
		if (lines[line] > calls) printf("%s fired %d times in %d calls\n", line, lines[line], calls)
		else if (lines[line] == calls) each++
	printf("%d %d %d\n", calls >= 1000, each >= 8, copies == calls)
}
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -w s.ko -c 'load reads 1000'
1 1 1

=== a function's inlined copies are probed with it, unless debuginfo is ignored
$ spile -l 'kernel.function("add_rchar")'; spile -l 'kernel.function("vfs_read")'
kernel.function("add_rchar@include/linux/sched/xacct.h:{{\d+}}")
kernel.function("vfs_read")
$ spile -l 'kernel.function("fput_light").call'; spile -l 'kprobe.function("add_rchar")'; spile --ignore-kernel-debuginfo -l 'kernel.function("add_rchar")'
[1]
$ errors -e 'probe kernel.function("*") { }'
<input>:1:23: warning: '*' also matches {{\d+}} inlined copies, which are left out
  hint: add .call to say so, or .inline to probe the copies

=== places that the kernel forbids are refused
$ errors -e 'probe kernel.statement("do_int3@*+6").nearest, kernel.statement("start_kernel@*+2").nearest { }'
<input>:1:7: error: 'do_int3' is one that the kernel forbids probing
<input>:1:48: error: 'start_kernel' runs only during boot, and its code is freed afterwards
[1]

=== every line of a file at once, under load
--- s.stp
global lines
probe kernel.statement("*@fs/read_write.c:*") { lines[ppfunc()]++ }
probe end { println("vfs_read" in lines, "ksys_write" in lines) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -w s.ko -c 'sh -c "load reads 2000; echo x >/dev/null"'
11

=== a line of an installed module
--- s.stp
global hits
probe module("dummy").statement("dummy_dev_init@drivers/net/dummy.c+2").nearest { hits++ }
$ build s.stp
% spile-run s.ko -c 'sh -c "modprobe dummy numdummies=3; rmmod dummy"'
hits=3

=== the index is made once, and says so
$ export SPILE_CACHE=$PWD/cache; for turn in 1 2; do spile -l 'kernel.function("add_rchar").inline' 2>&1 >/dev/null | grep -c 'indexing the debug information'; done
1
0
[1]

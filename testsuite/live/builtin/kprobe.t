The kprobe family, and hardware watchpoints.
kernels: in turn

=== kprobe points
$ spile -L 'kprobe.function("mktime6?").return.maxactive(3)' | cut -d' ' -f1-3; spile -l 'kprobe.module("dumm?").function("dummy_xmit").call'
kprobe.function("mktime64").return.maxactive(3) $return:time64_t $year0:unsigned
kprobe.module("dummy").function("dummy_xmit").call
$ errors -e 'probe kprobe.function("mktime46"), kprobe.function("absent_here")?, kprobe.module("dumy").function("a"), kprobe.statement(-1).absolute { }'
<input>:1:23: error: no kernel function matches 'mktime46'
  hint: did you mean 'mktime64'? If not, it may need module("NAME") in place of kernel, or be always inlined; to find inlined copies, install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:83: error: no module matches 'dumy'
  hint: did you mean 'dummy'?
<input>:1:106: error: probing an address needs guru mode
  hint: pass -g, if you accept that it can crash the machine
[1]
$ errors -g -e 'probe kprobe.statement(4096).absolute { }'
<input>:1:24: error: that is not a kernel address
  hint: root can read addresses in /proc/kallsyms; they change at each boot
[1]

=== a function that the compiler has split
$ spile -l 'kprobe.function("tcp_*.part.0")' | sed 's/.*/probe &? { }/' >split.stp
> errors split.stp | sed -nE "1s/.*: warning: (.*)'(tcp_\w+)'(.*) \2\.part\.0$/\1NAME\3 NAME.part.0/p"
callers that have the start of NAME inlined will not be seen; they call NAME.part.0

=== kprobe.function, kprobe.module and kprobe.statement
--- s.stp
global seen
probe kprobe.function("absent_here")?, kprobe.function("absent_there")!, kprobe.function("mktime64") {
	if (@kregister(5) == 2345) seen[pp(), ppfunc()] += @kregister(9)
}
probe kprobe.function("mktime6*").return.maxactive(20) { if (@entry($year0) == 2345) seen[pp(), ppfunc()] += $return % 60 }
probe kprobe.module("dummy").function("dummy_dev_init").call { seen[pp(), ppfunc()]++ }
probe kprobe.statement(0xffffffff12345678).absolute { if (@kregister(5) == 2345) seen["absolute", symname(addr())]++ }
probe end { foreach ([point+, name] in seen) println(point, " ", name, " ", seen[point, name]) }
--- place
#!/bin/bash
# place IN SYMBOL OUT: the kernel moves at each boot, so an address can only be put in afterwards.
address=$(sed -n "s/ . $2\$//p" /proc/kallsyms)
bytes=$(sed -E 's/........(..)(..)(..)(..)/\\x\4\\x\3\\x\2\\x\1/' <<<"$address")
LC_ALL=C sed "s/\x78\x56\x34\x12\xff\xff\xff\xff/$bytes\xff\xff\xff\xff/" "$1" >"$3"
$ build s.stp -g
% spile-run s.ko -c true; bash place s.ko mktime64 placed.ko
ERROR: cannot attach kprobe.statement(-3989547400).absolute: the kernel refused a kprobe there (error -2)
  at s.stp:7:7
    7 | probe kprobe.statement(0xffffffff12345678).absolute { if (@kregister(5) == 2345) seen["absolute", symname(addr())]++ }
      |       ^~~~~~
% spile-run placed.ko -c 'sh -c "load calls 5; modprobe dummy numdummies=2; rmmod dummy"'
absolute mktime64 5
kprobe.function("mktime64") mktime64 10
kprobe.function("mktime64").return.maxactive(20) mktime64 10
kprobe.module("dummy").function("dummy_dev_init").call dummy_dev_init 2

=== kernel.data points
$ errors -e 'probe kernel.data("vm_dirty_ration").rw, kernel.data("vfs_read").rw, kernel.data(16).write, kernel.data(-3).length(4).rw, kernel.data(-8).length(9).rw { }'
<input>:1:19: error: the kernel has no variable 'vm_dirty_ration'
  hint: did you mean 'vm_dirty_ratio'?
<input>:1:54: error: 'vfs_read' is code, not a variable
  hint: to watch one place, give its address from /proc/kallsyms
<input>:1:82: error: that is not a kernel address
  hint: root can read addresses in /proc/kallsyms; they change at each boot
<input>:1:105: error: the address is not a multiple of 4
  hint: the processor watches 1, 2, 4 or 8 aligned bytes
<input>:1:139: error: length() is out of range
  hint: it must be from 1 to 8
[1]
$ errors -e 'probe kernel.data(-1).rw, kernel.data(-2).rw, kernel.data(-3).rw, kernel.data(-4).rw, kernel.data(-5).rw { }'
<input>:1:87: warning: the processor has only 4 watchpoints

=== watchpoints see reads and writes
--- s.stp
probe kernel.data("dirty_expire_interval").length(3).write {
	println(pp(), " ", execname(), " ", kernel_int(&@var("dirty_expire_interval")), " ", backtrace() != "")
}
probe kernel.data("sysctl_stat_interval").write { println("never written") }
probe kernel.data("overflowuid").rw { if (execname() == "head") reads[symname(addr()) != ""] = 1 }
global reads
--- many.stp
probe kernel.data("overflowuid").rw, kernel.data("overflowgid").rw, kernel.data("fs_overflowuid").rw { }
--- job
knob=/proc/sys/vm/dirty_expire_centisecs
old=$(cat $knob)
echo 1234 >$knob
head -1 /proc/sys/kernel/overflowuid $knob /proc/sys/vm/stat_interval >/dev/null
echo "$old" >$knob
spile-run many.ko -c true 2>&1 | head -1 >refused
$ build s.stp; build many.stp
% spile-run s.ko -c 'sh job'; cat refused
kernel.data("dirty_expire_interval").length(3).write sh 1234 1
kernel.data("dirty_expire_interval").length(3).write sh 3000 1
reads[1]=1
ERROR: cannot attach kernel.data("overflowgid").rw: the processor's watchpoints are all in use (error -28)

spile-run with a kernel: staprun's options, and what happens when things go wrong.
kernels: in turn

=== a module needs nothing but spile-run
--- s.stp
global who = "nobody"
probe oneshot { println(who, " ", target()) }
$ build s.stp --modinfo author=me; modinfo -F name s.ko; modinfo -F author s.ko
s
me
% runner=$(command -v spile-run); PATH=/nowhere $runner -x 1 -o out s.ko who=root; cat out
root 1

=== a script can be left running, attached to and removed
--- s.stp
probe begin { println("begin") }
probe kernel.function("mktime64") { if ($year0 == 2345) println($sec) }
probe end { println("end") }
$ build s.stp
% spile-run -L s.ko; load calls 2; spile-run s.ko
The script s is still running. To read its output: spile-run -A s
ERROR: a module named s is loaded already; attach to it with -A, remove it with -d, or rename this one with -R
[1]
% spile-run -A -o out s & await 1 out; spile-run -A s; kill -QUIT $!; wait $!; cat out
ERROR: the script s has a runner already
The script s is still running. To read its output: spile-run -A s
begin
0
1
% load calls 1; spile-run -A -o rest s & await 0 rest; kill $!; wait $!; cat rest
0
end
% spile-run -L -R s.ko 2>/dev/null; spile-run -L s.ko 2>/dev/null; spile-run -d s; spile-run -d '*'; spile-run -d s
ERROR: no script named s is loaded
[1]

=== a script that was left running keeps its newest output
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) printf("%s\n", sprintf("%399d", $sec)) }
$ build s.stp
% spile-run -L -b 1 s.ko 2>/dev/null; load calls 5000
% spile-run -A -o out s 2>err & await 4999 out; kill $!; wait $!; echo $(($(wc -l <out) + $(cut -d' ' -f2 err)))
5000

=== a runner that is killed takes its probes with it
--- s.stp
probe begin { println("ready") } probe kernel.function("mktime64") { println(1) }
$ build s.stp
% spile-run -o out s.ko & await ready out; grep -c mktime64 /sys/kernel/tracing/enabled_functions
> kill -9 $!; wait $! 2>/dev/null; grep -c mktime64 /sys/kernel/tracing/enabled_functions; spile-run -d s
1
0

=== a second Ctrl-C stops a handler that would not end
--- s.stp
probe begin { println("ready") } probe end { while (1) ; }
$ build s.stp -g --suppress-time-limits
% spile-run -o out s.ko 2>err & await ready out; while kill -INT $! 2>/dev/null && [ ! -s err ]; do sleep 0.2; done; wait $!; head -1 err
ERROR: handler interrupted

=== bulk files have each CPU's lines, and merge in order
--- s.stp
global n
probe kernel.function("mktime64") { if ($year0 == 2345) println(++n) }
$ build s.stp -b
% spile-run s.ko -o out -c 'load everywhere 50'; wc -c out_* | awk '{ print ($1 > 600), $2 }'; spile-run --merge out_* | awk '$1 != NR; END { print NR }'
1 out_0
1 out_1
1 total
100

=== -t counts hits
--- s.stp
probe kernel.function("hex_dump_to_buffer") { }
$ build s.stp -t
% spile-run s.ko -c 'load shapes 1' | cut -d, -f1-3
----- probe hit report: 
kernel.function("hex_dump_to_buffer"), (s.stp:1:7), hits: 1
----- refresh report:

=== namespaces
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) println(ns_pid() < 9, pid() == target(), pid() == ns_pid()) }
$ build s.stp
% unshare -pf spile-run s.ko -c 'load calls 1'
110
% spile-run -N 999999 s.ko
ERROR: cannot take the namespaces of process 999999: there is none
[1]

=== a refusal says why, and what to do
--- s.stp
probe begin { exit() } probe kernel.function("mktime64") { }
$ build s.stp; chmod a+rx . ..; cp "$(command -v spile-run)" runner
% setpriv --reuid=1 ./runner s.ko
ERROR: loading a script into the kernel needs root; use sudo, or add --vm to run in a throwaway guest
[1]
% setpriv --bounding-set=-sys_module spile-run s.ko
ERROR: the kernel refused the module: this process lacks CAP_SYS_MODULE, as in most containers, or the kernel is in lockdown; run on the host, or add --vm to run in a throwaway guest
[1]
% sed "s/release\x00./release\x009/" s.ko >other.ko; spile-run other.ko 2>&1 | sed 's/Linux 9[^,]*/Linux OTHER/'
ERROR: the script was built for Linux OTHER, and this machine runs $RELEASE; build it with -r $RELEASE, or add --vm to run in a throwaway guest
% sed "s/build-id\x00./build-id\x00z/" s.ko >other.ko; spile-run other.ko 2>&1 | sed 's/(.*)/(...)/'
ERROR: the script was built for another build of Linux $RELEASE (...); if the kernel was updated, reboot or build the script again
% sed 's/\x00mktime64\x00/\x00mktime65\x00/' s.ko >other.ko; spile-run other.ko 2>&1 | sed -n 's/+0x0[^ ]*//; 1p'
ERROR: cannot attach kernel.function("mktime64"): this kernel has mktime64 where mktime65 should be
% sysctl -q kernel.ftrace_enabled=0; spile-run s.ko; echo $?; sysctl -q kernel.ftrace_enabled=1
ERROR: ftrace is switched off, so function probes would see nothing; run 'sysctl kernel.ftrace_enabled=1'
1
% mount -t debugfs none /sys/kernel/debug; switch=/sys/kernel/debug/kprobes/enabled
> echo 0 >$switch; spile-run s.ko; echo 1 >$switch; umount /sys/kernel/debug
WARNING: kprobes are switched off, so return probes and some others see nothing; write 1 to /sys/kernel/debug/kprobes/enabled

=== spile itself runs on the kernel that it finds, with or without its image
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) println($day) }
probe kernel.trace("sched:sched_process_exit") { if (pid() == target()) println("exit") }
$ build s.stp; mkdir runtimes; cp -r "$SPILE_CACHE"/runtime-*[0-9a-f] runtimes
% unset SYSTEMTAP_RELEASE; mkdir -m 700 cache; cp -r runtimes/* cache; mount -t tmpfs none /boot
> SPILE_CACHE=cache spile s.stp -c 'load calls 1'; umount /boot
3
exit
% chmod a+rx . ..; cp "$(command -v spile)" compiler; SPILE_CACHE=/tmp/nobody setpriv --reuid=1 ./compiler s.stp
spile: error: loading a script into the kernel needs root
  hint: use sudo, or add --vm to run in a throwaway guest
[1]

=== a module cannot take the name of a built-in one
--- block.stp
probe oneshot { println("ran") }
$ build block.stp
% spile-run block.ko
ERROR: a part of the kernel is called block; rename this module with -R
[1]

=== a module names its kernel by the GNU build id, and one that has Xen's note there still runs
--- s.stp
probe begin { println("ran") exit() } probe kernel.function("mktime64") { }
--- older
# older OUTPUT [VALUE]: s.ko with the key that earlier releases wrote, and a key to fill the rest.
import re, sys
def earlier(found):
    pair = b"build-id\0" + (sys.argv[2].encode() if sys.argv[2:] else found[1]) + b"\0"
    return pair.ljust(len(found[0]) - 2, b"x") + b"\0\0"
module, count = re.subn(rb"gnu-build-id\0(\w+)\0", earlier, open("s.ko", "rb").read())
assert count == 1
open(sys.argv[1], "wb").write(module)
$ build s.stp; python3 older xen.ko 00000080ffffffff; python3 older same.ko; python3 older other.ko 1234
$ strings s.ko | grep -A1 'gnu-build-id$' | tail -1 | tee id
{{[0-9a-f]{40}}}
% od -An -v -tx1 /sys/kernel/notes | tr -d ' \n' | grep -c "03000000474e5500$(cat id)"
1
% spile-run s.ko; spile-run xen.ko; spile-run same.ko
ran
ran
ran
% spile-run other.ko 2>&1 | sed "s/$(cat id)/ID/"
ERROR: the script was built for another build of Linux $RELEASE (build id 1234, running ID); if the kernel was updated, reboot or build the script again

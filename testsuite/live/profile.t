perf probes, user stacks and the profiler.
kernels: in turn

=== the profiler finds a known split of three to one, in a child that has exited
$ spile -p4 -m s --example profile 499 >/dev/null
% spile-run s.ko -o folded --flame-graph=graph.svg -c 'split 4000'
> awk '/^split;.*;main;heavy;work/ { heavy += $NF } /^split;.*;main;light;work/ { light += $NF } { all += $NF }
>   END { ratio = heavy / light; print (ratio > 2.6 && ratio < 3.4 ? "3:1" : ratio), (heavy + light > 0.8 * all) }' folded
> grep -q 'do_syscall_64_\[k\];.*_\[k\] [0-9]*$' folded; echo $?; grep -o '<title>\(all\|main\|heavy\|light\) ' graph.svg | sort -u
3:1 1
0
<title>all 
<title>heavy 
<title>light 
<title>main 

=== every page fault of a process and its children, with its address and times
--- s.stp
global own, all, sane, first, last
probe perf.sw.page_faults.sample(1).process {
  own++; sane += $period == 1 && $ip == addr() && $addr != 0 && $enabled > 0 && $running > 0 && $running <= $enabled
}
probe perf.sw.page_faults.sample(1) { if (pid() == target() || ppid() == target()) all++ }
probe perf.sw.page_faults.process.counter("faults") { }
probe kernel.trace("sched_process_fork") { if (pid() == target()) { last = @perf("faults"); if (!first) first = last } }
probe end { println(own > 20, own == all, own == sane, @perf("faults") >= own, last > first) }
$ build s.stp
% spile-run s.ko -c 'load forks 5'
11111

=== the enabled time of a clock keeps step with its samples
--- s.stp
global n, enabled, periods, elsewhere, total
probe perf.sw.task_clock.process.sample(10000000) { n++; enabled = $enabled; periods += $period }
# The target's one child is split, which exec gives its program a little before its name.
probe perf.type(1).config(0).hz(200).process("split") { if (execname() == "split" || ppid() == target()) total++; else elsewhere++ }
probe end { println(periods == n * 10000000, enabled > 800000000 && enabled < 1500000000, total > 50, elsewhere + 0) }
$ build s.stp
% spile-run s.ko -c 'sh -c "split 500; exec load spin 1000"' 
1110

=== user stacks, named as they are taken or afterwards
--- s.stp
global taken, process, n
probe timer.profile { if (execname() == "split" && user_mode() && !process && ++n > 50 && usymname(uaddr()) == "work" && strlen(ucallers(2)) > 40) { print_ubacktrace_brief(); taken = ucallers(2); process = pid() } }
probe end { print_usyms(taken, process); print_usyms("0x5", 1) }
$ build s.stp
% spile-run s.ko -c 'split 1000' | sed -E 's/ at .*//; s/0x[0-9a-f]+/N/g; s/\[.*\//[/' | grep -v 'libc\|^N' | sed 's/light/heavy/'
work+N
heavy+N
main+N
_start+N
 N : work+N/N [split]
 N : heavy+N/N [split]
 N : main+N/N [split]
 N

=== a CPU that comes back is sampled again
--- s.stp
global n
probe perf.sw.page_faults.sample(1) { if (cpu() == 1 && execname() == "load" && !n++) println("sampled") }
--- plug
echo 0 >/sys/devices/system/cpu/cpu1/online; echo 1 >/sys/devices/system/cpu/cpu1/online
until [ -s out ]; do taskset 2 load reads 1; sleep 0.1; done
$ build s.stp
% spile-run s.ko -o out -c 'sh plug'; cat out
sampled

=== an event or a process that is not there
--- s.stp
probe $1 { } probe timer.s(1) { exit() }
--- other.stp
probe perf.sw.page_faults.process(1).counter("c") { }
probe kernel.function("mktime64") { if ($year0 == 2345) println(@perf("c")) }
$ for each in a:perf.hw.cpu_cycles b:perf.sw.cpu_clock.process 'c:perf.sw.cpu_clock.process("/no/such")'; do
>   cp s.stp "${each%%:*}.stp"; build "${each%%:*}.stp" "${each#*:}"; done; build other.stp
% for each in a b c; do spile-run $each.ko 2>&1 | head -1; done; spile-run other.ko -c 'load calls 1' 2>&1 | grep -v '|'
ERROR: cannot attach perf.type(0).config(0): this machine does not have that event; a virtual one often has only perf.sw.* (error -2)
ERROR: cannot attach perf.type(1).config(0).process: there is no such process; give -c or -x, or name one that is running (error -3)
ERROR: cannot attach perf.type(1).config(0).process("/no/such"): that program is not on this machine (error -2)
ERROR: the perf counter does not count this task
  at other.stp:2:65
  hint: test pid() first, or leave .process out of the counter's probe point
$ errors -e 'probe perf.sw.cpu_clock.hz(0), perf.sw.cpu_clock.process(0), perf.sw.cpu_clock.counter("a"), perf.sw.page_faults.counter("a") { }'
<input>:1:25: error: hz() is out of range
  hint: it must be positive
<input>:1:58: error: that is not a process id
  hint: write .process alone for the process of -c or -x
<input>:1:114: error: the counter 'a' is declared twice
  hint: give each event a name of its own
[1]

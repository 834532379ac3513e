Where a probe is, the kernel's clocks and stacks, and acting on the machine.
kernels: in turn

=== probe points, stacks and clocks
--- s.stp
@define refused(call) %( try { println(@call) } catch (why) { println("refused: ", why) } %)
global seen, ticks, began
function place() {
  try { module = probemod() } catch (module) { }
  seen[sprintf("%s: %s %d '%s' %s", pp(), probe_type(), is_return(), ppfunc(), module)] = 1
}
function stack_is_sound() { return stack_used() > 0 && stack_unused() > 0 && stack_size() % 4096 == 0 }
probe begin, kernel.trace("sched:sched_switch") { place() }
probe kernel.function("mktime64"), kernel.function("mktime64").return, kprobe.function("mktime64"),
  kprobe.function("mktime64").return, module("spile_fixture").function("calls"),
  module("spile_fixture").function("calls").return { place() }
probe timer.profile {
  try { module = modname(addr()) } catch { next }
  seen[sprint("sample: ", probe_type(), " ", probemod() == module, stack_is_sound())] = 1
}
probe timer.ms(10), timer.jiffies(2) {
  try { module = modname(addr()) } catch { next }
  seen[sprintf("%s: %s %d %d", pp(), probe_type(), is_return(), probemod() == module)] = 1
}
probe kernel.function("mktime64") {
  if ($year0 != 2345) next
  top = task_current()->stack + stack_size()
  printdln(" ", stack_size(), top - stack_used() < @kregister(7), top - stack_used() > @kregister(7) - 4096)
  println(task_backtrace(task_current()) == backtrace(), " ", isinstr(sprint_syms(task_backtrace(pid2task(2))), "kthreadd"))
  @refused(task_backtrace(0)); @refused(task_backtrace(task_current() + 8))
}
probe begin {
  ticks = jiffies(); began = local_clock_ms()
  ns = cpu_clock_ns(1); us = cpu_clock_us(1); ms = cpu_clock_ms(1); s = cpu_clock_s(1); after = cpu_clock_ns(1)
  println(ns > 0, ns / 1000 <= us && us <= after / 1000, us / 1000 <= ms && ms <= after / 1000000, ms / 1000 <= s && s <= after / 1000000000)
  @refused(cpu_clock_ns(-1)); @refused(cpu_clock_ns(99)); @refused(get_loadavg_index(3))
  println(is_myproc(), " ", num_online_cpus())
}
probe end {
  counted = (jiffies() - ticks) * 1000 / HZ(); passed = local_clock_ms() - began
  println("ticks: ", counted > passed / 2 && counted < passed * 2)
  foreach (line+ in seen) println(line)
}
probe procfs("load").read { $value = sprintf("%d %d %d %s", get_loadavg_index(0), get_loadavg_index(1), get_loadavg_index(2), sprint_loadavg()) }
--- job.sh
load calls 1
# The average moves every five seconds, so try again if it does so between the readings.
for _ in 1 2 3; do
  [ "$(cat /proc/systemtap/s/load)" = "$(awk '{ print int($1), int($2), int($3), $1, $2, $3 }' /proc/loadavg)" ] && exec echo agreed >load
done
$ build s.stp -d "$FIXTURE"
% spile-run s.ko -c 'sh job.sh'; cat load
1111
refused: there is no CPU -1
refused: there is no CPU 99
refused: Invalid loadavg index 3 specified.
1 2
16384 1 1
1 1
refused: no living task is at 0x0
refused: no living task is at {{0xffff\w+}}
ticks: 1
begin: begin_end 0 '' Cannot determine kernel module name
kernel.function("mktime64").return: kretprobe 1 'mktime64' kernel
kernel.function("mktime64"): kprobe 0 'mktime64' kernel
kernel.trace("sched:sched_switch"): kernel_tracepoint 0 '' kernel
kprobe.function("mktime64").return: kretprobe 1 'mktime64' kernel
kprobe.function("mktime64"): kprobe 0 'mktime64' kernel
module("spile_fixture").function("calls").return: kretprobe 1 'calls' spile_fixture
module("spile_fixture").function("calls"): kprobe 0 'calls' spile_fixture
sample: perf_event 11
timer.jiffies(2): timer 0 1
timer.ms(10): hrtimer 0 1
agreed

=== signals, logs and delays, under the scheduler's lock too
--- s.stp
global done
@define refused(call) %( try { @call } catch (why) { println("refused: ", why) } %)
probe begin {
  printk(6, "guru: from a report, 100%s"); ftrace("guru: traced")
  @refused(printk(8, "x")); @refused(raise(65)); @refused(raise(-1))
  start = local_clock_us(); mdelay(20); middle = local_clock_us(); udelay(2500); mdelay(-1)
  println(middle - start >= 19900, local_clock_us() - middle >= 2400)
}
probe kernel.trace("sched:sched_switch") {
  if ($prev->tgid != target() || execname() != "sleep" || !isinstr(sprint_backtrace(), "do_nanosleep") || done++) next
  printk(7, "guru: from a switch"); dump_stack(); raise(15)
  @refused(for (;;) printk(7, sprintf("%500s", "filler")))
}
$ build s.stp -g
% spile-run s.ko -c 'sleep 1000' 2>said; cat said
refused: the log has no level 8; its levels are 0 to 7
refused: there is no signal 65
refused: there is no signal -1
11
refused: too many signals and log lines are waiting on this CPU
WARNING: Child process exited with signal 15 (Terminated)
% dmesg -r | sed -n 's/\[ *[0-9.]*\] //; /guru:/p; /Stack of/p; / do_nanosleep+/p'
<6>guru: from a report, 100%s
<7>guru: from a switch
<4>Stack of sleep ({{\d+}}):
<4> do_nanosleep+{{.*}}
% grep -o 'guru.*' /sys/kernel/tracing/trace; : >/sys/kernel/tracing/trace
guru: traced

=== they need -g
$ for call in 'panic("x")' 'printk(1, "x")' 'dump_stack()' 'raise(1)' 'udelay(1)' 'mdelay(1)'; do
>   errors -e "probe begin { $call }" | sed -n 1p || true
> done
<input>:1:15: error: 'panic' needs guru mode
<input>:1:15: error: 'printk' needs guru mode
<input>:1:15: error: 'dump_stack' needs guru mode
<input>:1:15: error: 'raise' needs guru mode
<input>:1:15: error: 'udelay' needs guru mode
<input>:1:15: error: 'mdelay' needs guru mode

=== a panic ends a guest of its own, with the message
$ timeout 200 spile --vm="$SYSTEMTAP_RELEASE" -g -e 'probe begin { panic("on purpose, 100%s") }' 2>&1 | grep -o 'Kernel panic.*[a-z]'
Kernel panic - not syncing: on purpose, 100%s
[1]

=== the other ways to take and print a stack
--- s.stp
global sampled
probe timer.profile { sampled |= interrupted_addr() == addr() ? 1 : 2 }
probe timer.ms(1) { sampled |= interrupted_addr() == addr() && user_mode() == (addr() > 0) ? 4 : 8 }
probe kernel.function("mktime64") {
  if ($year0 != 2345) next
  println(interrupted_addr(), ustack(0) == uaddr(), strpos(ubacktrace(), sprintf("%p", uaddr())))
  print_stack(callers(0)); print(sprint_stack(callers(0))); print_folded_syms(callers(1)); println("")
  print_ustack(ucallers(0)); print_folded_usyms(ucallers(0), pid()); println("")
  print_backtrace()
}
probe end { println("sampled ", sampled) }
$ build s.stp
% spile-run s.ko -c 'sh -c "load calls 1; load spin 50"' | sed -E 's/0x[0-9a-f]+/N/g'
010
 N : mktime64+N/N [kernel]
 N : mktime64+N/N [kernel]
;calls_[k];mktime64_[k]
 N : {{\w*}}write+N/N [{{.*}}libc.so.6]{{( at .*)?}}
;{{\w*}}write
 N : mktime64+N/N [kernel]
 N : calls+N/N [spile_fixture]
...
 N : entry_SYSCALL_64_after_hwframe+N/N [kernel]
sampled 5

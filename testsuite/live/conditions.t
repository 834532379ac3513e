Probe points with conditions. With -t a handler counts as hit even if its condition then turns it
away, so the hits show whether it was armed.
kernels: in turn

=== which probes are disarmed
--- s.stp
global on, name, pids, count, ticks
probe kernel.function("mktime64") if (on && pid() == target() && name != "") { count++ }
probe either = kernel.trace("sched_switch") if (!(on || 3 in pids)) { }
probe either if (name < "x") { count++ }
probe kernel.function("vfs_read") if (on || pid()), kernel.function("vfs_write") if (10 / on) { count++ }
probe timer.s(1) if (on), timer.s(2) if (count > 5), begin if (on) { ticks++ }
probe procfs.write { on = 1; name = $value; pids[3] = 1 }
$ spile -p2 s.stp | grep '^probe\|^# dis'
probe kernel.function("mktime64") if ((on && (pid() == target())) && (name != ""))
# disarmed unless on && (name != "")
probe kernel.trace("sched:sched_switch") if (!(on || ([3] in pids)))
# disarmed unless (name < "x") && ((!on) && (!([3] in pids)))
probe kernel.function("vfs_read") if (on || pid())
probe kernel.function("vfs_write") if (10 / on)
probe timer.s(1) if (on)
# disarmed unless on
probe timer.s(2) if (count > 5)
probe begin if (on)
probe procfs.write
probe end

=== probes of each kind are disarmed, armed and disarmed again
--- s.stp
global on, n
probe each = kernel.function("mktime64"), kernel.function("mktime64").return, kernel.function("rtc_[a-r]*").return,
    module(@1).function("calls"), kernel.trace("sched_process_exec"), syscall.getpriority, syscall.getpriority.return,
    process("./p").function("twice"), process("./p").function("twice").return {
  if (ppfunc() =~ "^rtc_" || !(execname() =~ "^(load|nice|p)$")) next
}
probe each if (on) { n[pn(), probe_type()]++ }
probe timer.ms(10) if (on), timer.ms(10) if (on && pid() >= 0), timer.profile if (on) { ticked[pp()] += on == 2 }
global ticked
probe kernel.function("vfs_write") { }
probe procfs.write { on = strtol($value, 10) }
probe end {
  foreach ([name, type+] in n) println(type, " ", n[name, type])
  foreach (point+ in ticked) println(point, " ", ticked[point] > 0)
}
--- events
load calls 50; nice >/dev/null; ./p tail 4; sleep 0.2
--- job
traced() { grep -o '^mktime64\|^vfs_write\|^calls' /sys/kernel/tracing/enabled_functions | sort | xargs; }
traced
echo 1 >/proc/systemtap/s/command; traced; sh events
echo 0 >/proc/systemtap/s/command
until [ "$(traced)" = vfs_write ]; do sleep 0.1; done
sh events
echo 2 >/proc/systemtap/s/command; sh events
$ gcc -O2 -pthread "$SUITE/scenes/probed.c" -o p; build s.stp -t -DSTP_NO_OVERLOAD "$FIXTURE"
% spile-run s.ko -c 'sh events' | cut -d, -f1
----- probe hit report: 
end
kernel.function("vfs_write")
----- refresh report:
% spile-run s.ko -c 'sh job' | sed '/^-----/,$d'
vfs_write
calls mktime64 vfs_write
kernel_tracepoint 10
kprobe 102
kretprobe 100
uprobe 2
uretprobe 2
timer.ms(10) if (on && (pid() >= 0)) 1
timer.ms(10) if (on) 1
timer.profile if (on) 1

=== an event that finds its probe disarmed arms it, and says what may have been missed
--- s.stp
global on, n
probe kernel.function("mktime64") if (on) { n++ }
probe syscall.getpriority { on = 1 }
--- job
traced() { grep -q ^mktime64 /sys/kernel/tracing/enabled_functions; }
while traced; do sleep 0.1; done
nice
until traced; do sleep 0.1; done
load calls 50
$ build s.stp
% spile-run s.ko -c 'sh job'
0
n=50
WARNING: 1 gaps may have hidden events: a probe was still disarmed when an event made its condition true; to see all, test the condition inside the handler

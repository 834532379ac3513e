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

=== probes of each kind are disarmed, armed and disarmed again
--- s.stp
global on, n
probe kernel.function("mktime64") if (on), kernel.function("mktime64").return if (on),
    module("spile_fixture").function("*").return if (on), kernel.trace("sched_process_fork") if (on),
    syscall.getpriority if (on), syscall.getpriority.return if (on),
    process("./p").function("twice") if (on), process("./p").function("twice").return if (on),
    timer.ms(10) if (on), timer.profile if (on) { n[pp()]++ }
probe kernel.function("vfs_write") { }
probe procfs.write { on = strtol($value, 10) }
probe begin { println("ready") }
probe end { foreach (point in n) printf("%s, , hits: %d,\n", point, n[point]) }
--- job
events() { load calls 50; nice true; ./p tail 4; sleep 0.1; }
traced() { grep -c '^mktime64\|^vfs_write' /sys/kernel/tracing/enabled_functions; }
events; traced
echo 1 >/proc/systemtap/s/command; traced; events
echo 0 >/proc/systemtap/s/command
until [ "$(traced)" = 1 ]; do sleep 0.1; done
sleep 0.5; events
echo 1 >/proc/systemtap/s/command; events
$ gcc -O2 -pthread "$SUITE/scenes/probed.c" -o p; build s.stp -t -DSTP_NO_OVERLOAD
% spile-run s.ko -o out -c 'sh job'; cat out

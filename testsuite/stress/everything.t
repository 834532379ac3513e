All that can be probed, at once. The guest's clock counts instructions, so a slow host cannot make
it look stuck. Such a guest has one CPU, and own_calls.t has two.

needs: SPILE_STRESS
accel: icount
guest: --vm-cpus=1 --vm-timeout=900 --vm-boot=kmemleak=off

=== every function, tracepoint and system call
--- s.stp
probe place = kernel.function("*"), module("contexts").function("*")?, kernel.trace("*"),
  syscall.*, syscall.*.return, timer.profile { }
# Only a kernel that attaches returns in a batch can take them all, and KASAN makes that too slow.
%( kernel_v >= "6.5" && CONFIG_KASAN != "y" %? probe place = kernel.function("*").return { } %)
$ cat "$SUITE/stress/scripts/everywhere.stp" >>s.stp; build s.stp -DSTP_NO_OVERLOAD -w
% provoke; "$SUITE/stress/scripts/everywhere" s.ko 1200 "$SUITE/stress/scripts/turmoil"

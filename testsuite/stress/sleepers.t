Return probes on a function that thousands of tasks sleep in.

needs: SPILE_STRESS
guest: --vm-memory=3072 --vm-boot=kmemleak=off

=== none is missed below the default limit, and above a limit each miss is counted
--- s.stp
global n
probe kernel.function("pipe_read").return, kernel.function(@1).return { n += ppfunc() == "pipe_read" && pid() == target() && @entry(tid()) == tid() }
probe syscall.read.return { calls += pid() == target() && @entry(ulong_arg(3)) == 7 }
global calls
probe end { println(n, " ", calls) }
--- tally
# Other tasks may read pipes too, and be among the missed.
awk -v tasks="$1" '/^[0-9]/ { seen = $1; calls = $2; next } /returns missed/ { missed = $2; next } { print }
	END { print calls == tasks, (missed > 0), (seen + missed >= tasks && seen + missed < tasks + 20) }'
$ cp s.stp batch.stp; build s.stp mktime64; build batch.stp 'rtc_*'
$ sed '/syscall/s/read/getpriority/' s.stp >few.stp; build few.stp 'rtc_*' -DKRETACTIVE=500
% spile-run batch.ko -c 'load sleepers 2000'
2000 2000
% spile-run s.ko -c 'load sleepers 4200' 2>&1 | sh tally 4200
1 1 1
% spile-run few.ko -c 'load sleepers 1000' 2>&1 | sh tally 1000
0 1 1

=== the script may go while they are still inside
--- s.stp
global n
probe kernel.function("pipe_read").return, kernel.function("rtc_*").return, syscall.read.return { if (@entry(pid()) < 0) println("never") }
probe syscall.read { if (execname() == "load" && count == 7 && ++n == 500) exit() }
$ build s.stp
% spile-run -L s.ko >/dev/null 2>&1; load sleepers 1000 & spile-run -A s; ls /sys/module/s 2>&1; wait $!
ls: cannot access '/sys/module/s': No such file or directory

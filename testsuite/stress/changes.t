CPUs and modules come and go under a script.

needs: SPILE_STRESS

=== CPUs go off and on line under every family, and as scripts start
--- plug
for _ in $(seq 25); do
	for state in 0 1; do echo $state >/sys/devices/system/cpu/cpu1/online; done
done
$ cat $SUITE/stress/families/*.stp >all.stp; build all.stp -DSTP_NO_OVERLOAD -d $FIXTURE
% holdings >before; spile-run -b 1 all.ko -c 'sh -c "sh plug; exec load reads 50"' 2>/dev/null | grep -c ' 50$'
8
% { sh plug; touch plugged; } & until [ -e plugged ]; do spile-run -b 1 all.ko -c 'load reads 5' 2>&1; done | grep -v ' 5$\|skipped\|returns missed'; holdings before

=== a probed module is unloaded while its probes fire, and as scripts start and stop
--- s.stp
global entries, returns, marks
probe begin { println("ready") }
probe module("marks_own").function("*").call { entries[backtrace()]++ }
probe module("marks_own").function("*").return { returns++ }
probe kernel.mark("*") { marks++ }
probe end { foreach (each in entries limit 1) println(returns > 0, " ", marks) }
--- churn
for _ in $(seq $1); do
	fire marks_own
	{ echo 1 >/sys/module/marks_own/parameters/fire; } 2>/dev/null &
	# The kernel holds it for a moment while it places a probe.
	until rmmod marks_own 2>/dev/null; do sleep 0.1; done
	wait
done
$ build s.stp -w -DSTP_NO_OVERLOAD -d $MODULES/marks_own.ko
% rmmod marks_own 2>/dev/null; holdings >before; spile-run s.ko -c "sh churn 100" 2>&1 | grep -v 'skipped\|returns missed'
ready
1 {{[1-9]\d*}}
% { sh churn 100; touch churned; } & until [ -e churned ]; do spile-run -b 1 s.ko -c true 2>&1; done | grep -v 'ready\|skipped\|returns missed\|^[01] '; holdings before

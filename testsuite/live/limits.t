What bounds a script in the kernel, and how what it misses is counted.
kernels: in turn

=== an interrupt's events wait, and are not lost
--- s.stp
global n, others
probe kernel.function("mktime64") { if ($year0 == 2345) { if ($sec) n = n + 1; else others[others[0] + 1] = 1 } }
probe end { println(n) }
--- cpus.stp
global n
probe kernel.function("mktime64") { if ($year0 == 2345) n[cpu()]++ }
probe end { println(n[0], " ", n[1]) }
$ build s.stp -DSTP_NO_OVERLOAD; build cpus.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load interrupted 2000'
2000
% spile-run cpus.ko -c 'load everywhere 1000'
1000 1000

=== an array with no size takes a million keys from events, and a report reads them
--- s.stp
global a
probe kernel.function("mktime64") { if ($year0 == 2345) for (i = 0; i < 20; i++) a[$sec * 20 + i]++ }
probe end { foreach (k in a) { n++; sum += k }; println(n, " ", sum) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load calls 50000'
1000000 499999500000

=== calls in progress are not missed by default, and are counted when they are
--- s.stp
global n
probe kernel.function("pipe_read").return $1 { if (pid() == target()) n++ }
probe end { println(n >= 200 ? n : n <= 10) }
$ cp s.stp few.stp; build s.stp ''; build few.stp '.maxactive(10)'
% spile-run s.ko -c 'load sleepers 200'
200
% spile-run few.ko -c 'load sleepers 200' 2>&1 | sed 's/: 19. /: 19N /'
1
WARNING: 19N returns missed: too many calls were in progress (raise .maxactive(N) or -DKRETACTIVE=N), or they were made in a handler or on an idle CPU

=== an event inside a handler is counted, not handled
--- s.stp
%{ #include <linux/time.h> %}
function again() %{ mktime64(2345, 1, 1, 1, 1, 1); %}
global n
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) again() }
probe kernel.function("mktime64") { if ($year0 == 2345) n++ }
$ build s.stp -g
% spile-run s.ko -c 'load reads 30'
n=0
WARNING: 30 events skipped: they happened inside a handler

=== lines that do not fit the buffer are counted exactly
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) printf("%s\n", sprintf("%399d", $sec)) }
--- stalled
kill -STOP $PPID; load calls 5000; kill -CONT $PPID
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -b 1 s.ko -o out -c 'sh stalled' 2>err; sed 's/[0-9][0-9]*/N/' err; echo $(($(wc -l <out) + $(cut -d' ' -f2 err)))
WARNING: N prints lost: the buffer was full; print less, or raise -s MIB (spile-run: -b MIB)
5000

=== event handlers are bounded in steps, depth and share of the CPU
--- steps.stp
probe kernel.function("mktime64") { while ($year0 == 2345) ; }
--- deep.stp
function down(n) { return n ? 1 + down(n - 1) * down(0) : 0 }
probe kernel.function("mktime64") { if ($year0 == 2345) try { println(down(5000)) } catch (why) { println(substr(why, 0, 18)) } }
--- heavy.stp
probe kernel.function("mktime64") { if ($year0 == 2345) for (i = 0; i < 900; i++) s = sprint(i, s); if (s == "x") exit() }
$ build steps.stp; build deep.stp -DMAXNESTING=10000 -DMAXACTION=100000; build heavy.stp
% spile-run steps.ko -c 'load calls 1'
ERROR: MAXACTION exceeded
  at steps.stp:1:37
    1 | probe kernel.function("mktime64") { while ($year0 == 2345) ; }
      |                                     ^~~~~
  hint: an event handler may take 1000 steps; move the loop to an end or timer probe, or raise -DMAXACTION=N
[1]
% spile-run deep.ko -c 'load everywhere 1'
out of stack space
out of stack space
% spile-run heavy.ko -c 'load calls 20000' 2>&1 | grep -v '^ .* |'
ERROR: probe overhead exceeded threshold in kernel.function("mktime64")
  in heavy.stp:1:7
  hint: handlers took too large a share of a CPU; probe less, or pass -DSTP_NO_OVERLOAD

=== a probe on thousands of functions leaves the kernel standing
--- s.stp
global n
probe kernel.function("[a-f]*"), kernel.trace("*") { n++ }
probe end { println(n > 1000) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -w s.ko -c 'load forks 3'
1

=== a CPU may go and come while a script runs
--- s.stp
global n
probe kernel.function("mktime64") { if ($year0 == 2345) n++ }
probe timer.profile { if (!pid()) next }
--- plug
echo 0 >/sys/devices/system/cpu/cpu1/online; load everywhere 10
echo 1 >/sys/devices/system/cpu/cpu1/online; load everywhere 10
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'sh plug'
n=30

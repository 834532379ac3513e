The promises about handlers that run at once, on a guest with two CPUs. Most of
these loads do nothing but raise events, which would otherwise stop a script as overloaded.
accel: mttcg

=== no update is lost, in any kind of storage
--- s.stp
global sharded, shared, keyed, by_cpu, stats, latest, wrapping%[4]
probe kernel.function("vfs_read") {
  if ($count != 7 || pid() != target()) next
  sharded++; shared = shared + 1; keyed[$pos[0] % 2]++; by_cpu[cpu()] = by_cpu[cpu()] + 1
  stats <<< $pos[0]; latest = execname(); wrapping[1] += 2
}
probe end { printdln(" ", shared, by_cpu[0], by_cpu[1]) }
$ spile -p2 s.stp | grep ^global; build s.stp -DSTP_NO_OVERLOAD
global sharded:long # sharded: event handlers only add to it
global shared:long # shared: event handlers read it while it changes
global keyed:long [long] # sharded: event handlers only add to it
global by_cpu:long [long] # per-CPU: its first key is always cpu()
global stats:stats # sharded: event handlers only add to it
global latest:string # sharded: event handlers only assign to it
global wrapping:long [long] # shared: a wrapping array has one order of age
% spile-run s.ko -c 'load parallel 20000'
40000 20000 20000
sharded=40000
keyed[0]=20000
keyed[1]=20000
stats @count=40000 @min=0 @max=19999 @sum=399980000 @avg=9999
latest="load"
wrapping[1]=80000

=== a reader never sees half a handler
--- s.stp
global a, b, list, torn, looks, from, to, moved
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) { a++; list[cpu() + 1] <<< 1; b++ } }
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) { from = from - 1; to = to + 1 } }
probe kernel.function("rw_verify_area") { if ($count == 7) torn += from + to != 0 }
probe timer.ms(1) {
  torn += a != b || a != moved + @count(list[1]) + @count(list[2]) || from + to
  looks += a > 0 && a < 60000
  moved = a; delete list
}
probe end { printdln(" ", a, b, to, torn, looks > 10) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 30000'
60000 60000 60000 0 1

=== a reader in an interrupt never sees half a handler
--- s.stp
global a, b, torn, looks
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) { a++; b++ } }
probe timer.profile { torn += a != b; looks += a > 0 && a < 60000 }
probe end { printdln(" ", a, b, torn, looks > 10) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 30000'
60000 60000 0 1

=== a shared counter prints in order, and a handler's lines stay together
--- s.stp
global n
probe kernel.function("vfs_read") {
  if ($count == 7 && pid() == target()) { printf("%d ", ++n); printf("%d ", cpu()); println(n) }
}
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -o out -c 'load parallel 10000'
% awk '$1 != NR || $3 != NR { bad++ } $2 != last { turns++; last = $2 } END { print NR, bad + 0, (turns > 10) }' out
20000 0 1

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

=== a declared size is one budget across CPUs
--- s.stp
global a[100], full
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) try { a[$pos[0], cpu()]++ } catch { full++ } }
probe end { foreach ([i, j] in a) n++; println(n, " ", full) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 1000'
100 1900

=== an array with no size takes a million keys from events, and a report reads them
--- s.stp
global a
probe kernel.function("mktime64") { if ($year0 == 2345) for (i = 0; i < 20; i++) a[$sec * 20 + i]++ }
probe end { foreach (k in a) { n++; sum += k }; println(n, " ", sum) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load calls 50000'
1000000 499999500000

=== a long report does not make events miss
--- s.stp
global a, total
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) a[$pos[0] % 5000]++ }
probe timer.ms(20), end { foreach (k+ in a) for (i = 0; i < 50; i++) if (!i) total += a[k]; delete a }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 20000'
total=40000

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
WARNING: 19N returns missed: too many calls were in progress; raise .maxactive(N) or -DKRETACTIVE=N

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

=== events that cannot get a lock are counted, and too many stop the script
--- s.stp
global n
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) for (i = 0; i < 500; i++) n = strlen(sprint(n)) }
$ build s.stp -DMAXTRYLOCK=0 -DSTP_NO_OVERLOAD
% spile-run -T 100000 s.ko -c 'load parallel 2000' 2>&1 | sed 's/^WARNING: [0-9]*/WARNING: N/'
ERROR: Skipped too many probes
  hint: more than 100 events were skipped; raise -DMAXSKIPPED=N or -DMAXTRYLOCK=N
WARNING: N events skipped: a global's lock stayed busy; raise -DMAXTRYLOCK=N

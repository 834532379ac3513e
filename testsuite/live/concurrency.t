The promises about handlers that run at once, on a guest with two CPUs. Most of
these loads do nothing but raise events, which would otherwise stop a script as overloaded.
The host may hold up a CPU that has a lock for longer than an event usually waits, so they wait longer.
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
$ spile -p2 s.stp | grep ^global; build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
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
$ build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
% undisturbed spile-run s.ko -c 'load parallel 30000'
60000 60000 60000 0 1

=== nor half of one that keeps arrays by thread, and no event is skipped
--- s.stp
global start, own, all, torn, looks
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) start[tid()] = $pos[0] + 1 }
probe kernel.function("vfs_read").return {
  if (!(tid() in start)) next
  torn += start[tid()] != ++own[tid()]; all++
  delete start[tid()]
}
probe timer.ms(1), end {
  n = 0; foreach (t in own) n += own[t]
  torn += n != all; looks += n > 0 && n < 40000
}
probe end { printdln(" ", all, torn, looks > 10) }
$ spile -p2 s.stp | grep -c per-thread; build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
2
% undisturbed spile-run s.ko -c 'load parallel 20000'
40000 0 1

=== a reader in an interrupt never sees half a handler
--- s.stp
global a, b, torn, looks
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) { a++; b++ } }
probe timer.profile { torn += a != b; looks += a > 0 && a < 60000 }
probe end { printdln(" ", a, b, torn, looks > 10) }
$ build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
% spile-run s.ko -c 'load parallel 30000'
60000 60000 0 1

=== a shared counter prints in order, and a handler's lines stay together
--- s.stp
global n
probe kernel.function("vfs_read") {
  if ($count == 7 && pid() == target()) { printf("%d ", ++n); printf("%d ", cpu()); println(n) }
}
$ build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
% spile-run s.ko -o out -c 'load parallel 10000'
% awk '$1 != NR || $3 != NR { bad++ } $2 != last { turns++; last = $2 } END { print NR, bad + 0, (turns > 10) }' out
20000 0 1

=== a declared size is one budget across CPUs
--- s.stp
global a[100], full
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) try { a[$pos[0], cpu()]++ } catch { full++ } }
probe end { foreach ([i, j] in a) n++; println(n, " ", full) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 1000'
100 1900

=== a long report does not make events miss
--- s.stp
global a, total
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) a[$pos[0] % 5000]++ }
probe timer.ms(20), end { foreach (k+ in a) for (i = 0; i < 50; i++) if (!i) total += a[k]; delete a }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'load parallel 20000'
total=40000

=== events that cannot get a lock are counted, and too many stop the script
--- s.stp
global n
probe kernel.function("vfs_read") { if ($count == 7 && pid() == target()) for (i = 0; i < 500; i++) n = strlen(sprint(n)) }
$ build s.stp -DMAXTRYLOCK=0 -DSTP_NO_OVERLOAD
% spile-run -T 100000 s.ko -c 'load parallel 5000' 2>&1 | sed 's/^WARNING: [0-9]*/WARNING: N/'
ERROR: Skipped too many probes
  hint: more than 100 events were skipped; raise -DMAXSKIPPED=N or -DMAXTRYLOCK=N
WARNING: N events skipped: a global's lock stayed busy; raise -DMAXTRYLOCK=N

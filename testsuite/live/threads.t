Arrays that event handlers index by tid().
kernels: in turn

=== which arrays are kept by thread
--- s.stp
global direct, second, local, passed, mixed, maybe, twice, both, added, assigned, shown, walked, sliced, wraps%, on_cpu
function take(t) { return passed[t]++ }
function either(t) { return both[t]++ }
probe kernel.function("vfs_read") {
  x = direct[tid()]++ + second[pid(), tid()]++ + mixed[tid()]++ + mixed[pid()]++ + wraps[tid()]++
  if ($count) { t = tid(); x += local[t]++ + take(t) + take(tid()); u = tid() }
  v = tid(); v++
  x += maybe[u]++ + twice[v]++ + either(tid()) + either(0)
  added[tid()]++; assigned[tid()] = x; shown[tid()] = x
  walked[tid()] = x; foreach (k in walked) x++
  sliced[tid(), x] = x; delete sliced[tid(), *]
  c = cpu(); on_cpu[c] = on_cpu[c] * x
  print(thread_indent(x))
}
probe timer.s(1) { foreach (k in shown) delete direct[k] }
$ spile -w -p2 s.stp | grep ^global
global direct:long [long] # per-thread: event handlers always index it by tid()
global second:long [long, long] # per-thread: in event handlers its key 2 is always tid()
global mixed:long [long] # shared: event handlers read it while it changes
global wraps:long [long] # shared: a wrapping array has one order of age
global local:long [long] # per-thread: event handlers always index it by tid()
global maybe:long [long] # shared: event handlers read it while it changes
global twice:long [long] # shared: event handlers read it while it changes
global added:long [long] # sharded: event handlers only add to it
global assigned:long [long] # per-thread: event handlers always index it by tid()
global shown:long [long] # sharded: event handlers only assign to it
global walked:long [long] # shared: event handlers read it while it changes
global sliced:long [long, long] # per-thread: in event handlers its key 1 is always tid()
global on_cpu:long [long] # per-CPU: its first key is always cpu()
global passed:long [long] # per-thread: event handlers always index it by tid()
global both:long [long] # shared: event handlers read it while it changes
global depths:long [long] # per-thread: event handlers always index it by tid()
global starts:long [long] # per-thread: event handlers always index it by tid()

=== reports and end probes see all threads, in the order of their events
--- s.stp
global calls, names, latency
probe begin { calls[-5, 1] = 7; calls[900000, 2] = 7; calls[-6, 1] = 7 }
probe syscall.getpriority { calls[tid(), 1]++; calls[tid(), 2] = calls[tid(), 1] + ++order; names[tid()] .= execname(); latency[tid()] <<< @count(latency[tid()]) + 3 }
global order
probe procfs.write {
  foreach ([t, k] in calls) printf("%d ", calls[t, k]); println()
  foreach ([t, k] in calls- limit 4) printf("%d:%d ", k, calls[t, k]); println()
  foreach ([t, k] in calls[*, 2]) printf("%d ", calls[t, k]); println()
  println([*, 2] in calls, [*, 3] in calls, [-6, *] in calls, [-7, *] in calls)
  delete calls[*, 1]; delete calls[900000, *]
  foreach (t in names) printf("%s %d ", names[t], @sum(latency[t])); println()
  delete names; delete latency
}
probe end { foreach ([t, k] in calls) printf("%d ", calls[t, k]); println([*] in names) }
$ build s.stp; spile -p2 s.stp | grep -c per-thread
3
% spile-run s.ko -c 'sh -c "for i in 1 2 3 4 5; do nice; done >/dev/null; echo >/proc/systemtap/s/command; nice >/dev/null"'
7 7 7 1 2 1 3 1 4 1 5 1 6 
1:7 2:7 1:7 2:6 
7 2 3 4 5 6 
1010
nice 3 nice 3 nice 3 nice 3 nice 3 
2 3 4 5 6 1 7 1

=== a declared size is one budget, and a place that one thread frees serves another
--- s.stp
global a[6], added, full
probe syscall.getpriority {
  for (i = 0; i < 8; i++) try { added += 1 + a[tid(), i]++ } catch { full++ }
  delete a[tid(), 0]; delete a[tid(), 1]
}
probe procfs.write { println(added, " ", full); delete a; added = full = 0 }
$ build s.stp -w; spile -w -p2 s.stp | grep -c per-thread
1
% spile-run s.ko -c 'sh -c "for j in 1 2; do for i in 1 2 3; do nice; done >/dev/null; echo >/proc/systemtap/s/command; done"'
10 14
10 14

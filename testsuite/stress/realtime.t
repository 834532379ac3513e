On PREEMPT_RT ordinary locks and the allocator may sleep, and Debian's kernel does not check where
they are called from. So one script watches for the other's runtime to take one where it must not.

needs: SPILE_STRESS
kernels: rt

=== following processes, their calls and their files takes no sleeping lock in atomic context
--- watch.stp
%{ #include <linux/preempt.h> %}
# A handler adds 128 to the count, and ftrace may add one.
function is_atomic:long() %{ STAP_RETVALUE = (preempt_count() - 128) & (PREEMPT_MASK | HARDIRQ_MASK); %}
global locks, bad
probe kernel.function("rt_spin_lock"), kernel.function("__kmem_cache_alloc_node"), kernel.function("__kmem_cache_free") {
  if (execname() !~ "^(sh|p|true|sleep|irq_work.*)$") next
  stack = sprint_backtrace()
  if (!isinstr(stack, "[s]")) next
  locks++
  if (is_atomic()) bad[stack]++
}
probe end { println(locks > 10); foreach (stack in bad) print(stack) }
--- s.stp
global n
probe process.{begin, end, thread.begin, thread.end} { n += ubacktrace() != "" }
probe process("./p").function("*").return { n += @entry(tid()) == tid() }
probe syscall.clock_nanosleep { if (execname() == "sleep") { n += ubacktrace() != ""; raise(15) } }
probe end { println(n > 10) }
--- job
./p child 2 threads 2 tail 4 exec true; sleep 1000; echo $?
$ gcc -O2 -pthread "$SUITE/scenes/probed.c" -o p; build s.stp -g -w -DSTP_NO_OVERLOAD; build watch.stp -g -DSTP_NO_OVERLOAD -DMAXSTRINGLEN=4096
% spile-run watch.ko -c "spile-run s.ko -c 'sh job'" 2>&1 | grep -v Terminated
143
1
1

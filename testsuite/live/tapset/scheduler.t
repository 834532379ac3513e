The scheduler.* and kprocess.* probes, against one child's life and a kernel thread's end.
kernels: in turn

=== a child's life
--- s.stp
global parent, freed, child, child_task, seen, resumed
function note(text) { seen[pn() . " " . text] = 1 }
function holds(stack, wanted) {
  for (at = tokenize(stack, " "); at != ""; at = tokenize("", " "))
    if (isinstr(symname(strtol(at, 16)), wanted)) return 1
  return 0
}
function who(number) { return number == parent ? "parent" : number == child ? "child" : sprint(number) }
@define the_child(number) %( if (!child || @number != child) next %)

probe kprocess.create {
  if (execname() != "lifetime") next
  parent = pid(); child = new_pid; child_task = task
  note(sprint(new_tid == new_pid, task_tid(task) == new_tid))
}
probe scheduler.process_fork { if (execname() == "lifetime") note(sprint(name, " ", who(parent_pid), " ", child_pid != parent_pid)) }
probe scheduler.wakeup_new {
  @the_child(task_pid)
  note(sprintf("%s %d %s %d %d %d", name, task == child_task, who(task_tid), task_priority, task_cpu, task_state))
}
probe kprocess.start { @the_child(tid()); note(execname()) }
probe scheduler.process_wait { if (execname() == "lifetime") note(name . " " . who(pid)) }
probe scheduler.signal_send { @the_child(pid); if (signal_number == 10) note(name) }
probe scheduler.cpu_off {
  @the_child(tid())
  if (task_state(task_prev) == 8) note(sprint(name, " ", task_prev == child_task, task_next != child_task, idle))
}
probe scheduler.ctxswitch {
  if (child && prev_tid == child && prevtsk_state == 8)
    note(sprintf("%s from %s %s %d %d", name, who(prev_pid), prev_task_name, prev_priority, prev_task == child_task))
  if (child && prev_tid == parent && prevtsk_state == 1) note("parent sleeps")
  if (child && next_tid == child && !resumed)
    note(sprintf("%s to %s %s %d %d %d", name, who(next_pid), next_task_name, next_priority, nexttsk_state, next_task == child_task))
}
probe scheduler.wait_task {
  @the_child(task_pid)
  note(sprint(name, " ", who(pid()), " ", task_priority, " ", holds(task_backtrace(child_task), "ptrace_stop")))
}
probe scheduler.migrate { @the_child(pid); note(sprintf("%s %d %d %d %d", name, task == child_task, priority, cpu_from, cpu_to)) }
probe scheduler.wakeup {
  @the_child(task_pid)
  if (task_cpu) note(sprintf("%s %d %s %d %d %d", name, task == child_task, who(task_tid), task_priority, task_cpu, task_state))
}
probe scheduler.cpu_on {
  if (idle) note(sprint("idle ", tid(), " ", task_tid(task_prev) != 0))
  @the_child(tid())
  if (cpu() == 1 && !resumed++) note(sprint(name, " ", holds(backtrace(), "ptrace_stop"), task_prev != child_task, task_cpu(task_prev), idle))
}
probe scheduler.tick { @the_child(tid()); note(sprint(name, " ", idle)) }
probe scheduler.balance { note(name) }
probe kprocess.exec { @the_child(pid()); note(sprintf("%s %s %s %s", execname(), name, filename, args)); note(argstr) }
probe kprocess.exec_complete { @the_child(pid()); note(sprintf("%s %s %d %d %s", execname(), name, success, errno, retstr)) }
probe kprocess.exit { @the_child(pid()); note(sprint(code >> 8)) }
probe scheduler.process_exit { @the_child(pid); note(sprint(name, " ", priority)) }
probe kprocess.release { @the_child(released_pid); note(sprint(who(pid()), " ", who(pid), " ", who(released_tid), " ", task == child_task)) }
probe scheduler.process_free { @the_child(pid); note(sprint(name, " ", priority)) }

probe scheduler.kthread_stop { if (execname() == "stopper") note(sprint(name, " ", pid2execname(thread_pid), " ", thread_priority)) }
probe scheduler.kthread_stop.return { if (execname() == "stopper") note(sprint(name, " ", return_value)) }

probe timer.ms(50) {
  if ("scheduler.process_free process_free 123" in seen && !freed++) println("freed")
}
probe end { foreach (line+ in seen) println(line) }
--- job.sh
setting=/sys/kernel/mm/transparent_hugepage/enabled
was=$(sed 's/.*\[\(.*\)\].*/\1/' $setting)
echo madvise >$setting
await ' 39 19 ' "/proc/$(grep -slx khugepaged /proc/[0-9]*/comm | cut -d/ -f3)/stat"
(printf stopper >/proc/self/comm; echo never >$setting)
echo "$was" >$setting
lifetime
await freed seen
$ build s.stp
% spile-run s.ko -c 'sh job.sh' >seen; cat seen
freed
kprocess.create 11
kprocess.exec "/bin/sh", ["/bin/sh", "-c", "exit 7"], []
kprocess.exec "/nonesuch", ["/bin/sh", "-c", "exit 7"], []
kprocess.exec lifetime execve "/bin/sh" ["/bin/sh", "-c", "exit 7"]
kprocess.exec lifetime execve "/nonesuch" ["/bin/sh", "-c", "exit 7"]
kprocess.exec_complete lifetime execve 0 -2 -2 (ENOENT)
kprocess.exec_complete sh execve 1 0 0
kprocess.exit 7
kprocess.release parent child child 1
kprocess.start lifetime
scheduler.balance balance
scheduler.cpu_off cpu_off 110
scheduler.cpu_on cpu_on 1110
scheduler.cpu_on idle 0 1
scheduler.ctxswitch ctxswitch from child lifetime 123 1
scheduler.ctxswitch ctxswitch to child lifetime 123 0 1
scheduler.ctxswitch parent sleeps
scheduler.kthread_stop kthread_stop khugepaged 139
scheduler.kthread_stop.return kthread_stop 0
scheduler.migrate migrate 1 123 0 1
scheduler.process_exit process_exit 123
scheduler.process_fork process_fork parent 1
scheduler.process_free process_free 123
scheduler.process_wait process_wait child
scheduler.signal_send signal_send
scheduler.tick tick 0
scheduler.wait_task wait_task parent 123 1
scheduler.wakeup wakeup 1 child 123 1 0
scheduler.wakeup_new wakeup_new 1 child 123 0 0

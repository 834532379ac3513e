Each probe family against the fixtures' known events. "$" runs here, and "%" in a guest.

=== function entries, with arguments by name
--- s.stp
global n, offsets, names
probe kernel.function("vfs_read") {
  if (pid() == target() && $count == 7) {
    n++; offsets <<< $pos[0]; names[kernel_string($file->f_path->dentry->d_name->name), execname()]++
  }
}
$ build s.stp
% spile-run s.ko -c 'load reads 1000'
n=1000
offsets @count=1000 @min=0 @max=999 @sum=499500 @avg=499
names["zero","load"]=1000

=== returns, @entry and parameters as they were on entry
--- s.stp
global n, results, slow
probe kernel.function("vfs_read").return {
  if (pid() != target() || $count != 7) next
  n++; results[$return, @entry(execname() . "!"), kernel_long(@entry($pos)) - @entry($pos[0])]++
  if (local_clock_ns() < @entry(local_clock_ns())) slow++
}
$ build s.stp
% spile-run s.ko -c 'load reads 500'
n=500
results[7,"load!",0]=500
slow=0

=== six arguments in registers, and their summaries
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) println(pp(), " ", $$parms) }
probe kernel.function("mktime64").call { if (@kregister(5) == 2345) println(ppfunc(), " by register") }
probe kernel.function("mktime64").return { if ($year0 == 2345) println(pp(), " ", $$return, " ", $sec) }
$ build s.stp
% spile-run s.ko -c 'load calls 2' | sort
kernel.function("mktime64") year0=0x929 mon0=0x2 day=0x3 hour=0x4 min=0x5 sec=0x0
kernel.function("mktime64") year0=0x929 mon0=0x2 day=0x3 hour=0x4 min=0x5 sec=0x1
kernel.function("mktime64").return return=0x2c18623ec 0
kernel.function("mktime64").return return=0x2c18623ed 1
mktime64 by register
mktime64 by register

=== an argument on the stack, a function that takes a kprobe, and a structure in registers
--- s.stp
probe kernel.function("hex_dump_to_buffer") { printf("%.*m %d %d\n", $len, $buf, $linebuflen, $ascii) }
probe kernel.function("set_normalized_timespec64") { if ($sec == 2345) println($ts->tv_nsec, " ", $nsec) }
probe kernel.function("set_normalized_timespec64").return {
  if ($sec == 2345) println($ts->tv_sec, " became ", @cast($ts, "timespec64")->tv_sec)
}
probe kernel.function("ns_to_timespec64").return { if ($return->tv_sec == 2345) println($return->tv_nsec) }
$ build s.stp
% spile-run s.ko -c 'load shapes 9'
spile 32 1
22 -9
11 became 2344
9

=== a wildcard, and ! falling back
--- s.stp
global seen
probe kernel.function("no_such_function")!, kernel.function("vfs_rea[d]*")!, kernel.function("vfs_write") {
  if (pid() == target() && @defined($count) && $count == 7) seen[ppfunc()]++
}
$ build s.stp
% spile-run s.ko -c 'load reads 10'
seen["vfs_read"]=10

=== tracepoints, by name and by number
--- s.stp
global forks, codes, numbered, calls
probe kernel.trace("sched:sched_process_fork") { if ($parent->tgid == target()) forks[$$system, $$name]++ }
probe kernel.trace("sched_process_exit") { if (ppid() == target()) codes <<< $p->exit_code >> 8 }
probe kernel.tracepoint("sched_process_fork") { if ($arg1->tgid == target() && $arg2 != $arg1) numbered++ }
probe kernel.trace("sys_enter") { if (pid() == target() && $id == 61) calls++ }
$ build s.stp
% spile-run s.ko -c 'load forks 20'
forks["sched","sched_process_fork"]=20
codes @count=20 @min=1 @max=20 @sum=210 @avg=10
numbered=20
calls=20

=== timers in a thread, in an interrupt and on every CPU
--- s.stp
global fast, samples, cpus, ticks, began
probe begin { began = local_clock_ms() }
probe timer.ms(10) { fast++ }
// A timer that the host holds up for 250 ms gives up the ticks that it missed.
probe timer.ms(105) { if (!ticks++) println((fast >= 9 || local_clock_ms() - began > 250) && fast <= 10) }
probe timer.profile { cpus[cpu()] = 1; if (execname() == "load") samples++ }
probe timer.ms(1) { if (tid() == target()) cpus[2] = 1 }
probe end { println(samples > 10, cpus[0], cpus[1]) }
$ build s.stp
% spile-run s.ko -c 'load spin 500'
1
111

=== a condition turns a probe on and off
--- s.stp
// On at first, or the probe would be disarmed if the load took two seconds to start.
global on = 1, n
probe kernel.function("mktime64") if (on) { n++ }
probe kernel.function("mktime64") { if ($year0 == 2345) on = $sec >= 10 && $sec < 30 }
$ build s.stp
% spile-run s.ko -c 'load calls 100'
n=21

=== a bad pointer is an error with its place, and can be caught
--- s.stp
probe kernel.function("mktime64") {
  if ($year0 != 2345) next
  try { println(kernel_long(-1)) } catch (why) { println(why) }
  try { println(user_string(8)) } catch (why) { println(why) }
  println(@cast($sec, "task_struct")->__state)
}
probe error { println("error probe") }
--- skip.stp
probe oneshot { println(@cast(0, "task_struct")->tgid, $nothing) }
$ build s.stp; build skip.stp --skip-badvars
% spile-run s.ko -c 'load calls 5' 2>&1 | sed 's/at 0x[0-9a-f]\{2\}$/at OFFSET/'
kernel read fault at 0xffffffffffffffff
user read fault at 0x8
ERROR: kernel read fault at OFFSET
  at s.stp:5:39
    5 |   println(@cast($sec, "task_struct")->__state)
      |                                       ^~~~~~~
  hint: nothing readable is at that address; test the pointer first, or use try and catch
error probe
% spile-run skip.ko
00

=== user memory
--- s.stp
probe kernel.function("vfs_write") { if (pid() == target()) printf("%s|%#.3M\n", user_string_n($buf, $count), $buf) }
$ build s.stp
% spile-run s.ko -c 'load calls 1'
calls 1|63616c

=== guru mode writes arguments, memory and results
--- s.stp
probe kernel.function("set_normalized_timespec64") { if ($sec == 2345) { $nsec = 5; $ts->tv_sec++; println($ts->tv_sec) } }
probe kernel.function("set_normalized_timespec64").return { if ($sec == 2345) println(@cast($ts, "timespec64")->tv_nsec) }
probe kernel.function("vfs_read").return { if (pid() == target() && $count == 7) $return = -5 }
$ build s.stp -g
% spile-run s.ko -c 'load shapes 9'
12
5
% spile-run s.ko -c 'load reads 1'
load: /dev/zero: Input/output error
WARNING: Child process exited with status 1
[1]

=== the task, types and enumerators
--- s.stp
probe kernel.function("mktime64") {
  if ($year0 != 2345) next
  t = task_current()
  println(t->tgid == pid(), t->pid == tid(), t->real_parent->tgid == ppid(), ppid() == stp_pid())
  println(ns_pid() == pid(), ns_tid() == tid(), uid(), euid(), gid(), egid(), HZ(), jiffies() > 0)
  println(&@container_of(&t->tasks, "task_struct", tasks) == t, @type_defined("nope"), @type_member_defined("file", f_pos))
  println(@enum("PIDTYPE_TGID"), @const("PIDTYPE_PGID"), " ", @enumname(1, "enum pid_type"), " ", @enumname(99, "pid_type"))
}
probe kernel.trace("hrtimer_start") { if (pid() == target() && $hrtimer->is_hard && $mode & 1) println(@enumname($mode)) }
$ build s.stp
% spile-run s.ko -c 'load calls 1' 
1111
1100002501
101
12 PIDTYPE_TGID 99
% spile-run s.ko -c 'load interrupted 1' | grep 'REL_PINNED_HARD'
HRTIMER_MODE_REL_PINNED_HARD

=== @defined is false for what a return probe lacks
--- s.stp
probe kernel.function("mktime64").return {
  if ($year0 == 2345) println(@defined($nothing), @defined(@entry($nothing)), @defined($return), @defined($day),
                              @choose_defined($nothing, $day), @defined($day->member))
}
$ build s.stp -u
% spile-run s.ko -c 'load calls 1'
001130

=== the demonstration
$ spile -p4 -m s --example readsizes >/dev/null
% spile-run s.ko -c 'load reads 300' | sed -n '/^load/,/^$/p' | grep -E '^(load|    4 )' | sed 's/[0-9]* reads, .*/.../'
load: ...
    4 |@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@ 300

=== writes to bad addresses, and the registers of a task that has none
--- s.stp
probe begin {
  try { @cast(0, "timespec64")->tv_sec = 1 } catch (why) { println(why) }
  try { @cast(@cast(task_current(), "task_struct")->sched_class, "timespec64")->tv_sec = 1 } catch (why) { println(substr(why, 0, 18)) }
}
probe kernel.trace("workqueue_execute_start") { if (!done++) try { println(@uregister(0)) } catch (why) { println(why); exit() } }
global done
$ build s.stp -g
% spile-run s.ko
kernel write fault at 0x0
kernel write fault
a kernel thread has no user registers

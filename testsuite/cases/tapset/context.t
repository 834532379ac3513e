Device numbers, the probe point, and the task and the clocks as a process sees them.

=== device numbers
--- s.stp
probe oneshot {
  printf("%x %d %d\n", MKDEV(259, 0x12345), MAJOR(0x10312345), MINOR(0x10312345))
  printdln(" ", usrdev2kerndev($1) == MKDEV(259, 0x12345), usrdev2kerndev(0x801) == MKDEV(8, 1))
}
$ run s.stp "$(python3 -c 'import os; print(os.makedev(259, 0x12345))')"
10312345 259 74565
1 1

=== the probe point
--- s.stp
probe mine = begin { }
probe mine, timer.ms(1), end { printdln("|", pn(), pp(), pnlabel(), ppfunc(), probe_type(), is_return()) }
probe timer.ms(1) { exit() }
$ run s.stp | uniq
mine|begin|||begin_end|0
timer.ms(1)|timer.ms(1)|||hrtimer|0
end|end|||begin_end|0

=== the task
--- s.stp
probe oneshot {
  printdln(" ", tid() > 0, pid() == stp_pid(), ppid() != pid(), target(), remote_id(), remote_uri() == "")
  printdln(" ", uid() == $1, euid() == $1, gid() == $2, egid() == $2, num_online_cpus() == $3, cpuid() == $4, cpu() == $4)
}
$ last=$(python3 -c 'import os; print(max(os.sched_getaffinity(0)))')
> taskset -c "$last" run s.stp "$(id -u)" "$(id -g)" "$(getconf _NPROCESSORS_ONLN)" "$last"
1 1 1 0 -1 1
1 1 1 1 1 1 1

=== the clocks agree with each other and with the system's
--- s.stp
function ordered(ns, us, ms, s, after) {
  return ns / 1000 <= us && us / 1000 <= ms && ms / 1000 <= s && s <= after / 1000000000 && us <= after / 1000 && ms <= after / 1000000
}
probe oneshot {
  cycles = get_cycles()
  println(ordered(gettimeofday_ns(), gettimeofday_us(), gettimeofday_ms(), gettimeofday_s(), gettimeofday_ns()))
  println(ordered(local_clock_ns(), local_clock_us(), local_clock_ms(), local_clock_s(), ktime_get_ns()))
  println(gettimeofday_s() - $1 >= 0 && gettimeofday_s() - $1 < 600, get_cycles() > cycles)
}
$ run s.stp "$(date +%s)"
1
1
11

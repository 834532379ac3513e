The irq_handler.*, softirq.* and workqueue.* probes, and a kernel thread's signals.
kernels: in turn

=== the serial port's interrupts, which some kernels let it share, and softirqs
--- s.stp
global inside, serial, softirqs
probe irq_handler.entry {
  inside[cpu()] = action
  if (irq == 4)
    serial[kernel_string(dev_name), symname(handler), flags & ~0x200080, flags_str == irqflags_str(flags), dev_id != 0, next_irqaction,
      dir != 0, thread_fn | thread | thread_flags] = 1
}
probe irq_handler.exit { if (cpu() in inside && irq == 4) assert(inside[cpu()] == action && ret <= 1) }
probe softirq.entry, softirq.exit { if (vec_nr == 3) softirqs[pn(), vec_nr, symname(action), h - vec] = 1 }
probe end {
  foreach ([a, b, c, d, e, f, g, h] in serial) printdln(" ", a, b, c, d, e, f, g, h)
  foreach ([point+, number, action, offset] in softirqs) printdln(" ", point, number, action, offset)
  printdln(" ", irqflags_str(0), irqflags_str(0x14280), irqflags_str(0x7d81))
}
$ build s.stp
% spile-run s.ko -c 'sh -c "echo >/dev/ttyS0; traffic loopback 1"'
ttyS0 serial8250_interrupt 0 1 1 0 1 0
softirq.entry 3 net_rx_action 24
softirq.exit 3 net_rx_action 24
0x0 IRQF_SHARED|IRQF_TIMER IRQF_SHARED|IRQF_PROBE_SHARED|IRQF_PERCPU|IRQF_NOBALANCING|IRQF_IRQPOLL|IRQF_ONESHOT|0x4001

=== a RAID array brings workqueues, and a thread that drops the signals sent to it
--- s.stp
global queued, rescuers
probe workqueue.create {
  assert(wq_thread == task_current())
  if (execname() =~ "^(.*-)?md$") { rescuers[wq_thread] = 1; println(pn(), " ", cpu) }
}
probe workqueue.destroy { assert(ppid() == 2); if (wq_thread in rescuers) println(pn()) }
probe workqueue.insert {
  assert(!wq_thread || task_execname(wq_thread) =~ "^kworker/")
  if (execname() == "terminal" && symname(work_func) == "flush_to_ldisc") queued[work] = work_func
}
probe workqueue.execute {
  if (work in queued) printdln(" ", pn(), symname(work_func), queued[work] == work_func, wq_thread == task_current())
  delete queued[work]
}
probe signal.flush { printdln(" ", name, pid_name, sig_pid == pid(), task == task_current()) }
--- drive
set -e
terminal
modprobe brd rd_nr=1 rd_size=1024
modprobe raid1
echo md9 >/sys/module/md_mod/parameters/new_array
cd /sys/block/md9/md
echo none >metadata_version
echo raid1 >level
echo 1 >raid_disks
cat /sys/block/ram0/dev >new_dev
echo 0 >dev-ram0/slot
echo active >array_state
thread=$(dirname "$(grep -slx md9_raid1 /proc/[0-9]*/comm)")
kill -KILL "${thread#/proc/}"
await '^ShdPnd:.0*$' "$thread/status"
echo clear >array_state
cd /
rmmod raid1 md_mod brd
while grep -qsxE '(.*-)?md' /proc/[0-9]*/comm; do sleep 0.1; done
$ build s.stp
% spile-run s.ko -o out -c 'sh drive'; cat out
workqueue.execute flush_to_ldisc 1 1
workqueue.execute flush_to_ldisc 1 1
workqueue.create -1
flush md9_raid1 1 1
workqueue.destroy

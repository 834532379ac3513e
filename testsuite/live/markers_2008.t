A third party's marker tapset from 2008, unchanged. MARKER_TAPSET names a copy of it.
needs: MARKER_TAPSET
kernels: in turn

=== on a stock kernel it takes the place of spile's, and nothing fires twice
$ cp "$SUITE/fixtures/classic.stp" .; build classic.stp -I "$MARKER_TAPSET"
$ spile -I "$MARKER_TAPSET" -p2 -e 'probe marker.** { }' | grep '^probe kernel.mark' | sed 's/.format.*//' | sort | uniq -c | awk '{ print $1 }' | uniq -c
     15 1
% sh "$SUITE/fixtures/classic.sh"
irq_handler_entry irq_handler_exit sched_process_exit sched_process_fork sched_process_free sched_process_wait sched_switch sched_wakeup softirq_entry softirq_exit
tasklet marker.irq.tasklet_high.entry tasklet_run 2346: 20
tasklet marker.irq.tasklet_high.exit tasklet_run 2346: 20
tasklet marker.irq.tasklet_low.entry tasklet_run 2345: 10
tasklet marker.irq.tasklet_low.exit tasklet_run 2345: 10

=== its fallbacks to the older formats
--- s.stp
probe marker.irq.hardirq.entry { printdln(" ", "entry", irq_id, kernel_mode) }
probe marker.irq.hardirq.exit { printdln(" ", "exit", irq_id, retval) }
probe marker.irq.softirq.entry { printdln(" ", "softirq", softirq_id, func) }
$ build s.stp -I "$MARKER_TAPSET" -d "$MODULES/marks_older.ko"
% spile-run s.ko -c 'fire marks_older'; rmmod marks_older
entry 7 1
exit 7 1
softirq 3 0

=== its fallbacks to the older scheduler markers, where the newer do not resolve
--- hide.stp
probe kernel.mark("kernel_sched_wakeup").format("") = absent { }
probe kernel.mark("kernel_sched_wakeup_new").format("") = absent { }
probe kernel.mark("kernel_sched_switch").format("") = absent { }
--- s.stp
probe marker.scheduler.wakeup {  printdln(" ", _mark_name(), pid, state, cpu_id) }
probe marker.scheduler.switch {  printdln(" ", _mark_name(), prev_pid, next_pid, prev_state, prev_prio, next_prio) }
$ build s.stp -I "$MARKER_TAPSET" -I hide.stp -d "$MODULES/marks_older.ko"
% spile-run s.ko -c 'fire marks_older'; rmmod marks_older
kernel_sched_try_wakeup 11 1 1
kernel_sched_wakeup_new_task 12 0 0
kernel_sched_schedule 13 14 2 0 0

=== the newer formats, where exit2 also fires on entry, as it is written to
--- s.stp
probe marker.irq.hardirq.entry { printdln(" ", "entry", irq_id, kernel_mode) }
probe marker.irq.hardirq.exit { printdln(" ", "exit", irq_id, retval) }
probe marker.irq.softirq.entry { printdln(" ", "softirq", softirq_id, func) }
probe marker.scheduler.wakeup { printdln(" ", "wakeup", pid, state, cpu_id) }
probe marker.scheduler.switch { printdln(" ", "switch", prev_pid, next_pid, prev_state, prev_prio, next_prio) }
$ set -- -I "$MARKER_TAPSET" -d "$MODULES/marks_newer.ko"; build s.stp "$@"; spile -p2 s.stp "$@" | grep ^global
global __marker_irq_idx:long [long] # per-CPU: its first key is always cpu()
global __marker_irq_stack:long [long, long] # per-CPU: its first key is always cpu()
% spile-run s.ko -c 'fire marks_newer'; rmmod marks_newer
entry 9 0
exit 9 9
exit 0 1
softirq 4 8192
wakeup 21 2 1
wakeup 22 0 0
switch 23 24 1 120 100

A CPU calls traced functions before it can take a fault, and after RCU has stopped watching it.

needs: SPILE_STRESS

=== handlers that fault and unwind are skipped there, and counted
--- s.stp
global n
probe kernel.function("*cpu*"), kernel.function("*idt*"), kernel.function("cr4_*"), kernel.function("*play_dead*"), kernel.function("*apic*") {
  if (pid()) next
  try { kernel_long(0xffffe90000000000) } catch { }
  n[backtrace()] += ppid() + 1
}
probe end { foreach (stack in n) kinds++; println(kinds > 10) }
--- plug
for state in 0 1 0 1; do echo $state >/sys/devices/system/cpu/cpu1/online; done
$ build s.stp -DSTP_NO_OVERLOAD -w
% spile-run s.ko -c 'sh plug' 2>&1 | grep -v 'inside a handler\|in an NMI'
1
WARNING: {{\d+}} events skipped: the CPU was idle or off line, where no handler can run

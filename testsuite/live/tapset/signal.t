The signal.* probes, and the kernel's records of signals.
kernels: in turn

=== each step of sending and taking a signal, in order
--- s.stp
global timer, killed
function ours() { return pid() == target() || ppid() == target() }
function is_handled(act) { return sa_handler_str(get_sa_handler(act)) =~ "^0x" }
@define ours %( if (!ours()) next %)
probe signal.do_action {
  if (execname() != "signals") next
  printd(" ", name, sig, sig_name, sa_handler > 1, sigset_mask_str(sa_mask), sigact_addr != 0, oldsigact_addr != 0)
  if (sigact_addr) printf(" %d %s", is_handled(sigact_addr), sa_flags_str(get_sa_flags(sigact_addr)))
  if (sigact_addr) assert(get_sigaction_mask(sigact_addr) == sa_mask)
}
probe signal.do_action.return { if (execname() == "signals") println(" = ", retstr) }
probe signal.syskill, signal.sys_tkill, signal.sys_tgkill {
  @ours printdln(" ", name, sig, sig_name, sig_pid == pid(), task == task_current(), "<" . pid_name . ">")
}
probe signal.systgkill { @ours assert(tgid == pid()) }
probe signal.syskill.return, signal.sys_tkill.return, signal.sys_tgkill.return, signal.procmask.return,
      signal.pending.return, signal.force_segv.return, signal.handle.return {
  if (pid() == target() && execname() == "signals" || name != "syskill" && execname() == "stackless")
    println(name, " = ", retstr)
}
probe signal.checkperm {
  if (sig == 28 && ours()) printdln(" ", name, sig_name, sig_pid == pid(), pid_name, task == task_current(), sinfo < 0, si_code)
}
probe signal.check_ignored { if (sig == 28 && ours()) printdln(" ", name, sig_name, sig_pid == pid(), pid_name) }
probe signal.checkperm.return, signal.check_ignored.return {
  if ($sig != 17 && pid() == target() && !timer) print("(", name, " ", retstr, ") ")
}
probe signal.send {
  if (sig != 17 && (ours() || sig_pid == target()))
    printdln(" ", name, sig, sig_name, pid_name, task_pid(task) == sig_pid, shared, send2queue, sinfo < 0, si_code)
}
probe signal.send.return {
  if (timer || pid() == target() && @choose_defined($sig, 0) == 28) printdln(" ", name, shared, send2queue, retstr)
}
probe signal.send_sig_queue {
  if (timer = sig_pid == target())
    printdln(" ", name, sig_name, pid_name, @cast(sigqueue_addr, "sigqueue")->info->si_signo == sig)
}
probe signal.send_sig_queue.return { if (timer) println(name, " = ", retstr); timer = 0 }
probe signal.wakeup { if (pid_name == "sleeper") printdln(" ", name, sig_pid != pid(), resume, state_mask) }
probe signal.handle {
  if (execname() == "sleeper") { killed[sig_name, sinfo, sig_code] = 1; next }
  @ours printdln(" ", name, sig, sig_name, sig_code, sig_mode, sinfo != 0, is_handled(ka_addr),
    get_sigset(oldset_addr), @cast(regs, "pt_regs")->ip == @uregister(16))
}
probe signal.procmask {
  if (execname() == "signals") printdln(" ", name, how, sigset, get_sigset(sigset_addr), oldsigset_addr)
}
probe signal.pending {
  @ours printdln(" ", name, user_uint64(sigset_add), sigset_size, is_sig_blocked(task_current(), 10),
    is_sig_blocked(task_current(), 11), is_sig_blocked(task_current(), 74))
}
probe signal.force_segv { printdln(" ", name, sig, sig_name, sig_pid == pid(), pid_name) }
$ build s.stp
% spile-run s.ko -o out -c signals; cat out
do_action 10 SIGUSR1 1 12,64 1 0 1 RESTART|RESTORER = 0
do_action 10 SIGUSR1 0  0 1 = 0
do_action 9 SIGKILL 0  1 0 0 RESTORER = -22 (EINVAL)
syskill 10 SIGUSR1 1 1 <signals>
(checkperm 0) (check_ignored 0) signal_generate 10 SIGUSR1 signals 1 1 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
syskill = 0
handle 10 SIGUSR1 0 User Mode 1 1 0 1
handle = 0
systkill 10 SIGUSR1 1 1 <signals>
(checkperm 0) (check_ignored 0) signal_generate 10 SIGUSR1 signals 1 0 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
systkill = 0
handle 10 SIGUSR1 -6 User Mode 1 1 0 1
handle = 0
systgkill 10 SIGUSR1 1 1 <signals>
(checkperm 0) (check_ignored 0) signal_generate 10 SIGUSR1 signals 1 0 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
systgkill = 0
handle 10 SIGUSR1 -6 User Mode 1 1 0 1
handle = 0
(checkperm 0) (check_ignored 0) signal_generate 10 SIGUSR1 signals 1 1 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
handle 10 SIGUSR1 -1 User Mode 1 1 0 1
handle = 0
syskill 28 SIGWINCH 1 1 <signals>
checkperm SIGWINCH 1 signals 1 1 SI_USER or SI_TIMER or SI_ASYNCIO
(checkperm 0) check_ignored SIGWINCH 1 signals
(check_ignored 1) signal_generate 28 SIGWINCH signals 1 1 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
send_signal 1 0 0
syskill = 0
syskill 15 SIGTERM 0 0 <>
syskill = -3 (ESRCH)
procmask 0 512 512 0
procmask = 0
send_sig_queue SIGUSR1 signals 1
signal_generate 10 SIGUSR1 signals 1 1 1 1 SI_USER or SI_TIMER or SI_ASYNCIO
send_sigqueue 1 1 0
send_sig_queue = 0
pending 512 8 1 0 0
pending = 0
handle 10 SIGUSR1 -2 User Mode 1 1 512 1
handle = 0
procmask 2 0 0 0
procmask = 0
syskill 9 SIGKILL 0 0 <sleeper>
(checkperm 0) (check_ignored 0) wakeup 1 1 TASK_INTERRUPTIBLE | TASK_TRACED | TASK_WAKEKILL
signal_generate 9 SIGKILL sleeper 1 1 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
syskill = 0
syskill 10 SIGUSR1 1 1 <stackless>
signal_generate 10 SIGUSR1 stackless 1 1 0 1 SI_USER or SI_TIMER or SI_ASYNCIO
handle 10 SIGUSR1 0 User Mode 1 1 0 1
handle = 1
force_segv 10 SIGUSR1 1 stackless
signal_generate 11 SIGSEGV stackless 1 0 0 1 SI_KERNEL
force_segv = 0
handle 11 SIGSEGV 128 Kernel Mode 1 0 0 1
killed["SIGKILL",0,0]=1

=== kill() names its recipient in the caller's namespace
$ spile -p4 -m s -e 'probe signal.syskill { if (sig == 0) printdln(" ", sig_pid, pid_name, task == task_current()) }' >/dev/null
% spile-run s.ko -c 'unshare -pf sh -c "kill -0 1"'
1 sh 1

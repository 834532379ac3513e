Tasks, their files and their memory, against a thread whose every property is known.
kernels: in turn

=== a portrait of a thread
--- s.stp
@define refused(call) %( try { println(@call) } catch (why) { println("refused: ", why) } %)
function same(name, a, b) { if (a != b) println(name, " differs: ", a, " and ", b) }
function tell(name, value) { println("= ", name, " ", value) }
function shown(info, n) { return @uderef(8, &@cast(info, "sysinfo")[1] + 8 * n) }
function base(path) { return path =~ "[^/]*$" ? matched(0) : "" }

function identity(t) {
  printf("= ids %d,%d,%d,%d,%d\n", task_pid(t), task_tid(t), task_pid(task_parent(t)), pgrp(), sid())
  printdln(" ", task_execname(t), pid2execname(pid()), pexecname(), pid2task(tid()) == t, is_myproc())
  printdln(" ", task_uid(t), task_euid(t), task_gid(t), task_egid(t), uid(), euid(), gid(), egid())
  printdln(" ", task_state(t), task_cpu(t), task_prio(t), task_nice(t))
  printdln("|", pid2task(0), pid2task(-1), pid2task(1 << 32 | 1), pid2execname(1 << 30), pid2execname(2))
  println(pstrace(t), "|", pstrace(pid2task(1)), "|", pstrace(pid2task(2)))
  println(task_ancestry(t, 0)); println(task_ancestry(pid2task(2), 1))
  @refused(task_pid(0))
}
function words() {
  printdln("|", cmdline_str(), cmdline_arg(1), cmdline_arg(2), cmdline_arg(4), cmdline_arg(-1))
  printdln("|", cmdline_args(1, 2, ","), cmdline_args(2, 0, "--"), cmdline_args(9, 10, ","))
  printdln("|", env_var("SIT"), env_var("SITTER"), env_var("SITT"), env_var("EMPTY"), strlen(env_var("LONG")))
}
function times() {
  tell("utime", task_utime()); tell("stime", task_stime()); tell("start", task_start_time(tid()))
  tell("ktime", ktime_get_ns())
  same("utime", task_utime(tid()) + task_utime_tid(tid()), 2 * task_utime())
  same("stime", task_stime(tid()) + task_stime_tid(tid()), 2 * task_stime())
  println(task_time_string() == "usr: " . cputime_to_string(task_utime()) . ", sys: " . cputime_to_string(task_stime()),
    task_time_string_tid(tid()) == task_time_string(), " ", task_time_string_tid(1 << 30), " ", task_start_time(1 << 30))
  printdln(" ", cputime_to_msecs(66851999999), cputime_to_usecs(66851999999), cputime_to_string(66851999999))
}
function memory() {
  tell("size", proc_mem_size()); tell("rss", proc_mem_rss()); tell("shr", proc_mem_shr())
  tell("txt", proc_mem_txt()); tell("data", proc_mem_data())
  same("size", proc_mem_size(pid()) + proc_mem_size_pid(pid()), 2 * proc_mem_size())
  same("rss", proc_mem_rss(pid()) + proc_mem_rss_pid(pid()), 2 * proc_mem_rss())
  same("shr", proc_mem_shr(pid()) + proc_mem_shr_pid(pid()), 2 * proc_mem_shr())
  same("txt", proc_mem_txt(pid()) + proc_mem_txt_pid(pid()), 2 * proc_mem_txt())
  same("data", proc_mem_data(pid()) + proc_mem_data_pid(pid()), 2 * proc_mem_data())
  println(proc_mem_string(pid()) == proc_mem_string(), isinstr(proc_mem_string(), "shr: " . pages_to_string(proc_mem_shr())))
  printdln("|", proc_mem_string_pid(2), proc_mem_rss(1 << 30), mem_page_size(), pages_to_string(384))
}
function limits(t) {
  printdln(" ", task_rlimit_cpu(t), task_rlimit_fsize(t), task_rlimit_data(t), task_rlimit_stack(t))
  printdln(" ", task_rlimit_core(t), task_rlimit_rss(t), task_rlimit_nproc(t), task_rlimit_nofile(t))
  printdln(" ", task_rlimit_memlock(t), task_rlimit_as(t), task_rlimit_locks(t), task_rlimit_sigpending(t))
  printdln(" ", task_rlimit_msgqueue(t), task_rlimit_nice(t), task_rlimit_rtprio(t), task_rlimit_rttime(t))
  printdln(" ", rlimit_from_str("RLIMIT_AS"), rlimit_from_str("as"), task_rlimit(pid2task(2), "RLIMIT_CPU"))
  @refused(task_rlimit(t, "as"))
}
function files(t) {
  printdln(" ", task_open_file_handles(t), task_max_file_handles(t), task_fd_lookup(t, 2500) == task_fd_lookup(t, 3))
  for (fd = 3; fd <= 5; fd++) {
    f = task_fd_lookup(t, fd); p = &f->f_path
    printdln(" ", fullpath_struct_file(t, f), task_dentry_path(t, p->dentry, p->mnt), inode_path(f->f_inode), d_path(p),
      fullpath_struct_nameidata(p), reverse_path_walk(p->dentry), inode_name(f->f_inode), d_name(p->dentry))
  }
  for (fd = 6; fd <= 12; fd++)
    if (fd != 10) println(fd < 9 ? "" : sprintf("= fd%d ", fd), fullpath_struct_file(t, task_fd_lookup(t, fd)))
  f = task_fd_lookup(t, 3)
  printdln(" ", kernel_string(real_mount(f->f_path->mnt)->mnt_devname), atomic_long_read(&f->f_count), atomic_read(&task_current()->mm->mm_users))
  printdln(" ", fullpath_struct_path(task_cwd_path(t)), base(fullpath_struct_file(t, current_exe_file())), task_exe_file(pid2task(2)))
  @refused(task_fd_lookup(t, 15)); @refused(task_fd_lookup(t, -1)); @refused(task_fd_lookup(t, 4096))
}
function mappings(info) {
  printdln(" ", base(umodname(shown(info, 0))), base(umodname(shown(info, 1))), umodname(shown(info, 2)))
  tell("offset", umodaddr(shown(info, 1)))
  @refused(umodname(shown(info, 3))); @refused(umodname(0)); @refused(umodname(-1))
  for (page = 0; page < 600; page++)
    try { named += umodname(shown(info, 4) + page * 4096 + 4095) == "/dev/shm/a/b/file" && page % 2 == 0 } catch { unnamed += page % 2 }
  println(named, " ", unnamed)
  frame = &@cast(info, "sysinfo")[1] + 40
  print_ubacktrace(shown(info, 0), frame, frame)
}

probe kernel.function("__x64_sys_sysinfo") {
  if (execname() != "sitter") next
  t = task_current()
  identity(t); words(); times(); memory(); limits(t); files(t); mappings(@uregister(5))
}
--- ns.stp
probe kernel.function("__x64_sys_sysinfo") {
  if (execname() != "sitter") next
  t = task_current()
  printf("ids %d,%d,%d,%d,%d\n", ns_pid(), ns_tid(), ns_ppid(), ns_pgrp(), ns_sid())
  printdln(" ", ns_pid() != pid(), task_ns_pid(t) == ns_pid(), task_ns_tid(t) == ns_tid(), task_ns_pid(pid2task(1)))
  printdln(" ", ns_uid(), ns_euid(), ns_gid(), ns_egid(), task_ns_uid(t), task_ns_euid(t), task_ns_gid(t), task_ns_egid(t))
  println(task_ns_uid(pid2task(1)))
}
--- agree.awk
NR == FNR { least[$1] = $2; most[$1] = $NF; next }
$1 != "=" { print; next }
$3 >= least[$2] && $3 <= most[$2] { agreed = agreed " " $2; next }
{ print $2, "is", $3, "and not from", least[$2], "to", most[$2] }
END { print "agreed:" agreed }
--- contained.sh
unshare -U sh -c 'echo ready >ready; exec sleep 1000' &
await ready ready
echo '1020 20 10' >/proc/$!/uid_map
echo '2020 20 10' >/proc/$!/gid_map
spile-run -N $! ns.ko -c portrait >seen
$ build s.stp -DMAXACTION=100000 -DSTP_NO_OVERLOAD && build ns.stp
% LONG=$(seq -s, 999) SITTER='a=b c' SIT=1 EMPTY= spile-run s.ko -c "portrait 'a b' '' c" >seen
% awk -f agree.awk known seen
sitter subject parent 1 0
21 22 23 24 21 22 23 24
0 1 25 5
0|0|0||kthreadd
 sitter({{\d+}}) parent({{\d+}}) leader({{\d+}}) elder({{\d+}}) portrait({{\d+}}) spile-run({{[^|]*}})|| kthreadd(2)
swapper/0=>{{.*}}=>spile-run=>portrait=>elder=>leader=>parent=>sitter
swapper/0(0m0.000000000s)=>kthreadd({{\d+m\d+\.\d+}}s)
refused: kernel read fault at {{0x\w+}}
portrait a b "" c|a b|||
a b,""|""--c|
1|a=b c|||511
11 usr: 0m0.000s, sys: 0m0.000s 0
66851 66851999 1m6.851s
11
size:     0, rss:     0, shr:     0, txt:     0, data:     0|0|4096|1.50M
1000000000 1000000001 1000000002 1000000003
1000000004 1000000005 1000000006 2501
1000000008 1000000009 1000000010 1000000011
1000000012 1000000013 1000000014 1000000015
9 -1 -1
refused: no resource limit is called 'as'
16 4096 1
/dev/shm/a/b/file /dev/shm/a/b/file /dev/shm/a/b/file /dev/shm/a/b/file/ /dev/shm/a/b/file/ b/file b/file file
/dev/shm/a /dev/shm/a /dev/shm/a /dev/shm/a/ /dev/shm/a/ / / /
/ / / / / / / /
ANON_INODE:[eventfd]
/memfd:scratch
ANON_INODE:[pidfd]
inner 302 2
/dev/shm/a/b portrait 0
refused: cannot find file in task
refused: cannot find file in task
refused: cannot find file in task
portrait libc.so.6 [vdso]
refused: module cannot be found
refused: module cannot be found
refused: module cannot be found
300 300
 {{0x\w+}} : addresses_show+0x0/{{.*}}/portrait]{{( at .*)?}}
 {{0x\w+}} : files_open+0x1/{{.*}}/portrait]{{( at .*)?}} (inexact)
 {{0x\w+}} : limits_set+0x1/{{.*}}/portrait]{{( at .*)?}} (inexact)
agreed: ids utime stime start ktime size rss shr txt data fd9 fd11 fd12 offset
% unshare -pf --mount-proc sh contained.sh; grep -cxFf known seen; grep -v ids seen
1
1 1 1 0
1021 1022 2023 2024 1021 1022 2023 2024
65534

=== the target set
--- s.stp
global child
probe begin { println(target_set_pid(target()), target_set_pid(stp_pid()), target_set_pid(1)) }
probe kernel.function("__x64_sys_sysinfo") {
  if (execname() != "sitter") next
  child = pid()
  println(target_set_pid(pid()), target_set_pid(ppid()), target_set_pid(tid()))
  target_set_report()
}
probe end { println(target_set_pid(child), target_set_pid(target())) }
$ build s.stp
% spile-run s.ko -c portrait | awk '/begat/ { print $2, last ? $1 == last : "first"; last = $3; next } 1'
100
110
target set:
begat first
begat 1
begat 1
begat 1
begat 1
00

=== idle, dying and kernel tasks raise no error, within the usual steps
--- s.stp
global kinds, sum
probe scheduler.cpu_off {
  t = task_current()
  kinds[idle ? "idle" : t->exit_state ? "dead" : t->mm ? "user" : "kernel"] = 1
  sum += strlen(cmdline_str() . env_var("NONE") . pexecname() . pstrace(t) . task_ancestry(t, 1) . proc_mem_string()
    . task_time_string() . fullpath_struct_path(task_cwd_path(pid2task(1))) . inode_path(task_exe_file(pid2task(1))->f_inode))
  sum += pgrp() + sid() + ns_ppid() + ns_pgrp() + ns_sid() + task_ns_tid(t) + ns_uid() + task_open_file_handles(t)
    + task_max_file_handles(t) + task_cwd_path(t) + current_exe_file() + task_rlimit_nofile(t) + stack_unused()
  if (!@task(task_next)->on_cpu) sum += strlen(task_backtrace(task_next))
}
probe end { foreach (kind+ in kinds) println(kind); println(sum != 0) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'sh -c "load forks 5; sleep 0.1"'
dead
idle
kernel
user
1

The function tracer, and values as text.
kernels: in turn

=== calls with their arguments and callers, against the kernel's own tracer
$ spile -p4 -m s --example functrace 'kernel.function("*vfs_*")' >/dev/null
% cd /sys/kernel/tracing; echo '*vfs_*' >set_ftrace_filter; echo function >current_tracer; cd - >/dev/null
> spile-run s.ko -o out -c 'load reads 3'; echo 0 >/sys/kernel/tracing/tracing_on
> grep ' load-' /sys/kernel/tracing/trace | grep -v ': v9fs' | sed 's/.*: //; s/\.[a-z]*\.[0-9]*//g' >truth
> echo nop >/sys/kernel/tracing/current_tracer; echo >/sys/kernel/tracing/set_ftrace_filter; echo 1 >/sys/kernel/tracing/tracing_on
> sed 's/^[^ ]* //; s/(.*)//; s/\.[a-z]*\.[0-9]*$//' out >seen; tail -n "$(wc -l <seen)" truth | diff - seen && [ "$(wc -l <seen)" -gt 10 ] &&
> grep 'count=7,' out | sed -E 's/0x[0-9a-f]+/P/g; s,/[0-9]+,,'
load: vfs_read(file=P, buf=P, count=7, pos=P) <-__x64_sys_pread64
load: vfs_read(file=P, buf=P, count=7, pos=P) <-__x64_sys_pread64
load: vfs_read(file=P, buf=P, count=7, pos=P) <-__x64_sys_pread64

=== a call graph, folded repeats and stacks
$ spile -p4 -m graph --example functrace 'kernel.{function("vfs_read"), function("rw_verify_area"), function("set_normalized_timespec64")}' graph >/dev/null
$ spile -p4 -m fold --example functrace 'kernel.function("security_file_permission")' stack fold >/dev/null
$ spile -p4 -m bad --example functrace 'kernel.function("mktime64")' grahp >/dev/null
% spile-run graph.ko -c 'load reads 1' | tail -4 | sed -E 's/0x[0-9a-f]+/P/g; s,/[0-9]+,,; s/[0-9]+\.[0-9]{3} us/T/'
load: vfs_read(file=P, buf=P, count=7, pos=P) <-__x64_sys_pread64 {
load:   rw_verify_area(read_write=0, file=P, ppos=P, count=7) <-vfs_read {
load:   } rw_verify_area = 0, T
load: } vfs_read = 7, T
% spile-run fold.ko -c 'load reads 25' | grep -A2 '25 times' | sed -E 's/^ 0x[0-9a-f]+ : //; s/\+.* / /; s,/[0-9]+,,; s/0x[0-9a-f]+/P/g'
load: security_file_permission(file=P, mask=4) <-{{vfs_read|rw_verify_area}} (25 times)
security_file_permission [kernel]
{{vfs_read|rw_verify_area}} [kernel]
% spile-run bad.ko 2>&1 | head -1
ERROR: the options are graph, fold and stack, each once, not 'grahp'

=== thousands of functions share one handler, and attach in one batch
$ set -- --example functrace 'kernel.function("[a-e]*")'; spile -p4 -m s -DSTP_NO_OVERLOAD "$@" >/dev/null
> spile -p2 --vp 01 "$@" 2>&1 | awk '/^Pass 2/ { print ($4 > 3000), ($7 < 10) }'
1 1
% spile-run -w s.ko -o out -c 'load forks 1'; grep -c 'do_exit(code=0) <-do_group_exit' out
1

=== a module's functions, with their returns in one batch where the kernel can
$ spile -p4 -m s --example functrace 'module("tun").function("tun_*")' graph >/dev/null
% modprobe tun; spile-run s.ko -o out -c 'traffic plain 10'
> grep -c ' } tun_chr_write_iter = 42,' out; awk '/{$/ { open++ } / } / { open-- } END { print open, (NR > 50) }' out
10
0 1

=== arguments that are hard to find are right, or said to be unavailable
--- s.stp
probe kernel.function("hex_dump_to_buffer") { println($$args) }
probe kernel.function("ns_to_timespec64").return { if ($nsec / 1000000000 == 2345) println($$args, " -> ", $$result, " ", $$return$) }
probe kernel.function("finish_task_switch") { if (!clone++) println("clone: ", $$args, " ", $$parms) }
probe kernel.function("m_next") { if (pid() == target() && !shared++) println("shared name: ", $$args) }
probe kernel.function("from_kuid_munged") { if (pid() == target() && !by_value++) println($kuid$, " ", $$args =~ "kuid=\\{.val=0\\}") }
probe kernel.function("ip_make_skb") { if (pid() == target()) println($$args =~ "length=8, transhdrlen=8, ipc=0xffff.*, flags=0$") }
global clone, shared, by_value
$ build s.stp
% spile-run s.ko -c 'load shapes 9' | sed -E 's/0x[0-9a-f]{16}/P/g' | grep -v '^{' | sort
buf=P, len=5, rowsize=16, groupsize=1, linebuf=P, linebuflen=32, ascii=1
clone: ? ?
nsec=2345000000009 -> {.tv_sec=2345, .tv_nsec=9} return={.tv_sec=2345, .tv_nsec=9}
% spile-run s.ko -c 'cat /proc/self/maps' | grep '^shared'
shared name: ?
% spile-run s.ko -c 'id -u' | grep '^{'
{.val=0} 1
% spile-run s.ko -c 'traffic loopback 1' | grep -x '[01]'
1

=== structures as text
--- s.stp
probe kernel.function("vfs_read") {
  if (pid() != target() || $count != 7) next
  println($pos$, " ", $count$, " ", $file->f_path$, " ", $file->f_path->dentry->d_iname$)
  println($file->f_path->dentry->d_name$); println($file->f_path->dentry->d_name$$)
  println(@cast(task_current(), "task_struct")->pid_links$, " ", @cast(0, "path")$, " ", @cast(&$file->f_path->dentry->d_iname[1], "char")[0]$)
}
probe kernel.function("set_normalized_timespec64") { if ($sec == 2345) println($$parms$) }
probe kernel.function("set_normalized_timespec64").return { if ($sec == 2345) println($ts$, " ", @cast($ts, "timespec64")$) }
$ build s.stp
% spile-run s.ko -c 'load reads 1' | sed -E 's/0x[0-9a-f]{16}/P/g; s/(hash|hash_len)=[0-9]+/\1=N/g'
0 7 {.mnt=P, .dentry=P} "zero"
{<union>={...}, .name="zero"}
{<union>={<class>={.hash=N, .len=4}, .hash_len=N}, .name="zero"}
[{...}, ...] ERROR 'e'
% spile-run s.ko -c 'load shapes 9'
ts={.tv_sec=11, .tv_nsec=22} sec=2345 nsec=-9
{.tv_sec=11, .tv_nsec=22} {.tv_sec=2344, .tv_nsec=999999991}

=== backtraces and symbols
--- s.stp
function names(text) { for (t = tokenize(text, " "); t != ""; t = tokenize(" ")) all .= " " . symname(strtol(t, 16)); return all }
probe kernel.function("hex_dump_to_buffer") {
  println("kprobe:", names(callers(3)), " ", modname(stack(1)), " ", modname(addr()), " ", symdata(addr()) =~ "^hex_dump_to_buffer\\+0x0/0x[0-9a-f]+ \\[kernel\\]$")
}
probe kernel.function("set_normalized_timespec64") {
  if ($sec != 2345) next
  println("ftrace:", names(callers(2)), " ", probefunc(), " ", caller() == sprintf("shapes %p", stack(1)), user_mode(), uaddr() > 0, " ", symname(5))
  print(sprint_syms(callers(1))); print(substr(sprint_backtrace(), 0, 26), "\n")
  try { println(stack(100)) } catch (why) { println(why) }
}
probe kernel.function("set_normalized_timespec64").return { if ($sec == 2345) println("return:", names(callers(1)), " ", symname(caller_addr())) }
probe kernel.trace("sched_process_exit") { if (pid() == target()) println("tracepoint: ", names(backtrace()) =~ "^( __traceiter_[a-z_]+)? do_exit do_group_exit", addr()) }
$ build s.stp
% spile-run s.ko -c 'load shapes 9' | sed -E 's/0x[0-9a-f]+/N/g'
kprobe: hex_dump_to_buffer shapes fixture_write proc_reg_write spile_fixture kernel 1
ftrace: set_normalized_timespec64 shapes fixture_write set_normalized_timespec64 101 N
 N : set_normalized_timespec64+N/N [kernel]
 N : shapes+N/N [spile_fixture]
set_normalized_timespec64+
the stack has no level 100
return: shapes fixture_write shapes
tracepoint: 10

=== a backtrace is the same key as its text, with or without room to intern it
--- s.stp
global seen
probe kernel.function("mktime64") { if ($year0 == 2345) { seen[backtrace()]++; copy = backtrace() . ""; seen[copy]++ } }
probe end { foreach (key in seen) println(seen[key], " ", key =~ "^(0xffff[0-9a-f]{12} )+$") }
$ cp s.stp none.stp; build s.stp; build none.stp -DSTP_STACKMEMORY=0 -DMAXSTRINGLEN=50
% spile-run s.ko -c 'load calls 100'; spile-run none.ko -c 'load calls 100'
200 1
200 1

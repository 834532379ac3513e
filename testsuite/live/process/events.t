What whole processes do: begin, end, and make system calls. "probed" is the scene of that name.
kernels: in turn

=== begin and end, with threads, children and exec
--- s.stp
global ids, count
function id(n) { if (!(n in ids)) ids[n] = ++count; return ids[n] }
probe process("probed").{begin, end, thread.begin, thread.end} {
  printf("%d%s %s\n", id(pid()), pid() == tid() ? "" : "t", substr(pp(), strpos(pp(), ").") + 2, 20))
}
probe process("true").{begin, end} { println(id(pid()), " true ", probe_type(), " ", isinstr(pp(), "begin") ? cmdline_str() : "") }
probe end { delete ids; delete count }
$ build s.stp
% spile-run s.ko -c 'probed child 1 exec true word; probed hand-over leaves calls 1; probed hand-over stays exec true'
1 begin
2 begin
2 end
1 end
1 true utrace true word
1 true utrace 
3 begin
3t thread.begin
3t thread.end
3t end
4 begin
4t thread.begin
4 thread.end
4 end
4 true utrace true
4 true utrace 

=== with no path, the whole line of the target
--- s.stp
global begun, ended, threads
probe process.begin { begun[execname()]++ }
probe process.end { ended += user_mode() && probefunc() == "" }
probe process.thread.{begin, end} { threads[pp()]++ }
probe end { foreach (name+ in begun) println(name, " ", begun[name]); println(ended, " ended") }
$ build s.stp
% spile-run s.ko -c 'probed child 1 threads 1 child 1 exec load forks 5'
load 6
probed 3
9 ended
threads["process.thread.{{begin|end}}"]=4
threads["process.thread.{{begin|end}}"]=4

=== system calls, by number
--- s.stp
probe process("probed").syscall { if ($syscall == 8) printf("%d %d %d %d %d %d\n", $arg1, $arg2, $arg3, $arg4, $arg5, $arg6) }
probe process("probed").syscall.return { if ($syscall == 8) println($return, " ", $arg1, " ", is_return(), " ", probe_type()) }
probe process.syscall { if ($syscall == 8 && $arg1 < 0) println(execname(), " ", $$parms) }
$ build s.stp; cp "$(command -v probed)" other
% spile-run s.ko -c 'probed syscall 7 exec ./other syscall 9'
-7 2 3 4 5 6
probed syscall=0x8 arg1=0xfffffffffffffff9 arg2=0x2 arg3=0x3 arg4=0x4 arg5=0x5 arg6=0x6
-9 -7 1 utrace
other syscall=0x8 arg1=0xfffffffffffffff7 arg2=0x2 arg3=0x3 arg4=0x4 arg5=0x5 arg6=0x6

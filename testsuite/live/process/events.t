What whole processes do: begin, end, and make system calls. "probed" is the scene of that name.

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
% spile-run s.ko -c 'probed child 1 exec true word'
1 begin
2 begin
2 end
1 end
1 true utrace true word
1 true utrace 
% spile-run s.ko -c 'probed threads 1' | sort | uniq -c
      1 1 begin
      1 1 end
      4 1t thread.begin
      4 1t thread.end
% spile-run s.ko -c 'probed hand-over leaves calls 1'
1 begin
1t thread.begin
1t thread.end
1t end
% spile-run s.ko -c 'probed hand-over stays exec true'
1 begin
1t thread.begin
1 thread.end
1 end
1 true utrace true
1 true utrace 
% probed hand-over stays rest one >one & one=$!; probed hand-over leaves rest two >two & two=$!; await one one; await two two
> spile-run s.ko -x $one >log & script=$!; await '1 begin' log; await thread.begin log; kill -USR1 $one; wait $one; kill -INT $script 2>/dev/null; wait $script; sort log
> spile-run s.ko -x $two >log & script=$!; await thread.begin log; kill -USR1 $two; wait $two; kill -INT $script 2>/dev/null; wait $script; cat log
1 begin
1 end
1t thread.begin
1t thread.end
1t begin
1t thread.begin
1t thread.end
1t end

=== with no path, the whole line of the target
--- s.stp
global begun, ended
probe process.begin { begun[execname()]++ }
probe process.end { ended++ }
probe end { foreach (name+ in begun) println(name, " ", begun[name]); println(ended, " ended") }
$ build s.stp
% spile-run s.ko -c 'probed child 1 child 1 exec load forks 5'
load 6
probed 3
9 ended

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

needs: SPILE_FULL
accel: mttcg
Probes in user space, with CPUs that race.

=== scripts are stopped and killed at any moment, and the programs never notice
--- s.stp
global calls, returns, wrong, begun, ended
probe process("probed").function("twice") { calls++ }
probe process("probed").function("twice").return { returns++; wrong += returnval() != 2 * @entry(long_arg(1)) }
probe process("probed").{begin, thread.begin} { begun++ }
probe process("probed").{end, thread.end} { ended++ }
probe begin { println("on") }
probe end { println(calls > 0, calls == returns, begun == ended, " ", wrong) }
--- brief.stp
global n
probe process("probed").function("twice").return, process("./thrower").function("pass").return { n += @entry(1) }
probe process("/lib/x86_64-linux-gnu/libc.so.6").function("malloc").return { n += @entry(1) }
probe process.{begin, end, thread.begin, thread.end, syscall.return} { n++ }
probe timer.ms(100) { if (n > 50) println("on") }
--- thrower.cc
#include <csignal>
#include <cstdio>
static volatile sig_atomic_t done;
extern "C" int pass(int n) { return n ? pass(n - 1) + 1 : throw n; }
int main()
{
	signal(SIGUSR1, [](int) { done = 1; });
	while (!done)
		try { pass(5); } catch (int) { }
}
$ g++ thrower.cc -o thrower; build s.stp; build brief.stp
% spile-run s.ko >log & script=$!; await on log; nice probed busy one >one & one=$!; nice probed busy two >two & two=$!; nice ./thrower & three=$!
> for signal in INT KILL INT; do
>   : >brief; spile-run brief.ko >brief & await on brief; kill -$signal $!; wait $! 2>/dev/null; spile-run -d brief 2>/dev/null
> done
> for each in $one $two $three; do kill -USR1 $each; wait $each; echo $?; done; kill -INT $script; wait; cat log
0
0
0
on
111 0

=== every function of glibc and its loader, and every return that is allowed
--- s.stp
global calls, returns
probe process("/lib/x86_64-linux-gnu/libc.so.6").function("*").call,
      process("/lib64/ld-linux-x86-64.so.2").function("*").call { calls++ }
probe process("/lib/x86_64-linux-gnu/libc.so.6").function("*").return,
      process("/lib64/ld-linux-x86-64.so.2").function("*").return { returns++ }
probe end { println(calls > 10000, returns > calls * 9 / 10, returns <= calls) }
--- p.cc
#include <cstdio>
#include <cstdlib>
int main()
{
	int both[] = { 2, 1 };
	try { qsort(both, 2, sizeof(int), [](const void *, const void *) -> int { throw 7; }); }
	catch (int thrown) { printf("caught %d\n", thrown); fflush(stdout); }
	return system("echo spawned");
}
--- three.c
long thrice(long n) { return 3 * n; }
--- work
./p; probed threads 2 child 2 jumps 4 plugin ./three.so say done
printf 'b\na\n' | sort | bash -c 'trap "echo trapped" USR1; kill -USR1 $$; while read -r line; do echo "$line"; done'
$ g++ p.cc -o p; gcc -shared three.c -o three.so; build s.stp -w
% spile-run s.ko -c 'sh work >out'; cat out
111
caught 7
spawned
done
trapped
a
b

Probes in the code of programs and libraries. "probed" is the scene of that name, and its twice(n) is 2n.
kernels: in turn

=== entries and returns, in threads and children and across exec
--- s.stp
global entries, results, tasks, kinds
probe process("probed").function("twice") {
  entries <<< long_arg(1); tasks[tid()] = 1
  kinds[ppfunc(), probe_type(), is_return(), user_mode()]++
}
probe process("probed").function("twice").return {
  results[returnval() - 2 * @entry(long_arg(1)), @entry(execname() . "!")]++
  kinds[ppfunc(), probe_type(), is_return(), user_mode()]++
}
probe process("probed").function("split").return { println("split ", @entry(long_arg(1)), " ", pid() == target()) }
probe process("probed").function("descend").{call, return} { println(probefunc(), " ", is_return()) }
probe end { foreach (t in tasks) n++; println(n, " tasks"); delete tasks }
$ build s.stp
% spile-run s.ko -c 'probed recurse 1 calls 100 threads 10 child 3 exec probed calls 1' | sort
6 tasks
descend 0
entries @count=144 @min=1 @max=100 @sum=5277 @avg=36
kinds["twice","uprobe",0,1]=144
kinds["twice","uretprobe",1,1]=144
recurse 1
results[0,"probed!"]=144
split 3 0
split 3 1

=== every kind of file: fixed addresses, static, symbols alone, exported symbols alone, and no build id
--- s.stp
global calls
probe process("bin/*").function("twice").return { calls[execname()] += returnval() - @entry(long_arg(1)) }
probe end { foreach (name+ in calls) println(name, " ", calls[name]) }
--- p.c
__attribute__((noinline)) long twice(long n) { __asm__ volatile(""); return 2 * n; }
int main(void) { long sum = 0; for (long i = 1; i <= 10; i++) sum += twice(i); return sum != 110; }
$ mkdir bin; gcc -g -O1 -fPIC -fno-semantic-interposition -c p.c; gcc p.o -o bin/pie; gcc p.o -no-pie -o bin/fixed; gcc p.o -static -o bin/static
> gcc p.o -Wl,-S -o bin/symbols; gcc p.o -s -rdynamic -o bin/stripped; gcc p.o -gz -Wl,--build-id=none -o bin/nameless
> gcc p.o -fuse-ld=lld -o bin/lld; ln -s pie bin/link; echo text >bin/notes; build s.stp
% spile-run s.ko -c 'for each in bin/[!n]* bin/nameless; do $each; done'
fixed 55
link 55
lld 55
nameless 55
pie 55
static 55
stripped 55
symbols 55

=== processes that are there already and later ones; with -x, only the target's line
--- s.stp
global calls, begun
probe begin { println("on") }
probe process("probed").function("twice") { calls++ }
probe process("probed").begin { begun++ }
$ build s.stp
% probed rest one calls 1 >one & one=$!; probed rest two calls 2 child 4 >two & two=$!; await one one; await two two
> spile-run s.ko >all & all=$!; await on all; spile-run -R s.ko -x $two >line & line=$!; await on line
> kill -USR1 $one $two; wait $one $two; probed calls 8; kill -INT $all; wait $all; kill -INT $line 2>/dev/null; wait; cat all line
on
calls=15
begun=4
on
calls=6
begun=2

=== libraries: needed, opened later and again, and by path in any program
--- s.stp
probe process("./user").library("libthree*").function("thrice") { println(execname(), ": ", pp()) }
probe process("probed").library("./libthree.so").function("thrice").return { println(execname(), ": ", returnval()) }
probe process("./libthree.so").function("thrice") { println("any: ", long_arg(1)) }
--- three.c
long thrice(long n) { return 3 * n; }
--- user.c
long thrice(long n);
int main(void) { return thrice(1) != 3; }
$ gcc -shared -fPIC -O1 three.c -o libthree.so; gcc user.c -L. -lthree -Wl,-rpath,'$ORIGIN' -o user; build s.stp
% spile-run s.ko -c './user; probed plugin ./libthree.so plugin ./libthree.so'
user: process("$PWD/user").library("$PWD/libthree.so").function("thrice")
any: 1
any: 5
probed: 15
any: 5
probed: 15

=== statements, inlined copies and callees, in the program of -c
--- p.c
static volatile long seen;
static inline __attribute__((always_inline)) void note(long n) { seen = n; }
__attribute__((noinline)) long leaf(long n) { note(n); return n + 1; }
__attribute__((noinline)) long left(long n) { long m = leaf(n); note(m); return m; }
__attribute__((noinline)) long right(long n) { long m = leaf(n); seen = 0; return m; }
int main(void)
{
	for (volatile long i = 0; i < 3; i++)
		seen = left(10 + i);
	return right(20) != 21;
}
--- s.stp
global n, __called_from = 5
probe process.statement("main@p.c:9") { n["line"]++ }
probe process.function("note").inline { n["inlined"]++ }
probe process.function("left").callee("leaf") { n["from left"] += long_arg(1) }
probe process.function("right").callee("leaf").return { n["to right"] += returnval() }
probe process.function("left").return, process.function("right").return { n["callers' returns"]++ }
probe end { n["untouched"] = __called_from; foreach (name+ in n) println(name, " ", n[name]) }
$ gcc -g -O1 p.c -o p; build s.stp -c './p >/dev/null 2>&1'
% spile-run s.ko -c ./p
callers' returns 4
from left 33
inlined 7
line 3
to right 21
untouched 5

=== arguments on the stack, and with -g changing them
--- p.c
#include <stdio.h>
__attribute__((noipa)) long eight(long a, long b, long c, long d, long e, long f, long g, long h) { return a + h; }
int main(void) { printf("%ld\n", eight(1, 2, 3, 4, 5, 6, -7, 8)); }
--- s.stp
probe process("./p").function("eight") { println(long_arg(6), long_arg(7), s64_arg(8)); set_long_arg(1, 100); set_s64_arg(8, 20) }
$ gcc -O1 p.c -o p; build s.stp -g
% spile-run s.ko -c './p >out'; cat out
6-78
120

=== a file that has changed since the build is refused, and building again follows it
--- s.stp
probe process("./p").function("f").return { println(returnval()) }
--- p.c
__attribute__((noinline)) int f(void) { __asm__ volatile(PADDING); return VALUE; }
int main(void) { return !f(); }
$ make_p() { gcc -O1 p.c -DVALUE=$1 -DPADDING=$2 -o p $4; touch -d @1 p; cp p $3; cp "$(spile -p4 s.stp)" $3.ko; }
> make_p 1 '""' one; make_p 2 '"nop"' two
% cp two p; spile-run two.ko -c ./p; spile-run one.ko -c ./p
2
ERROR: $PWD/p has changed since the script was built: it has another build id
...
[1]
% cp one p; touch -d @1 p; spile-run one.ko -c './p; cp two p; ./p; echo $? >status; cp two new; mv new p' 2>&1 | sort; cat status
1
WARNING: $PWD/p has been written to, so processes that map it from now on are not probed
WARNING: $PWD/p was replaced or removed while the script ran; only the old file was probed
0

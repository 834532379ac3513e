Return probes in user space, where calls do not simply return.
kernels: in turn

=== recursion past the kernel's limit, tail calls and longjmp
--- s.stp
global n
probe process("./p").function("descend").return { n["descend", returnval() == @entry(long_arg(1))]++ }
probe process("./p").function("relay").return, process("./p").function("twice").return {
  println(ppfunc(), "(", @entry(long_arg(1)), ") = ", returnval())
}
probe process("./p").function("leap").return, process("./p").function("shelter").return {
  n[ppfunc(), returnval() / @entry(long_arg(1))]++
}
probe end { foreach ([name+, right] in n) println(name, " ", right, " ", n[name, right]) }
$ gcc -O2 -pthread "$SUITE/scenes/probed.c" -o p; build s.stp
% spile-run s.ko -c './p recurse 70 tail 4 jumps 200' 2>&1 | sort
WARNING: 6 returns missed in user space: the kernel follows at most 64 nested calls in a thread, or memory ran out
descend 1 64
leap 1 100
relay(4) = 10
shelter -1 100
shelter 1 100
twice(5) = 10

=== C++ exceptions and cancellation pass, even after the script has gone
--- p.cc
#include <cstdio>
#include <pthread.h>
#include <unistd.h>
static int cleaned;
struct tidy { ~tidy() { try { throw 'c'; } catch (char) { cleaned++; } } };
extern "C" {
long risky(long n) { if (n == 100) { puts("in"); fflush(stdout); getchar(); } if (n == 200) pthread_exit(0); if (n % 2 == 0) throw n; return n; }
long middle(long n) { tidy t; return risky(n); }
long again(long n) { try { return middle(n); } catch (...) { throw; } }
long careful(long n) { try { return again(n); } catch (long thrown) { return -thrown; } }
}
int main(int argc, char **argv)
{
	long sum = argc > 1 ? careful(100) : 0;
	pthread_t thread;
	for (long i = 1; i <= 100 && argc == 1; i++) sum += careful(i % 100);
	pthread_create(&thread, 0, [](void *) { return (void *)middle(200); }, 0);
	pthread_join(thread, 0);
	printf("sum %ld, cleaned %d\n", sum, cleaned);
}
--- s.stp
global n
probe begin { println("on") }
probe process("./p*[ed]").{function("risky"), function("middle"), function("again"), function("careful")}.return {
  n[ppfunc()] += returnval() == (@entry(long_arg(1)) % 2 ? 1 : -1) * @entry(long_arg(1))
}
probe end { foreach (name+ in n) println(name, " ", n[name]) }
$ g++ -c p.cc; g++ p.o -o p-shared; g++ p.o -static-libgcc -static-libstdc++ -o p-inside; build s.stp
% spile-run s.ko -c './p-shared >out; ./p-inside >>out'; cat out
on
again 100
careful 200
middle 100
risky 100
sum 50, cleaned 101
sum 50, cleaned 101
% mkfifo go; spile-run s.ko >log & script=$!; await on log; ./p-shared wait <>go >out & await in out
> kill -INT $script; wait $script; echo >go; wait $!; cat out
in
sum -100, cleaned 2

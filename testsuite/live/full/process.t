needs: SPILE_FULL
The rarer cases of probes in user space. "probed" is the scene of that name.

=== a process that is not probed gets no breakpoint
--- s.stp
probe process("probed").function("twice") { }
--- copied
#!/bin/sh
awk '/r-xp.*probed/ { on = 1 } on && /^Anonymous/ { print $2, "KiB of code copied"; exit }' "/proc/$1/smaps"
$ build s.stp; chmod +x copied
% probed rest here >out & await here out
> spile-run s.ko -c "./copied $!"; spile-run -L s.ko 2>/dev/null; ./copied $!; spile-run -d s; kill $!
0 KiB of code copied
4 KiB of code copied

=== a script stands for its interpreter
--- s.stp
probe process("./script").function("twice") { println(execname(), " ", long_arg(1)) }
--- script
#!/usr/bin/env -S probed calls 2 say
$ chmod +x script; build s.stp
% spile-run s.ko -c './script >/dev/null'
probed 1
probed 2

=== scripts come and go on one address while it is busy, and one that stays misses nothing
--- s.stp
global calls, returns, wrong
probe begin { println("on") }
probe process("probed").function("twice") { calls++ }
probe process("probed").function("twice").return { returns++; wrong += returnval() != 2 * @entry(long_arg(1)) }
probe end { println(calls > 0 && calls == returns ? "all returned" : "some did not", ", ", wrong, " wrong") }
--- brief.stp
global n
probe process("probed").function("*").return? { if (@entry(tid()) != tid() && ppfunc() != "split" && ppfunc() != "child") error("mixed up") }
probe process("probed").{function("twice"), begin, end, thread.begin, thread.end, syscall.return} { if (++n > 300) exit() }
$ build s.stp; build brief.stp -w
% spile-run s.ko >log & script=$!; await on log; probed busy here >out & busy=$!; await here out
> for each in 1 2 3; do spile-run brief.ko; done
> kill -USR1 $busy; wait $busy; echo $?; kill -INT $script; wait; cat log
0
on
all returned, 0 wrong

=== a file that differs though it has no build id or the same one, and one that has gone
--- s.stp
probe process("./p").function("f").return { println(returnval()) }
--- p.c
__attribute__((noinline)) int f(void) { __asm__ volatile(PADDING); return VALUE; }
int main(void) { return !f(); }
$ make_p() { gcc -O1 p.c -DVALUE=$1 -DPADDING=$2 -o p $4; touch -d @1 p; cp p $3; cp "$(spile -p4 s.stp)" $3.ko; }
> make_p 3 '""' three -Wl,--build-id=none; make_p 4 '""' four -Wl,--build-id=none
> make_p 5 '""' five -Wl,--build-id=0x12345678; make_p 6 '"nop"' six -Wl,--build-id=0x12345678
% cp four p; spile-run three.ko -c ./p
ERROR: $PWD/p has changed since the script was built: it has other bytes
...
[1]
% cp six p; spile-run five.ko -c ./p
ERROR: $PWD/p has changed since the script was built: it has other code where a probe should go
...
[1]
% rm p; spile-run five.ko -c true
ERROR: cannot probe $PWD/p: there is no such file
...
[1]

=== an orphan stays in the target's line, and the target must exist
--- s.stp
global calls
probe process("probed").function("twice") { calls++ }
$ build s.stp
% spile-run s.ko -c 'probed orphan - calls 5 say done | cat' | sort
calls=5
done
% spile-run s.ko -x 4000000
ERROR: cannot attach process("{{.*}}/probed").function("twice{{.*}}"): the target, process 4000000, does not exist
...
[1]

=== begin and end of threads that are there already
--- s.stp
global ids, count
function id(n) { if (!(n in ids)) ids[n] = ++count; return ids[n] }
probe process("probed").{begin, end, thread.begin, thread.end} {
  printf("%d%s %s\n", id(pid()), pid() == tid() ? "" : "t", substr(pp(), strpos(pp(), ").") + 2, 20))
}
probe end { delete ids; delete count }
$ build s.stp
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

=== with -x, paths are those of the target's container, and of files that it has outlived
$ mkdir -p jail/bin; gcc -O1 -static "$SUITE/scenes/probed.c" -o jail/bin/sh 2>/dev/null; cp jail/bin/sh program
--- s.stp
probe process("/bin/sh").function("twice") { println(pp(), " ", long_arg(1), " ", ns_pid()) }
probe begin { println("on") }
% unshare -mpf chroot jail /bin/sh rest two calls 1 >two & outer=$!; cp program old; ./old rest three >three & three=$!
> await two two; await three three; two=$(pgrep -P $outer); cp /bin/true new; mv new old
> spile -x $two -l 'process.function("descend")'; spile -x $three -l 'process("./old").function("twice")'; kill $three
> spile -x $two --target-namespaces=$two s.stp >log & await on log; kill -USR1 $two; wait $outer; kill -INT $! 2>/dev/null; wait; cat log
process("/bin/sh").function("descend")
process("$PWD/old").function("twice")
on
process("/bin/sh").function("twice") 1 1

=== compiled in the guest: by number and by address, in a container, and after an upgrade
--- s.stp
global n
probe begin { println("on") }
probe process($1).function("twice") { n["by number"] += long_arg(1) }
probe process($1).library("libc.so.6").function("fork").return { n["forks"]++ }
probe process($1).statement($2).absolute.return { n["by address"] += returnval() }
probe process($1).syscall { if ($syscall == 8) n["seeks"]++ }
probe process($1).{begin, end} { n["ends"]++ }
probe process($3).function("twice") { n["contained"] += long_arg(1) }
probe process(@4).function("twice") { n["through its root"]++ }
probe process($5).function("twice") { n["upgraded"] += long_arg(1) }
probe end { foreach (name+ in n) println(name, ": ", n[name]) }
$ mkdir -p jail/bin; gcc -O1 -c "$SUITE/scenes/probed.c"; gcc -static probed.o -o jail/bin/sh 2>/dev/null; gcc -no-pie probed.o -o fixed
> nm fixed | awk '$3 == "twice" { print "0x" $1 }' >address
% ./fixed rest one calls 3 child 100 syscall 1 >one & one=$!
> unshare -mpf chroot jail /bin/sh rest two calls 10 >two & outer=$!
> cp fixed old; ./old rest three calls 4 >three & three=$!
> await one one; await two two; await three three; two=$(pgrep -P $outer); cp /bin/true new; mv new old
> spile -g s.stp $one $(cat address) $two /proc/$two/root/bin/sh $three >log & script=$!
> await on log; ./fixed calls 1000; kill -USR1 $one $two $three; wait $one $outer $three; kill -INT $script; wait; cat log
on
by address: 12
by number: 6
contained: 55
ends: 2
forks: 1
seeks: 1
through its root: 10
upgraded: 10

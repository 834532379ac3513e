Processes that the compiler has to look at, so it runs in the guest.

=== by number and by address, in a container, and after an upgrade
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

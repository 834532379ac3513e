A command that is given again skips the passes, unless anything that they consulted has changed.

=== a repeat prints the same warnings, and runs with its own settings
--- s.stp
global n = 1 probe oneshot { println(n) }
$ for each in 1 2; do settled --runtime=user -G n=5 s.stp spare; done
spile: warning: the script never uses its argument 1, 'spare'
5
spile: warning: the script never uses its argument 1, 'spare'
skipped
5
$ for each in 1 2; do settled --runtime=user -p4 -m named s.stp; spile-run named.so; rm named.so; done
named.so
1
skipped
named.so
1

=== a script changes, and keeps its size and its time
--- s.stp
probe oneshot { println(1) }
$ again() { settled --runtime=user s.stp; }; again; again
> touch -r s.stp time; sed s/1/2/ s.stp >new; cat new >s.stp; touch -r time s.stp; again; again
> mkdir other; cd other; sed s/2/3/ ../s.stp >s.stp; again
1
skipped
1
2
skipped
2
3

=== a script that changes as fast as it can be built
$ for each in 1 2 1 2 1 2 1 2; do echo "probe oneshot { print($each) }" >s.stp; run s.stp; done; echo
12121212

=== a tapset changes, is hidden by a new one, and is reached by a link that moves
--- second/a.stp
function f() { return 1 }
--- third/a.stp
function f() { return 4 }
$ mkdir -p first/deep; ln -s second link
> again() { settled --runtime=user -I first -I link -e 'probe oneshot { println(f()) }'; }; again; again
> sed -i s/1/2/ second/a.stp; again
> ln -sfn third link; again
> echo 'function f() { return 1 }' >first/deep/b.stp; again; again
> rm first/deep/b.stp; again
1
skipped
1
2
4
1
skipped
1
4

=== a variable is set, and an rc file appears
--- one/a.stp
function f() { return 1 }
--- two/a.stp
function f() { return 2 }
$ again() { settled --runtime=user -e 'probe oneshot { println(f()) }'; }; export SYSTEMTAP_DIR=.
> export SYSTEMTAP_TAPSET=one; again; UNRELATED=1 again; SYSTEMTAP_TAPSET=two again; again
> echo "-E 'probe end { println(3) }'" >rc; again
1
skipped
1
2
1
1
3

=== another compiler comes first on the PATH
--- cc
#!/bin/sh
echo compiled >>"${0%/*}/../log"
exec /usr/bin/cc "$@"
$ mkdir bin; PATH=$PWD/bin:$PATH; again() { settled --runtime=user -p4 -e 'probe oneshot { }'; }
> again; again; chmod +x cc; mv cc bin; again; cat log
skipped
compiled

=== standard input is read each time
$ for each in 1 2; do echo "probe oneshot { println($each) }" | settled --runtime=user -; done
> for each in 1 2; do echo "probe oneshot { println($each) }" | settled --runtime=user /dev/stdin; done
1
2
1
2

=== the module has gone from the cache, or the record is damaged
$ export SPILE_CACHE=c; again() { settled --runtime=user -e 'probe oneshot { println(1) }'; }
> again; rm c/module-*/*.so; rmdir c/module-*; again; truncate -s -200 c/command-*/record; again; again
1
1
1
skipped
1

=== the cache sheds what was used least recently, by itself, down to its limit
$ export SPILE_CACHE=c; mkdir c; echo 2 >c/cache_mb_limit; echo 0 >c/cache_clean_interval_s
> for age in 1 2 3; do entry=c/module-$(printf %024d $age); mkdir $entry; truncate -s 700K $entry/x
> touch -d "$age hours ago" $entry; done; touch -d yesterday c/mine
> run -p2 -e 'probe oneshot { }' >/dev/null; ls c | grep ^m
mine
module-000000000000000000000001
module-000000000000000000000002

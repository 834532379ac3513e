Scripts come and go, many at once, and leave nothing behind.

kernels: in turn

=== what a script holds is seen
--- s.stp
global a probe kernel.function("mktime64").return, timer.profile { a[1]++ } probe timer.s(9) { }
$ build s.stp -w
% holdings >before; spile-run -L s.ko 2>/dev/null; holdings | paste before - | awk '$4 > $2 { print $1 }'; spile-run -d s
modules
kprobes
functions
hotplug
threads
files
areas

=== eight scripts at once each see every event, again and again
--- round
# The last runner starts the load, and each of the others is told its number in advance.
mkfifo go
sh -c 'read -r _ <go; exec load reads 200' &
target=$!
for each in *.ko; do
	spile-run -b 1 -x $target $each >$each.out 2>$each.err &
	runners="$runners $!"
done
for each in *.ko; do await ready $each.out; done
echo >go; wait $target; rm go
kill -INT $runners; wait
cat *.out *.err | grep -v 'ready\|inside a handler\|returns missed'
rm *.out *.err
$ for each in $SUITE/stress/families/*.stp; do cp $each .; build ${each##*/} -E 'probe begin { println("ready") }' -DSTP_NO_OVERLOAD -d $FIXTURE; done
% sh round
calls 200
counters 200
entries 200
files 200
programs 200
returns 200
timers 200
tracepoints 200

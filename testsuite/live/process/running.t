Processes by number. The script is built for one here, and the guest gives its own the same number.
kernels: in turn

=== by number and by address, from another PID namespace and through the process's own root
--- s.stp
global n
probe begin { println("on") }
probe process($1).function("twice") { n["by number"] += long_arg(1) }
probe process($1).statement($2).absolute.return { n["by address"] += returnval() }
probe process($1).syscall { if ($syscall == 8) n["seeks"]++ }
probe process($1).{begin, end} { n["ends"]++ }
probe end { foreach (name+ in n) println(name, ": ", n[name]) }
--- inside
echo $(($1 - 1)) >/proc/sys/kernel/ns_last_pid
unshare -m sh -c 'mount --bind moved p; exec ./p rest here calls 3 child 100 syscall 1' >out & probed=$!
await here out; spile-run s.ko >log & await on log
./moved calls 1000; kill -USR1 $probed; wait $probed; kill -INT $!; wait; cat log
$ gcc -O1 -no-pie "$SUITE/scenes/probed.c" -o p; ./p rest waiting >waiting & await waiting waiting; echo $! >pid
> build s.stp -g $! "0x$(nm p | awk '$3 == "twice" { print $1 }')"; kill $!; mv p moved; cp /bin/true p
% most=$(cat /proc/sys/kernel/pid_max); echo 4194304 >/proc/sys/kernel/pid_max
> unshare -pf --mount-proc sh inside "$(cat pid)"; echo "$most" >/proc/sys/kernel/pid_max
on
by address: 12
by number: 6
ends: 2
seeks: 1
% unshare -pf --mount-proc spile-run s.ko
ERROR: cannot attach process({{\d+}}).syscall: there is no process {{\d+}}
...
[1]

needs: SPILE_FULL
User backtraces in the cases that take longer.

=== an address that has meant several things is named for its own process, or not at all
--- s.stp
global taken, process, n
probe process("./one").function("leaf"), process("./two").function("leaf") {
  taken[++n] = ucallers(1); process[n] = pid(); println(usymname(ustack(1)))
}
probe end {
  println(taken[1] == taken[2], " ", usymname(strtol(tokenize(taken[1], " "), 16)) =~ "^0x")
  for (i = 1; i <= n; i++) { print_folded_usyms(taken[i], process[i]); println("") }
}
$ stacks-build one gcc chain.c -no-pie -Dworker=worker_1 && stacks-build two gcc chain.c -no-pie -Dworker=worker_2 && build s.stp
$ stacks-build a.so gcc plugin.c -DINNER=in_a && stacks-build b.so gcc plugin.c -DINNER=in_b
% stacks-run s.ko -c 'sh -c "./one threaded; ./two threaded; ./one ./a.so ./b.so"'
worker_1
worker_2
in_a
in_b
1 1
;worker_1;leaf
;worker_2;leaf
;[unknown];leaf
;[unknown];leaf

=== every sample of a busy process reaches its first function, even under uprobes
--- s.stp
global all, whole, files
probe process("./chain").function("round_make").return, process("./chain").function("spin").return { }
probe timer.profile {
  if (execname() != "chain" || !user_mode()) next
  text = sprint_ubacktrace()
  if (!all && !isinstr(text, "spin+")) next
  if (all >= 400) next
  if (text =~ "\nspin\\+[^\n]*\nmain\\+.*\n_start\\+[^\n]*\n$" || text =~ "^spin\\+[^\n]*\nmain\\+.*\n_start\\+[^\n]*\n$") whole++; else print(text)
  files[probefunc()]++
  if (++all == 400) system("touch enough")
}
probe end { foreach (name in files) named += name !~ "^0x"; println(whole, " of ", all, " ", named > 1) }
$ stacks-build chain gcc chain.c && build s.stp -DMAXSTRINGLEN=2048 -DSTP_NO_OVERLOAD -DMAXACTION=100000
% stacks-run s.ko -c './chain spin'
400 of 400 1

=== code with other rules or none, and 32-bit code
--- s.stp
probe syscall.getpgid { if (pid == 4321987) { println(execname(), " ", ubacktrace() =~ " 0x0 $"); print_ubacktrace_brief() } }
--- all.sh
./narrow; ./debug-frame; ./no-sections; ./pointers; ./nothing; ./damaged
$ bare() { name=$1; shift; stacks-build $name gcc bare.c -nostdlib -static-pie -fno-ipa-cp -fno-ipa-sra "$@"; }
> bare narrow -m32; bare debug-frame -fno-asynchronous-unwind-tables; bare no-sections; bare damaged
> bare pointers -g0 -O0 -fno-asynchronous-unwind-tables -fno-omit-frame-pointer; bare nothing -g0 -fno-asynchronous-unwind-tables
> printf '\0\0\0\0\0\0\0\0' | dd of=no-sections bs=1 seek=40 conv=notrunc 2>/dev/null
> printf '\0\0\0\0' | dd of=no-sections bs=1 seek=60 conv=notrunc 2>/dev/null
> objcopy -O binary -j .eh_frame damaged rules; tr '\16' '\77' <rules >broken; objcopy --update-section .eh_frame=broken damaged
> build s.stp
% stacks-run s.ko -c 'sh all.sh' | stacks-tidy
narrow 0
bare_call+N
bare_middle+N
bare_main+N
_start+N
debug-frame 0
bare_call+N
bare_middle+N
bare_main+N
_start+N
no-sections 0
N
N
N
N
pointers 0
bare_call+N
bare_middle+N (inexact)
bare_main+N (inexact)
_start+N (inexact)
nothing 1
bare_call+N
N (cut short)
damaged 1
bare_call+N
bare_middle+N
N (cut short)

=== with no room for tables, or no runner, stacks are marked and counted
--- s.stp
probe syscall.getpgid { if (pid == 4321987) println(ubacktrace() =~ " 0x0 $") }
$ stacks-build chain gcc chain.c && cp s.stp alone.stp && build s.stp -DSTP_TABLEMEMORY=32 && build alone.stp
% stacks-run s.ko -c './chain plain' 2>&1 | grep -v 'no room for the tables of'
1
WARNING: 1 user backtraces or names may be incomplete: a file's tables were not loaded in time, or found no room; raise -DSTP_TABLEWAIT=MS or -DSTP_TABLEMEMORY=KIB
% spile-run -L alone.ko 2>/dev/null; cp chain new; ./new plain; spile-run -A alone >later 2>&1 & await ^1 later
> cp chain newer; ./newer plain; await ^0 later; kill -INT $!; wait; cat later
1
0
WARNING: 1 user backtraces or names may be incomplete: a file's tables were not loaded in time, or found no room; raise -DSTP_TABLEWAIT=MS or -DSTP_TABLEMEMORY=KIB

=== a stopped runner holds a new program up only once, and for a bounded time
--- s.stp
probe begin { println("ready") }
probe syscall.getpgid { if (pid == 4321987) println("cut ", ubacktrace() =~ " 0x0 $") }
$ stacks-build chain gcc chain.c && build s.stp -DSTP_TABLEWAIT=300
% stacks-run s.ko >seen 2>&1 & await ready seen; kill -STOP $!; cp chain new; ./new plain; kill -CONT $!; await cut seen
> kill -INT $!; wait; cut -c-40 seen
ready
cut 1
WARNING: 1 user backtraces or names may 

=== the profile of a stock program has whole stacks
$ spile -p4 -m s --example profile 199 >/dev/null
% stacks-run s.ko -o folded --flame-graph=graph.svg -c 'bash -c "f() { for ((i = 0; i < 3000; i++)); do x=\${i//1/2}; done; }; f; exit"'
> awk '/^bash;/ && /;execute_command/ { all += $NF; if (/^bash;_start;__libc_start_main;.*;main;.*parse_and_execute;/) whole += $NF }
>   END { print (all > 20), all - whole }' folded; grep -o '<title>execute_command_internal ' graph.svg | uniq
1 0
<title>execute_command_internal 

=== this machine names a guest's stacks, even in a file that only the guest has
--- s.stp
probe process("./chain").function("leaf") { print_ubacktrace() }
probe syscall.getpgid { if (pid == 4321987 && execname() == "copy") print_ubacktrace() }
$ stacks-build chain gcc chain.c
$ spile --vm="$SYSTEMTAP_RELEASE" s.stp -c 'sh -c "./chain plain; cp chain /dev/shm/copy; /dev/shm/copy plain"' | stacks-tidy
 N : leaf+N/N [chain] at chain.c:N
 N : realigned+N/N [chain] at chain.c:realigned
 N : large+N/N [chain] at chain.c:large
 N : plain+N/N [chain] at chain.c:plain
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
libc
 N : leaf+N/N [copy] at chain.c:leaf
 N : realigned+N/N [copy] at chain.c:realigned
 N : large+N/N [copy] at chain.c:large
 N : plain+N/N [copy] at chain.c:plain
 N : main+N/N [copy] at chain.c:main
libc
 N : _start+N/N [copy]

=== idle tables make way for new ones, and come back
--- s.stp
probe process("./big?").function("leaf") { println(execname(), " ", usymname(ustack(2))) }
$ for each in 1 2 3; do
>   seq 30000 | sed 's/.*/char a_symbol_that_takes_up_some_room_&;/' >room.c; stacks-build big$each gcc chain.c -g0 room.c; done
$ build s.stp -DSTP_TABLEMEMORY=4096
% stacks-run -v s.ko -c 'sh -c "sleep 11; ./big1 plain; sleep 11; ./big2 plain; sleep 11; ./big3 plain; sleep 11; ./big1 plain"' 2>&1 |
>   sed -n 's/.*tables for .*\(big.\)/loaded \1/p; /large\|WARN/p' | sort
big1 large
big1 large
big2 large
big3 large
loaded big1
loaded big1
loaded big2
loaded big3

=== stacks stay whole while other threads change the process's map
--- s.stp
global all, whole, cut
probe timer.profile {
  if (execname() != "chain" || !user_mode() || all >= 400) next
  text = sprint_ubacktrace()
  if (!all && !isinstr(text, "spin+") || tid() != pid()) next
  if (isinstr(text, "_start+")) whole++; else cut += isinstr(text, "(cut short)")
  if (++all == 400) system("touch enough")
}
probe end { println(whole + cut, " of ", all, " ", whole > 390) }
$ stacks-build chain gcc chain.c && build s.stp -DMAXSTRINGLEN=2048 -DSTP_NO_OVERLOAD
% stacks-run s.ko -c './chain churned'
400 of 400 1

Stacks and symbols that need the kernel's debug package, a guest of their own, or time.
needs: SPILE_FULL
debuginfo: yes

=== the kernel's source lines agree with the probe's own, in a module too
--- s.stp
global done
probe kernel.statement("mktime64@time.c+7").nearest, module("spile_fixture").function("calls") {
  if (execname() != "load" || done[pp()]++) next
  place = symfileline(addr())
  println(isinstr(place, ":"), " ", place == symfile(addr()) . ":" . symline(addr()), " ", place, " ", pp())
  if (ppfunc() == "mktime64") print_backtrace_fileline()
}
probe end { println(symfile(16), " ", symline(16), " ", symfileline(16)) }
$ build s.stp
% spile-run s.ko -c 'load calls 1'

=== this machine names a guest's stacks, even in a file that only the guest has
--- s.stp
probe process("./chain").function("leaf") { print_ubacktrace() }
probe syscall.getpgid { if (pid == 4321987 && execname() == "copy") print_ubacktrace() }
$ stacks-build chain gcc chain.c
$ spile --vm=$RELEASE s.stp -c 'sh -c "./chain plain; cp chain /dev/shm/copy; /dev/shm/copy plain"' | stacks-tidy

=== idle tables make way for new ones, and come back
--- s.stp
probe process("./big?").function("leaf") { println(execname(), " ", usymname(ustack(2))) }
$ for each in 1 2 3; do
>   seq 30000 | sed 's/.*/char a_symbol_that_takes_up_some_room_&;/' >room.c; stacks-build big$each gcc chain.c -g0 room.c; done
$ build s.stp -DSTP_TABLEMEMORY=4096
% stacks-run -v s.ko -c 'sh -c "sleep 11; ./big1 plain; sleep 11; ./big2 plain; sleep 11; ./big3 plain; sleep 11; ./big1 plain"' 2>&1 | grep -v module

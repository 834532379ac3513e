User backtraces and symbols. The fixtures are built with -O2 and without frame pointers.
kernels: in turn

=== a kernel probe agrees with libgcc on every level, in new and short-lived processes
--- s.stp
function after(text, count) { while (count--) text = substr(text, strpos(text, " ") + 1, 4096); return text }
probe syscall.getpgid { if (pid == 4321987) println(after(ubacktrace(), 2)) }
--- all.sh
for each in gcc clang unoptimised static; do
  ./$each plain sorted signalled threaded forked deep
done
./gcc ./first.so; ./clang ./second.so
$ stacks-build gcc gcc chain.c && stacks-build clang clang chain.c && stacks-build unoptimised gcc chain.c -O0 -no-pie &&
>   stacks-build static gcc chain.c -static 2>/dev/null && strip static
$ stacks-build first.so gcc plugin.c && stacks-build second.so clang plugin.c && build s.stp -DMAXSTRINGLEN=2048
% stacks-run s.ko -o seen -c 'sh all.sh'; diff known seen | cut -c-200; wc -l <seen
26

=== names and lines, printed when the process has gone and its file too
--- s.stp
global taken
probe syscall.getpgid { if (pid == 4321987) taken[++n] = ubacktrace() } global n
probe syscall.clock_gettime { if (execname() == "chain" && clk_id == 2) { print_ubacktrace(); print_ubacktrace_fileline() } }
probe end { for (i = 1; i <= n; i++) { println("--"); print_ustack(taken[i]) } }
$ stacks-build kept clang chain.c && stacks-build first.so gcc plugin.c
$ stacks-build gcc++ g++ shapes.cc && stacks-build clang++ clang++ shapes.cc && build s.stp
% cp kept chain; stacks-run s.ko -c 'sh -c "./chain plain signalled forked ./first.so timed exec ./gcc++; rm chain; ./clang++"' |
>   stacks-tidy | sed 's/ at [^ ]*vdso[^ ]*//; s/[.a-z_]*clock_gettime/clock_gettime/'
 N : clock_gettime+N/N [[vdso]]
libc
 N : timed+N/N [chain] at chain.c:N
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
 N : clock_gettime+N/N [[vdso]]
libc
 N : timed+N/N at chain.c:N [chain]
 N : main+N/N at chain.c:main [chain]
libc
 N : _start+N/N [chain]
--
libc
 N : leaf+N/N [chain] at chain.c:leaf
 N : realigned+N/N [chain] at chain.c:realigned
 N : large+N/N [chain] at chain.c:large
 N : plain+N/N [chain] at chain.c:plain
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
--
libc
 N : leaf+N/N [chain] at chain.c:leaf
 N : handler+N/N [chain] at chain.c:N
libc
 N : faulty+N/N [chain]
 N : signalled+N/N [chain] at chain.c:N
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
--
libc
 N : leaf+N/N [chain] at chain.c:leaf
 N : last+N/N [chain] at chain.c:N
 N : doomed+N/N [chain] at chain.c:N
 N : forked+N/N [chain] at chain.c:N
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
--
libc
 N : leaf+N/N [chain] at chain.c:leaf
 N : inner+N/N [first.so] at plugin.c:N
 N : plugin_call+N/N [first.so] at plugin.c:N
 N : loaded+N/N [chain] at chain.c:N
 N : main+N/N [chain] at chain.c:N
libc
 N : _start+N/N [chain]
--
libc
 N : long shapes::measure<long>(long, char const*)+N/N [gcc++] at shapes.cc:measure
 N : shapes::Shape::area(int) const+N/N [gcc++] at shapes.cc:area
 N : shapes::Shape::~Shape()+N/N [gcc++] at shapes.cc:destructor
 N : shapes::fail()+N/N [gcc++] at shapes.cc:N
 N : main+N/N [gcc++] at shapes.cc:N
libc
 N : _start+N/N [gcc++]
--
libc
 N : long shapes::measure<long>(long, char const*)+N/N [clang++] at shapes.cc:measure
 N : shapes::Shape::area(int) const+N/N [clang++] at shapes.cc:area
 N : shapes::Shape::~Shape()+N/N [clang++] at shapes.cc:destructor
 N : shapes::fail()+N/N [clang++] at shapes.cc:N
 N : main+N/N [clang++] at shapes.cc:N
libc
 N : _start+N/N [clang++]

=== a uprobe's handler compares names, and sees through return probes
--- s.stp
global seen
probe process("./chain").function("plain").return, process("./chain").function("large").return { }
probe process("./chain").function("realigned").return {
  println("back in ", probefunc(), " ", usymname(ustack(1))); seen[probefunc()]++
}
probe process("./chain").function("leaf") {
  println(probefunc(), " ", usymname(uaddr()) == "leaf", " ", usymname(ustack(2)) == "large")
  print(sprint_ubacktrace()); println(sprint_ustack(ubacktrace()) == sprint_ubacktrace()); print(sprint_usyms(ucallers(1)))
  println(usymdata(ustack(1))); println("at ", usymfileline(ustack(3) - 1))
  println(usymfile(uaddr()) . ":" . usymline(uaddr()) == usymfileline(uaddr()))
  println(usymname(16) == "0x10", usymdata(16) == "0x10", usymfile(16) == "0x10", usymline(16) == "0x10", usymfileline(16) == "0x10")
  println(umodbuildid(uaddr()), " ", __user_bias("feedc0de", "chain") == uaddr() - umodaddr(uaddr()))
  try { __user_bias("0123", "other") } catch (why) { println(why) }
  taken = ustack(2)
}
global taken
probe syscall.getpgid { if (pid == 4321987) println(usymdata(@uregister(4))) }
probe end { println(usymname(taken), " ", seen["large"]) }
$ stacks-build chain gcc chain.c -Wl,--build-id=0xfeedc0de && build s.stp
% stacks-run s.ko -c './chain plain' | stacks-tidy
leaf 1 1
leaf+N [chain]
realigned+N [chain]
large+N [chain]
plain+N [chain]
main+N [chain]
libc
_start+N [chain]
1
leaf+N [chain]
realigned+N [chain]
realigned+N/N [chain]
at chain.c:plain
1
11111
feedc0de 1
this process has not mapped other, or has another build of it
chain_zeroes+N/N [chain]
back in large plain
large 1

=== a process that was running already, in other namespaces, whose file only it could see
--- s.stp
probe process("./kept").function("main") { }
probe syscall.getpgid { if (pid == 4321987) { print_ubacktrace(); println(usymname(ustack(1))); exit() } }
probe begin { system("echo >gate") }
--- inside.sh
mkdir own; mount -t tmpfs own own; cp kept own/chain; echo ready >ready
exec own/chain read plain
$ stacks-build kept gcc chain.c && build s.stp
% mkfifo gate; unshare -mpf sh inside.sh <>gate & await ready ready; stacks-run s.ko | stacks-tidy; wait
libc
 N : leaf+N/N [chain] at chain.c:leaf
 N : realigned+N/N [chain] at chain.c:realigned
 N : large+N/N [chain] at chain.c:large
 N : plain+N/N [chain] at chain.c:plain
 N : main+N/N [chain] at chain.c:main
libc
 N : _start+N/N [chain]
leaf

=== without its debug package, the kernel's lines are refused with the package's name
$ errors -e 'probe begin { println(symfileline(1)) }'
<input>:1:23: error: symfileline() needs the kernel's debug information
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]

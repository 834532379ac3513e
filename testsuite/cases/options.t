The command lines of spile and spile-run, as far as they need no kernel.

=== the first version in the banner is the language's
$ spile -V
spile, for the SystemTap language version 4.8 (spile 0.1.0)
This is free software, under the GNU GPL, release 2 or later.
$ spile-run -V
spile-run, for the SystemTap language version 4.8 (spile 0.1.0)
$ spile --help | head -1; spile-run -h | head -1
Usage: spile [OPTIONS] FILE [ARGUMENTS]       run a script; - is standard input
Usage: spile-run [OPTIONS] MODULE [NAME=VALUE...]

=== where the script comes from
--- s.stp
probe oneshot { println("file") }
$ run - <s.stp
file
$ run -E 'probe begin(-1) { println("extra") }' -E 'function f() { }' s.stp
extra
file
$ cd / && run -e 'probe oneshot { println("any folder") }'
any folder

=== #! scripts, with options on that line
$ printf '#!%s --runtime=user -DMAXSTRINGLEN=16\nprobe oneshot { println(@1) }\n' "$(command -v spile)" >s
> chmod +x s; ./s 0123456789abcdefghij
0123456789abcde

=== the rc file comes before the command line
--- home/rc
--runtime=user -G 'who=the rc file'  # a comment
-G n=1
$ SYSTEMTAP_DIR=home spile -G n=2 -e 'global who = "", n probe oneshot { println(who, n + 0) }'
the rc file2
$ echo "'open" >home/rc; SYSTEMTAP_DIR=home spile -e 'probe begin { }' 2>&1 | head -1 | cut -d: -f1-3
spile: error: cannot read the options in home/rc
[1]

=== -G and spile-run set globals
--- s.stp
global n = 1, s = "a", list
probe oneshot { list[1] = 1; println(n, s, list[1]) }
$ run -G n=-0x10 -G s='b c' s.stp
-16b c1
$ run -p4 -m s s.stp; PATH=/nowhere "$(command -v spile-run)" s.so n=5 's="d"'
s.so
5d1
$ errors -G m=1 -G nn=1 -G list=1 s.stp
spile: error: -G m=1: the script has no global 'm'
  hint: declare it with 'global'
spile: error: -G nn=1: the script has no global 'nn'
  hint: declare it with 'global'
s.stp:1:24: error: -G cannot set 'list', which is an array or an aggregate
[1]
$ for each in n=x n list=1 s="$(printf %600s)"; do spile-run s.so "$each"; done
ERROR: cannot set 'n' to 'x': it holds a 64-bit number
ERROR: 'n' is not NAME=VALUE, which sets a global
ERROR: cannot set 'list': the script uses no number or string global of that name; it has: n s
ERROR: cannot set 's': the value is too long; raise -DMAXSTRINGLEN
[1]

=== -c runs once probes are live, and its end stops the script
$ run -c 'echo child' -o out -e 'probe begin { println(target() > 0) } probe end { println("end") }'; cat out
child
1
end
$ run -c 'echo a | tr a b' -e 'probe never { }'
b
$ run -c 'sh -c "exit 3"' -e 'probe end { println("end") }' | sort
WARNING: Child process exited with status 3
end
[1]
$ run -c 'sh -c "kill -9 \$\$"' -e 'probe never { }'
WARNING: Child process exited with signal 9 (Killed)
[1]
$ run -c nosuch -e 'probe never { }'
ERROR: cannot run nosuch: No such file or directory
WARNING: Child process exited with status 127
[1]
$ run -c 'echo must not run' -e 'probe begin { error("early") }' | grep -v '^ '
ERROR: early
[1]
$ run -x 77 -e 'probe oneshot { println(target()) }'
77

=== Ctrl-C runs the end probes
$ run -o out -e 'probe begin { println("ready") } probe end { println("end") }' &
> await ready out; kill -INT $!; wait $!; cat out
ready
end

=== -o, -S and SIGUSR2
$ run -o 'out-%Y' -e 'probe oneshot { println(1) }'; cat "out-$(date +%Y)"
1
$ run -o part -S 1,2 -e 'probe oneshot { for (i = 0; i < 400000; i++) printf("%09d\n", i) }'
> wc -c part.*; tail -1 part.3
1048570 part.2
 854290 part.3
1902860 total
000399999
$ run -o turn -e 'probe timer.ms(5) { println("tick") }' &
> await tick turn; kill -USR2 $!; await tick turn.1; kill $!; wait $!
$ run -o nowhere/out -e 'probe oneshot { }'
ERROR: cannot write to nowhere/out: No such file or directory
[1]
$ run -o /dev/full -e 'probe oneshot { println(1) }'
ERROR: cannot write to /dev/full: No space left on device; the rest of the output is lost
WARNING: 1 prints lost: /dev/full could not be written
[1]
$ run -e 'probe timer.ms(1) { println("y") }' | head -1
y
[1]

=== -F with -o goes into the background
$ spile --runtime=user -F -o out -e 'probe begin { println("ready") } probe end { println("end") }' >pid 2>err
> await ready out; kill "$(cat pid)"; await end out; cat err
$ run -F -e 'probe begin { }'
ERROR: a --runtime=user script lives in its runner and cannot be left running; give -o FILE to run it in the background
[1]

=== -b writes files that --merge joins
$ run -b -o bulk -e 'probe oneshot { println("one"); println("two") }'; od -c bulk_0; spile-run --merge bulk_0
0000000 360 237 251 272 001  \0  \0  \0 004  \0  \0  \0   o   n   e  \n
0000020 360 237 251 272 002  \0  \0  \0 004  \0  \0  \0   t   w   o  \n
0000040
one
two
$ head -c 20 bulk_0 >cut; spile-run --merge cut
ERROR: cut is cut short, or is not bulk output, from byte 16 on
one
[1]
$ spile-run --merge absent
ERROR: Failed to open file “absent”: open() failed: No such file or directory
[1]

=== -t reports hits and cycles
$ run -t -e 'probe oneshot { println(1) }' | sed -E 's/[0-9]+(min|avg|max)/N\1/g'
1
----- probe hit report: 
begin, (<input>:1:7), hits: 1, cycles: Nmin/Navg/Nmax, variance: 0, from: oneshot, index: 0
----- refresh report:

=== -v names each pass and each global's storage
$ run -v -e 'global n probe oneshot { n = 9081 }' | sed -E 's/ in [0-9]+ ms//; s/[0-9]+ (bytes|library)/N \1/; s/made [^ ]*/made X/'
Pass 1: parsed the script, with N library files in reach,.
Pass 2: elaborated 2 probe points, 2 handlers and 1 functions.
global n:long # plain: no event handler uses it
Pass 3: translated to N bytes of C.
Pass 4: made X for the user runtime.
n=9081
$ run --vp 01 -e 'probe oneshot { }' | cut -d: -f1
Pass 2
$ run -q -p4 -m s -e 'probe oneshot { println(strlen("a")) }' | sed 's/.*: //'
strlen
exit
s.so

=== -p3 points back at the script's lines, and -k keeps the C
--- s.stp
probe begin {
  println(42)
}
$ spile -p3 s.stp | grep -A2 's.stp:2 '
	/* s.stp:2 */
	{
		sp_print(c, 0, "n", ((const union sp_value[]){ { .number = 42LL } }));
$ run -p4 --disable-cache -k --tmpdir=kept s.stp; ls kept/script.c
spile_script.so
Keeping temporary directory "$PWD/kept"
kept/script.c

=== listings
$ spile -l 'timer.m*(1)'; spile -L oneshot
timer.ms(1)
timer.msec(1)
oneshot
$ spile -l nothing
[1]
$ spile --vp 01 -l nothing
<input>:1:7: error: unknown probe point 'nothing'
    1 | probe nothing {}
      |       ^~~~~~~
  hint: a function of the kernel is written kernel.function("nothing")
[1]
$ spile -l 'begin { } probe end'
spile: error: -l and -L take a probe point, not 'begin { } probe end'
[1]
$ spile --dump-probe-types | grep '^kernel.[fmt]'
kernel.function(number)
kernel.function(number).call
kernel.function(number).return
kernel.function(string)
kernel.function(string).call
kernel.function(string).callee(string)
kernel.function(string).callee(string).call
kernel.function(string).callee(string).return
kernel.function(string).callees
kernel.function(string).callees(number)
kernel.function(string).exported
kernel.function(string).inline
kernel.function(string).label(string)
kernel.function(string).return
kernel.function(string).return.maxactive(number)
kernel.mark(string)
kernel.mark(string).format(string)
kernel.trace(string)
kernel.tracepoint(string)
$ spile --dump-probe-aliases | grep oneshot; spile --dump-functions | grep -E '^(substr|assert):'
oneshot += begin
assert:unknown (expression:long)
assert:unknown (expression:long, msg:string)
substr:string (str:string, start:long, length:long)

=== the cache is reused, cleaned, and not trusted if others can write it
--- s.stp
probe oneshot { }
$ export SPILE_CACHE=c; for each in '' '' --poison-cache --disable-cache; do
> run -p4 --vp 0001 $each s.stp 2>&1 | grep -o 'from the cache\|for the user runtime'; done
for the user runtime
from the cache
for the user runtime
for the user runtime
$ echo 0 >c/cache_mb_limit; touch -d yesterday c/*; SPILE_CACHE=c spile --clean-cache; ls c
cache_mb_limit
cleaned
$ chmod 777 c; SPILE_CACHE=c run s.stp
spile: warning: not using the cache $PWD/c: other users can write to it
  hint: set SPILE_CACHE to a folder of your own
$ TMPDIR=/nowhere run --disable-cache s.stp 2>&1 | cut -c1-44
spile: error: cannot make a temporary folder
[1]

=== colours
$ spile --color=always -p1 -e '?' 2>&1 | cat -v
^[[00;34m<input>:1:1^[[m: ^[[01;31merror^[[m: expected 'probe', 'function' or 'global', but found '?'
    1 | ?
      | ^[[01m^^[[m
[1]
$ SYSTEMTAP_COLORS=error=7 spile --color=always -p1 -e '?' 2>&1 | head -1 | cat -v
<input>:1:1: ^[[7merror^[[m: expected 'probe', 'function' or 'global', but found '?'
[1]

=== options that ask for nothing that spile lacks are accepted
$ run -P -d kernel --ldd --all-modules --privilege=stapdev --use-server=no -a x86_64 -s 1 \
>   --rlimit-cpu=100 --no-global-var-display -e 'global g probe oneshot { g = 1 }'

=== options that are not planned, or not there yet, are refused in one line
$ for each in --use-server --list-servers --privilege=stapusr --unprivileged --dyninst --bpf \
>   --runtime=bpf --monitor -i '-a mips'; do spile $each -e ''; done
spile: error: --use-server is not supported: spile has no compile server, and none is planned
spile: error: --list-servers is not supported: spile has no compile server, and none is planned
spile: error: --privilege is not supported: spile has no privilege level but root's, and none is planned
spile: error: --unprivileged is not supported: spile has no privilege level but root's, and none is planned
spile: error: --dyninst is not supported: spile has no dyninst or BPF runtime, and none is planned
spile: error: --bpf is not supported: spile has no dyninst or BPF runtime, and none is planned
spile: error: --runtime=bpf is not supported: spile has no dyninst or BPF runtime, and none is planned
spile: error: --monitor is not supported: spile has no monitor mode, and none is planned
spile: error: -i is not supported: spile has no interactive mode, and none is planned
spile: error: -a mips is not supported; spile builds for: x86_64, arm64
[1]
$ spile-run -M 1 s.ko
ERROR: -M is not supported: spile has no monitor mode, and none is planned
[1]

=== mistakes in spile's options
$ spile
spile: error: there is no script to run
  hint: name a file, or give one with -e; see 'spile --help'
[1]
$ for each in --skip-badvar5 -Z -p6 '-T 0' '-m a-b' -D5 -Gx --vp=a --runtime=x --color=x '-l a' \
>   --suppress-time-limits '--vm --runtime=user' -DMAXACTION=lots -DMAXSTRINGLEN=1 ; do
>   spile $each -e 'probe begin { }'; done
spile: error: unknown option --skip-badvar5
  hint: did you mean '--skip-badvars'?
spile: error: unknown option -Z
  hint: see 'spile --help'; put -- before a script's arguments that start with a dash
spile: error: -p takes a number from 1 to 5, not '6'
spile: error: -T takes a number from 1 to 900000000, not '0'
spile: error: -m takes a name of up to 55 letters, digits and underscores, not 'a-b'
spile: error: -D takes NAME or NAME=VALUE, not '5'
spile: error: -G takes NAME=VALUE, not 'x'
spile: error: --vp takes one digit for each of up to five passes, not 'a'
spile: error: --runtime takes kernel or user, not 'x'
spile: error: --color takes never, always or auto, not 'x'
spile: error: only one of -e, -l, -L and the long options that name a task, such as --doc, can be given
spile: error: --suppress-time-limits needs -g, since a handler could then hang the machine
spile: error: --vm and --runtime=user are two places to run; give only one
spile: error: -DMAXACTION takes a number from 1 to 1152921504606846976, not 'lots'
spile: error: -DMAXSTRINGLEN takes a number from 16 to 1048576, not '1'
[1]
$ spile -o
spile: error: the option -o needs a value
  hint: see 'spile --help'
[1]
$ spile --example nosuch
spile: error: there is no example called 'nosuch'
  hint: the examples are functrace, netrx, profile, readsizes, rpcrdma
[1]
$ run -R /nowhere -e 'probe begin { }'
spile: error: spile's runtime is not in /nowhere
  hint: leave out -R; SystemTap's runtime is of no use to spile
[1]
$ spile -p1 -e 'probe begin { }' >/dev/full
spile: error: cannot write the output: No space left on device
[1]

=== mistakes in spile-run's options
$ for each in '' '-c a -x 1 s' '-L -c a s' '-D s' '-D -L -o o s' '-S 1 s' '-L -A s' '-b 0 s' \
>   '-r 1 s' '-C x s' '--vm -L s' --guest absent.ko /bin/sh; do spile-run $each; done
ERROR: no file is named; see 'spile-run --help'
ERROR: -c and -x both set target(); give only one
ERROR: -c needs spile-run to stay with the script, so it cannot go with -L, -A, -d or -D
ERROR: -D needs -o FILE for the output
ERROR: -D cannot go with -L or -d
ERROR: -S needs -o FILE
ERROR: only one of -L, -A, -d and --merge can be given
ERROR: -b takes a number from 1 to 4095, not '0'
ERROR: -r takes N:URI, not '1'
ERROR: -C takes one of never, always, auto, not 'x'
ERROR: a guest ends with its run, so --vm cannot go with -L, -A, -d, -D or -F
ERROR: --guest is how --vm starts a guest's first process, and has no other use
ERROR: Failed to open file “absent.ko”: No such file or directory
ERROR: /bin/sh is not a script that spile built, or is damaged; build one with 'spile -p4 -m NAME'
[1]

=== a module says which format it is in
$ run -p4 -m s -e 'probe oneshot { println(remote_id(), remote_uri()) }'; spile-run -r 3:far s.so
s.so
3far
$ sed 's/spile-module\x001/spile-module\x009/' s.so >newer.so; spile-run newer.so
ERROR: newer.so is in format 9, and this spile-run reads up to 2; update spile-run
[1]
$ sed 's/spile-module/spile-mangle/' s.so >bad.so; spile-run bad.so
ERROR: bad.so is damaged: its description has no version
[1]

=== a kernel that cannot be used is explained
$ spile -r 0.0 -p4 -e 'probe begin { }' 2>&1 | head -2
spile: error: there are no headers for Linux 0.0 in /lib/modules/0.0/build
  hint: install the package linux-headers-0.0
[1]
$ spile -r 0.0 -e 'probe begin { }' 2>&1 | sed "s/$(uname -r)/THIS/"
spile: error: this machine runs Linux THIS, so it cannot run a script for 0.0
  hint: add -p4 to only build the module, or add --vm to run in a throwaway guest
[1]
$ SYSTEMTAP_RELEASE= spile --sysroot=/nowhere --vm -e 'probe begin { }'
spile: error: --vm needs an installed kernel with its headers and a readable image, and there is none
  hint: install the packages linux-image-amd64 and linux-headers-amd64
[1]
$ spile-run --vm=0.0 -c true
ERROR: cannot boot /boot/vmlinuz-0.0: No such file or directory; install linux-image-0.0, or name a copy with --vm-image
[1]

=== a kernel that has no headers is configured by the /boot of its own system
$ mkdir boot; echo CONFIG_HZ=123 >boot/config-9.9
$ spile --sysroot=. -r 9.9 -p1 -e 'probe begin { println(%( CONFIG_HZ == "123" %? "own" %: "other" %)) }' | grep -o 'println.*'
println("own");

=== a short release means the newest of the plain flavour
$ for each in 6.1.0-{9,10}-amd64 6.1.0-{10,11}-rt-amd64 6.1.0-10-cloud-amd64 6.12.1-rt-amd64; do
> mkdir -p lib/modules/$each/build/include/generated; touch lib/modules/$each/{vmlinuz,build/include/generated/autoconf.h}; done
> for each in 6.1 6.1.0-11 6.12; do spile --sysroot=. -r $each -e 'probe begin { }' 2>&1 | grep -o 'script for .*'; done
script for 6.1.0-10-amd64
script for 6.1.0-11-rt-amd64
script for 6.12.1-rt-amd64
[1]

=== a temporary folder that cannot be made
$ run --disable-cache --tmpdir=/dev/null/a -e 'probe oneshot { }' | uniq
spile: error: cannot make the folder /dev/null/a: Not a directory
[1]

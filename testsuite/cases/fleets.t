--remote, with scripts for the user runtime. The ssh here is a stand-in that runs the command on this
machine; live/full/fleet.t has the real one.

=== every host runs the script, on lines of its own, from one build
--- s.stp
global word = "unset"
probe begin { print(remote_id(), " "); println(remote_uri(), " ", word); warn("w"); print("no newline"); exit() }
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> run --vp 00001 --remote=ssh://a --remote=me@b:2222 --remote='ssh://[::1]' --remote-prefix -G word="\$(x) 'y' \"" s.stp | grep -v ' runs Linux ' | sort; sort ssh.log
0: 0 ssh://a $(x) 'y' "
0: WARNING: w
0: no newline
1: 1 me@b:2222 $(x) 'y' "
1: WARNING: w
1: no newline
2: 2 ssh://[::1] $(x) 'y' "
2: WARNING: w
2: no newline
spile-run: building for Linux {{.*}}
[-T][-o][RemoteCommand=none][--][::1][spile-run --serve]
[-T][-o][RemoteCommand=none][--][a][spile-run --serve]
[-T][-o][RemoteCommand=none][-l][me][-p][2222][--][b][spile-run --serve]
$ . "$SUITE/fixtures/stand-in-ssh.sh"; run -w --remote=a --remote=direct: --format=json -o out - <s.stp; json-fields remote values <out | sort
"a" ["a", " ", "unset"]
"a" ["no newline"]
"a" [0, " "]
"direct:" ["direct:", " ", "unset"]
"direct:" ["no newline"]
"direct:" [1, " "]
$ . "$SUITE/fixtures/stand-in-ssh.sh"; run -p4 -m s s.stp; spile-run -w --remote=a s.so word=given; echo
s.so
0 a given
no newline

=== a command and its arguments stay text, and its output is not the script's
--- job
printf '<%s>\n' "$@"
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> run --remote=a --remote-prefix -o out -c "sh job 'a b' '\$HOME' \"'\" '$(printf 'x\n\377')'" -e 'probe end { println(target() > 0) }' | cat -v; cat out
0: <a b>
0: <$HOME>
0: <'>
0: <x
0: M-^?>
0: 1

=== hosts that fail are named, and do not stop the others
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> run --remote=down --remote=bare --remote=newer --remote=climber --remote=chatty --remote=garbage --remote=a --remote-prefix \
>   -e 'probe oneshot { println("ran"); if (remote_uri() == "a") error("e") }' >log; echo $?; grep -v '^.:  ' log | sort
1
0: ssh: connect to host down: Connection refused
4: ran
5: ERROR: garbage: the connection was lost
6: ERROR: e
6: ran
ERROR: bare: it has no spile-run; install spile there, or name it with --remote-command
ERROR: climber: its kernel's release is not a name that can be built for
ERROR: down: cannot start spile-run there
ERROR: newer: its spile-run speaks another protocol; install this release there
$ . "$SUITE/fixtures/stand-in-ssh.sh"; run --remote=a --remote=b -e 'probe oneshot { f() }' | grep -i error | sort
<input>:1:17: error: unknown function 'f'
ERROR: a: the script could not be built for its kernel, Linux {{.*}}
ERROR: b: the script could not be built for its kernel, Linux {{.*}}
[1]
$ . "$SUITE/fixtures/stand-in-ssh.sh"; run --remote=mips --remote=a -e 'probe oneshot { println("ran") }' | sort
ERROR: mips: the script could not be built for its kernel, Linux 6.1 on mips
ran
spile: error: -a mips is not supported; spile builds for: x86_64, arm64
[1]

=== nothing is started whose output has nowhere to go, and a reader that leaves stops every host
$ . "$SUITE/fixtures/stand-in-ssh.sh"; run -p4 -m s -e 'probe timer.ms(1) { println("tick") }'
> spile-run --remote=a --format=json -c 'touch ran' s.so; spile-run --remote=a -o no/file -c 'touch ran' s.so; ls
> for more in --remote=b -T50; do spile-run --remote=a $more s.so 2>err | head -1; grep -c 'prints lost' err; done
s.so
ERROR: s.so does not record which probe each print came from; build it again with --format=json
ERROR: cannot write to no/file: No such file or directory
s.so
ssh.log
stand-in
tick
1
tick
1

=== an interrupt runs the end probes, and a lost connection stops only its own script
--- s.stp
probe begin { println("started") }
probe end { println("ended"); system(sprintf("echo ended >ended.%s", remote_uri())) }
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> run --remote=a --remote=cut --remote=frozen --remote-timeout=3 --remote-prefix s.stp >log &
> for host in 0 1 2; do await "$host: started" log; done; kill -KILL -- -"$(cat relay.cut)"; kill -STOP -- -"$(cat relay.frozen)"
> await ended ended.cut; await ended ended.frozen; await 'frozen: nothing' log; kill -KILL -- -"$(cat relay.frozen)"; ls ended.*
> kill -INT $!; wait $!; echo $?; sort log
ended.cut
ended.frozen
1
0: ended
0: started
1: ERROR: cut: the connection was lost
1: started
2: ERROR: frozen: nothing has come from it for the time that --remote-timeout allows
2: started

=== one host has the output to itself, so timelines and metrics work
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> run --remote=a --format=trace -o t --metrics=0 --no-global-var-display -e 'global n; probe begin { n = 3; print("x") }' >log &
> scrape log | grep ^spile_; kill $!; wait $!; timeline t
spile_n 3
thread "spile-run"
 begin ['x']

=== what a fleet cannot do is refused before any host is asked
$ . "$SUITE/fixtures/stand-in-ssh.sh"
> for each in -oProxyCommand=x 'a;b' 'ssh://a b' '$(a)@b' "$(printf 'a\nb')" libvirt://a ''; do run --remote=a --remote="$each" -e ''; done | sed 's/; for other.*//'
> for each in --format=trace --metrics=0 -F -p4 '-r 6.1' --remote-timeout=0; do run --remote=a --remote=b $each -e ''; done
> spile --vm --remote=a -e ''; run --remote-prefix -e 'probe oneshot { print(1) }'; ls
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not '-oProxyCommand=x'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not 'a;b'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not 'ssh://a b'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not '$(a)@b'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not 'a\nb'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not 'libvirt://a'
ERROR: --remote takes ssh://[USER@]HOST[:PORT] or direct:, not ''
ERROR: --format=trace is of one machine, so it takes one --remote and no prefix
ERROR: --metrics is of one machine, so it takes one --remote and no prefix
ERROR: a remote script ends with its connection, so --remote cannot go with --vm, -L, -A, -d, -D or -F
spile: error: --remote is for running a script
  hint: to only build or list for another machine's kernel, use -r RELEASE
spile: error: --remote builds for each host's own kernel, so it cannot go with -r or --vm
ERROR: --remote-timeout takes a number from 3 to 1000000, not '0'
spile: error: --remote builds for each host's own kernel, so it cannot go with -r or --vm
ERROR: --remote-prefix needs --remote
stand-in

What the runner does for a script: commands, files, the time zone and standard input.

=== system() runs its commands after the handler, in order
$ run -e 'probe begin { print("printed first\n"); system("echo one"); system("exit 3"); system("echo $((1 + 1))"); exit() }'
printed first
one
2
$ run -e 'probe oneshot { } probe end { for (i = 1; i <= 20; i++) system(sprintf("echo %d", i)) }' | paste -s -d' '
1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20

=== a slow command does not hold up the next
$ mkfifo pipe; run -e 'probe oneshot { system("cat pipe"); system("echo from the second >pipe") }' | cat
from the second

=== commands that cannot be run are counted
$ spile --runtime=user -e 'probe oneshot { for (i = 0; i < 10005; i++) system("echo started; exec sleep 3") }' >out 2>err &
> await started out; while kill -TERM $! 2>/dev/null; do sleep 0.1; done; sed -E 's/ 99[0-9][0-9] / most /' err
WARNING: 5 commands of system() were not run: 10000 were waiting already
WARNING: most commands of system() were still waiting, and were not run

=== switch_file() divides the output where it is called
$ run -o log -e 'probe oneshot { println("a"); switch_file(); println("b"); switch_file() } probe end { println("c") }'; grep . log*
log:a
log.1:b
log.2:c
$ run -e 'probe oneshot { println("a"); switch_file(); println("b") }'
a
b

=== begin and end run in the runner's main thread
$ run -e 'probe oneshot, end { println(tid() == pid()) }'
1
1

=== the time zone and the module's name
--- s.stp
probe oneshot { println(module_name(), " ", tz_gmtoff(), " ", tz_name(), " ", tz_ctime(86400)) }
$ build s.stp --runtime=user; TZ=EST5 spile-run s.so; TZ=IST-5:30 spile-run ./s.so
s 18000 EST Thu Jan  1 19:00:00 1970 EST
s -19800 IST Fri Jan  2 05:30:00 1970 IST

=== input probes run in the script's order
--- s.stp
probe input.line { printf("<%s> ", text_str(line)) }
probe input.char { printf("[%s]", text_str(char)); if (char == "!") exit() }
probe end { println("") }
$ printf 'a\0b\n\nc!never\n' | run s.stp
[a][][b]<ab\n> [\n]<\n> [\n][c][!]
$ printf 'a line that is far too long\nshort\n' | run -DMAXSTRINGLEN=16 -e 'probe input.line { print(pp(), " ", line); if (line == "short\n") exit() }'
input.line a line that is
input.line short
$ seq 100000 | run -s 1 -e 'probe input.line { print(line); if (line == "100000\n") exit() }' | cmp - <(seq 100000)
$ run -e 'probe input.char { $value = "x" }' | head -1
<input>:1:27: error: $value cannot be changed at input.char
[1]
$ run -e 'probe oneshot { __value_set("x") }' | head -1
ERROR: only procfs and input probes have a $value
[1]

=== a terminal gives keys at once, with no echo, and is put back
--- type.py
import os, pty, subprocess, termios
ours, theirs = pty.openpty()
before = termios.tcgetattr(theirs)
script = 'probe begin { println("ready") } probe input.char { println("got ", char); exit() }'
runner = subprocess.Popen(["spile", "--runtime=user", "-e", script], stdin=theirs, stdout=theirs)
screen = os.fdopen(ours, newline=None)
print(screen.readline(), end="")
os.write(ours, b"k")
print(screen.readline(), end="")
print(runner.wait(), termios.tcgetattr(theirs) == before)
$ python3 type.py
ready
got k
0 True

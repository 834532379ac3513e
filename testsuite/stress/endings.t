However a run ends, the kernel is left clean, and each print is either written or counted.

kernels: in turn

=== a runner that is killed at any moment leaves no probe, and the next run removes its module
--- s.stp
global n
probe begin { for (i = 0; i < 30000; i++) printf("%100d\n", i) }
probe kernel.function("vfs_*"), kernel.function("vfs_read").return, syscall.*, timer.profile { println(n++) }
probe timer.ms(10) { for (i = 0; i < 30000; i++) printf("%100d\n", i) }
probe end { while (1) println("more") }
--- next.stp
probe oneshot { println("next") }
--- kills
for delay in $(awk -v n=$(sized 2 40) 'BEGIN { srand(ENVIRON["SPILE_SEED"]); while (n--) print rand() * 2 }'); do
	spile-run -R -b 1 -o /dev/null s.ko 2>/dev/null &
	sleep $delay; kill -INT $!; sleep 0.0$(sized 1 ${delay#*.}); kill -KILL $!; wait $! 2>/dev/null
	holdings | paste before - | awk '$1 ~ /kprobes|functions|hotplug/ && $4 > $2'
done 2>&1 | grep -v 'No such process'
$ build s.stp -g --suppress-time-limits; build next.stp
% holdings >before; sh kills; spile-run next.ko; holdings before
next

=== Ctrl-C runs the end probes, after all that the rings hold
--- s.stp
global n
probe begin { println("ready") }
probe kernel.function("mktime64") { if ($year0 == 2345) println(++n) }
probe end { println("end ", n) }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -o out s.ko & await ready out; kill -STOP $!; load everywhere 2000; kill -INT $!; kill -CONT $!; wait $!
> echo $?; awk 'NR > 1 && $1 != NR - 1' out
0
end 4000

=== what is written and what is reported lost add up to what was printed
--- s.stp
global n
probe kernel.function("mktime64") { if ($year0 == 2345) { println(sprintf("%199d", ++n) . "") } }
probe end { warn(sprintf("made %d", n)) }
--- account
# account WRITTEN: the warnings without their numbers, and whether those agree.
grep -v 'WARNING: made\|Child process' err | sed 's/[0-9][0-9]* prints/N prints/'
awk -v n=$1 '/prints lost/ { n += $2 } /made/ { made = $3 } END { print (made && n == made) ? "all counted" : n " of " made }' err
$ build s.stp -DSTP_NO_OVERLOAD
% mkfifo pipe; (exec 3<pipe; exec 3<&-; touch closed) & spile-run s.ko -c 'until [ -e closed ]; do sleep 0.1; done; exec load calls 10000' >pipe 2>err; echo $?; sh account 0
1
WARNING: N prints lost: standard output was closed by its reader
all counted
% mkdir small; mount -t tmpfs -o size=64k none small; spile-run s.ko -o small/out -c 'load calls 10000' 2>err; echo $?; sh account $(wc -l <small/out); umount small
1
ERROR: cannot write to small/out: No space left on device; the rest of the output is lost
WARNING: N prints lost: small/out could not be written
all counted
% spile-run -b 1 s.ko -c 'load calls 10000; touch made' 2>err | { until [ -e made ]; do sleep 0.1; done; wc -l >lines; }; sh account $(cat lines)
WARNING: N prints lost: the buffer was full; print less, or raise -s MIB (spile-run: -b MIB)
all counted
% rm made; spile-run s.ko -c 'load calls 1000; touch made; exec sleep 60 >&-' >pipe 2>err & exec 3<pipe; until [ -e made ]; do sleep 0.1; done
> kill $!; await 'not reading' err; kill $!; wait $!; echo $?; sh account $(wc -l <&3)
1
WARNING: the output's reader is not reading; interrupt again to give up the rest
WARNING: N prints lost: standard output was not being read
all counted

=== a print of 64 KiB arrives whole, from an event and from a report
--- s.stp
global big
probe begin { for (i = 0; i < 4096; i++) big .= sprintf("%015d,", i) }
probe kernel.function("mktime64") { if ($year0 == 2345) println(big) }
probe end { println(big) }
$ build s.stp -DMAXSTRINGLEN=65537 -DSTP_NO_OVERLOAD; seq -f %015.0f 0 4095 | tr '\n' , >want; echo >>want
% spile-run s.ko -c 'load everywhere 3' >out; wc -lc <out; uniq out | cmp - want
     7 458759

=== only root reaches a script's controls, and its files have the stated modes
--- s.stp
probe procfs("own").read, procfs("open").umask(0022).read { $value = "text\n" }
probe procfs("open").umask(0022).write { }
--- stranger
for file in /proc/spile.s /proc/systemtap/s/own /proc/systemtap/s/open; do head -1 $file; done
echo 1 >/proc/systemtap/s/open
spile-run -A s
spile-run -d s
$ build s.stp; chmod 755 . ..
% spile-run -L s.ko 2>/dev/null; stat -c '%a %U %n' /proc/spile.s /proc/systemtap/s/*
> setpriv --reuid=65534 --regid=65534 --clear-groups sh <stranger; ls /proc/spile.s; spile-run -d s
600 root /proc/spile.s
644 root /proc/systemtap/s/open
400 root /proc/systemtap/s/own
head: cannot open '/proc/spile.s' for reading: Permission denied
head: cannot open '/proc/systemtap/s/own' for reading: Permission denied
text
sh: 2: cannot create /proc/systemtap/s/open: Permission denied
ERROR: cannot open /proc/spile.s: Permission denied
ERROR: cannot open /proc/spile.s: Permission denied
/proc/spile.s

Files under /proc/systemtap.
kernels: in turn

=== procfs points
--- bad.stp
probe procfs("/a").read, procfs("a/../b").read, procfs("").write, procfs("__stdin").write { }
probe procfs("c").read, procfs("c/d").read { }
probe procfs.umask(01000).read, procfs.read.maxsize(0) { }
probe procfs("e").write { $value = "x" }
probe procfs("e").read { $value++ }
$ spile -L 'procfs("a").read'
procfs("a").read $value:string
$ errors bad.stp
bad.stp:1:14: error: '/a' cannot be the path of a procfs file
  hint: write names with single slashes between them, and no . or ..
bad.stp:1:33: error: 'a/../b' cannot be the path of a procfs file
  hint: write names with single slashes between them, and no . or ..
bad.stp:1:56: error: '' cannot be the path of a procfs file
  hint: it must have from 1 to 1024 bytes
bad.stp:1:74: error: '__stdin' cannot be the path of a procfs file
  hint: standard input comes through input.char and input.line
bad.stp:2:32: error: 'c/d' cannot be the path of a procfs file
  hint: another probe has 'c', and a name cannot be both a file and a folder
bad.stp:3:14: error: umask() is out of range
  hint: it must be from 0 to 0777; write it in octal
bad.stp:3:45: error: maxsize() is out of range
  hint: it must be a number from 1 to 67108864
bad.stp:4:34: error: $value cannot be changed at procfs("e").write
  hint: copy it to a variable of your own
bad.stp:5:32: error: $value is a string
  hint: set it with =, or add to it with .=
[1]
$ errors -e 'probe procfs.read { $value = 1 }'
<input>:1:30: error: type mismatch: this value must be a string, but is a number
  hint: sprint() makes a string of a number
[1]
$ errors -DSTP_PROCFS_BUFSIZE=many -e 'probe procfs.read { }'
<input>:1:7: error: -DSTP_PROCFS_BUFSIZE is out of range
  hint: it must be a number from 1 to 67108864
[1]

=== reading and writing
--- s.stp
global said = "nothing\n", reads, calls, twice
probe procfs.write { said = $value }
probe procfs.read { $value = said }
probe procfs.read { $value .= sprintf("%s after %d bytes\n", execname(), strlen($value)) }
probe procfs("a/b/long").umask(0040).read.maxsize(5000) { for (i = 0; i < 1000; i++) $value .= sprintf("%03d\n", i) }
probe procfs("a/small").read.maxsize(5) { $value = "123"; try { $value .= "45" } catch (why) { println(why) } $value .= "4" }
probe procfs("a/counts").umask(0).read { $value = sprintf("%d %d %d\n", ++reads, calls, twice) }
probe procfs("pieces").umask(0002).write { println("wrote ", strlen($value)) }
probe procfs("closed").umask(0777).read { }
probe procfs("fails").read.maxsize(2) { $value = "too long" }
probe procfs("kills").read { raise(9); for (i = 0; i < 100000; i++) ; println("outlived its reader") }
probe procfs("stop").write { exit() }
probe kernel.function("mktime64") { if ($year0 == 2345) { calls++; twice += 2 } }
probe begin { println("ready") }
--- job
cd /proc/systemtap/s
find . -type f -printf '%m %p\n' | sort -k2
cat command; echo hello >command; dd if=command bs=1 status=none
sed -n '1p;$p' a/b/long; cat a/small; echo
head -c 600 a/b/long >pieces
cat pieces fails; { echo >a/small; } 2>&1 | grep -o 'Permission denied'
{ cat kills; echo $?; } 2>/dev/null
for reader in 1 2 3 4; do
	for i in 1 2 3 4 5 6 7 8 9 10; do read -r line <a/counts; echo "$line"; done >/tmp/procfs-$reader &
done
load calls 2000; wait
cat /tmp/procfs-? | awk '$3 == 2 * $2 && !seen[$1]++ { n++ } END { print n, "whole and distinct" }'
rm /tmp/procfs-?
cat a/counts
$ build s.stp -g -DMAXERRORS=1
% spile-run s.ko >out 2>&1 & await ready out; sh job
> spile-run -R s.ko -c 'sh -c "cat /proc/systemtap/*/command | grep -v bytes"'
> exec 3</proc/systemtap/s/command; echo >/proc/systemtap/s/stop; wait; cat <&3; ls -A /proc/systemtap; grep -v '^ ' out
404 ./a/b/long
444 ./a/counts
400 ./a/small
1000 ./closed
600 ./command
400 ./fails
400 ./kills
220 ./pieces
200 ./stop
nothing
cat after 8 bytes
hello
dd after 6 bytes
000
999
1234
cat: pieces: Permission denied
cat: fails: Input/output error
Permission denied
137
40 whole and distinct
41 2000 4000
ready
hello
nothing
cat: -: Input/output error
ready
$value would exceed its 4 bytes
wrote 511
wrote 89
ERROR: $value would exceed its 1 bytes
outlived its reader

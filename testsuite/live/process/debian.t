Debian's own programs, as they are installed.
kernels: in turn

=== malloc in glibc: every call, size and result that the kernel's own uprobe events see
--- s.stp
probe process("sort").library("libc.so.6").function("malloc").return {
  printf("%d %p\n", @entry(ulong_arg(1)), returnval())
}
--- truth.sh
cd /sys/kernel/tracing
echo "p:libc/in $1 size=%di:u64" >uprobe_events; echo "r:libc/out $1 at=\$retval" >>uprobe_events
echo 'comm == "sort"' | tee events/libc/in/filter >events/libc/out/filter; cd - >/dev/null
ftrace libc spile-run s.ko -o seen -c 'sort -u -k2 -o sorted /etc/passwd /etc/group'
echo >/sys/kernel/tracing/uprobe_events
$ build s.stp; libc=/lib/x86_64-linux-gnu/libc.so.6; echo $libc:0x$(nm -D $libc | awk '$3 ~ /^malloc@@/ { print $1 }') >place
% sh truth.sh "$(cat place)"; awk '/size=/ { sub(/.*size=/, ""); size = $0 } /at=/ { sub(/.*at=/, ""); print size, $0 }' truth | diff - seen
> test "$(wc -l <seen)" -ge 10 && sort -c -k2 sorted

=== readline in bash: each line that is typed, in a shell that was there first
--- s.stp
probe begin { println("on") }
probe process("bash").function("readline").return {
  if (returnval()) println(@entry(user_string(pointer_arg(1))), "<", user_string(returnval()), ">")
}
$ build s.stp
% mkfifo keys; PS1='ask? ' bash --norc -i <>keys >screen 2>&1 & shell=$!; await 'ask? ' screen
> spile-run s.ko >log & await on log
> printf 'echo was waiting\necho $((6 * 7))\nwrong\025echo edited\nexit\n' >keys; wait $shell; kill -INT $!; wait; cat log; grep -x 42 screen
on
ask? <echo $((6 * 7))>
ask? <echo edited>
ask? <exit>
42

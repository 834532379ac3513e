--vm itself. Each command boots a guest of its own.
kernels: in turn

=== the whole way, with streams, folder and status as they are locally
--- s.stp
global bytes
probe kernel.function("vfs_read").return { if ($return > 0 && pid() == target()) bytes[execname()] <<< $return }
probe kernel.trace("sched:sched_process_exit") { if (pid() == target()) printf("%s exits\n", kernel_string($p->comm)) }
probe end { foreach (e in bytes- limit 5) println(e, " ", @max(bytes[e])) }
--- job
cat - file; echo to standard error >&2; read -r line <file; exit 3
--- file
a file here
$ echo typed | spile --vm -o trace -c 'sh job' s.stp 2>err; echo $?; cat err; cut -d' ' -f1 trace
typed
a file here
1
to standard error
WARNING: Child process exited with status 3
sh
sh

=== Ctrl-C runs the end probes
$ spile --vm -o out -e 'probe begin { println("ready") } probe end { println("end") }' &
> await ready out; kill -INT $!; wait $!; cat out
ready
end

=== a warning or an oops fails the run, with the kernel's log
$ spile --vm -c "sh -c 'insmod $FIXTURE; load warn 0'" -e 'probe never { }' 2>&1 | grep -o '^ERROR.*\|warns on request'
ERROR: the guest's kernel failed. Its log:
warns on request
[1]
$ spile --vm -c "sh -c 'insmod $FIXTURE; load oops 0'" -e 'probe never { }' 2>&1 | grep -o '^ERROR.*\|BUG: kernel NULL'
ERROR: the guest's kernel failed. Its log:
BUG: kernel NULL
[1]

=== a hang fails the run, and shows where
$ spile --vm -e 'probe oneshot { }' # saves the guest, since a boot may be silent for longer
$ spile --vm --vm-timeout=12 -c "sh -c 'insmod $FIXTURE; load hang 0'" -e 'probe never { }' 2>&1 | grep -o '^ERROR.*\|\[spile_fixture\]' | uniq
ERROR: the guest hung: nothing came from it for 12 s. Its log:
[spile_fixture]
[1]

=== a command's words, folder and environment reach the guest as they are
$ odd=$'a,b "c\' $(d) `e`;\n\\f=\xff'; mkdir "$odd"; cd "$odd"; ODD=$odd spile-run --vm="$SYSTEMTAP_RELEASE" \
>   -c "sh -c 'printf \"%s|\" \"\$ODD\" \"\${PWD##*/}\" \"\$0\"' '${odd//\'/\'\\\'\'}'" | cmp - <(printf '%s|' "$odd" "$odd" "$odd")

=== what --vm lacks is named
$ spile -p4 -m s -e 'probe oneshot { }' >/dev/null; spile-run --vm=0.0 s.ko
ERROR: s.ko was built for Linux $RELEASE, not 0.0; use --vm alone to boot its own kernel
[1]
$ mkdir bin; runner=$(command -v spile-run); busybox=$(command -v busybox); PATH=bin $runner --vm s.ko
> ln -s "$busybox" bin; PATH=bin $runner --vm s.ko 2>&1 | cut -d'(' -f1
ERROR: --vm needs a statically linked busybox; install the package busybox-static
ERROR: --vm needs QEMU; install the package qemu-system-x86 
[1]

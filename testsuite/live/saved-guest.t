An emulated guest is saved once it has booted, and later ones start from there.
kernels: in turn

=== a saved guest has today's files, time and random numbers, and a damaged one is replaced
--- job
cat file; date +%s >&2; od -An -N16 -tx /dev/urandom >&2
--- run
spile-run -v --vm="$SYSTEMTAP_RELEASE" --vm-accel=tcg --vm-image="$(cat image)" --vm-cache=. "$@"
$ spile -l 'kernel.function("vfs_read")' >/dev/null
> grep -la "Linux version $SYSTEMTAP_RELEASE" "$SPILE_CACHE"/kernel-*/vmlinux | head -1 >image
$ echo one >file; sh run -c 'sh job' 2>first; head -1 first; stat -c %a guest.*
one
spile-run: starting a guest of Linux $RELEASE
600
$ echo two >file; sh run -c 'sh job' 2>second; head -1 second
two
spile-run: starting a saved guest of Linux $RELEASE
$ echo three >file; before=$(date +%s); sh run -c 'sh job' 2>third
> [ "$(sed -n 2p third)" -ge "$before" ] && tail -qn1 first second third | sort -u | wc -l
three
3
$ truncate -s 1M guest.*; sh run -c 'cat file' 2>&1; find . -name 'guest.*' | wc -l
spile-run: starting a saved guest of Linux $RELEASE
spile-run: the saved guest did not start
spile-run: starting a guest of Linux $RELEASE
three
0

Linux 6.1 can take CPU 0 off line, if that is Intel's and it is told so at boot. Later kernels cannot.

needs: SPILE_STRESS
kernels: 6.1 rt

=== a script starts, runs and ends with CPU 0 off line, and while it comes and goes
--- intel/qemu-system-x86_64
#!/bin/sh
PATH=${PATH#*:} exec qemu-system-x86_64 "$@" -cpu qemu64,vendor=GenuineIntel
--- job
insmod $FIXTURE; dmesg -C; holdings >/tmp/before
echo 0 >/sys/devices/system/cpu/cpu0/online; cat /sys/devices/system/cpu/online
spile-run all.ko -c 'load reads 50' 2>/dev/null | grep -c ' 50$'
spile-run all.ko -c 'sh plug' 2>/dev/null | grep -c ' 50$'
cat /sys/devices/system/cpu/online; holdings /tmp/before
# The emulated CPU 0 comes back with an old interrupt pending.
! kernel-warnings | grep -v 'APIC: Stale IRR'
--- plug
for state in 1 0 1; do echo $state >/sys/devices/system/cpu/cpu0/online; done
exec load reads 50
$ cat $SUITE/stress/families/*.stp >all.stp; build all.stp -DSTP_NO_OVERLOAD -d $FIXTURE; chmod +x intel/*
$ PATH=$PWD/intel:$PATH spile-run --vm=$SYSTEMTAP_RELEASE --vm-boot=cpu0_hotplug -c 'sh job'
1
8
8
0-1

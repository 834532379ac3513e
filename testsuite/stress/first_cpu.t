Linux 6.1 can take CPU 0 off line, if it is told so at boot. Later kernels cannot.

needs: SPILE_STRESS
kernels: 6.1 rt
guest: --vm-boot=cpu0_hotplug

=== a script starts, runs and ends with CPU 0 off line, and while it comes and goes
$ cat $SUITE/stress/families/*.stp >all.stp; build all.stp -DSTP_NO_OVERLOAD -d $FIXTURE
% holdings >before; echo 0 >/sys/devices/system/cpu/cpu0/online; spile-run all.ko -c 'load reads 50' 2>/dev/null | grep -c ' 50$'
8
% spile-run all.ko -c 'sh -c "for state in 1 0 1; do echo \$state >/sys/devices/system/cpu/cpu0/online; done; exec load reads 50"' 2>/dev/null | grep -c ' 50$'
8
% cat /sys/devices/system/cpu/online; holdings before
0-1

needs: SPILE_STRESS
kernels: checking

=== a kernel that enforces signatures, without lockdown, takes the key of its own build
--- s.stp
global n
probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) n++ }
$ build s.stp; spile -p4 -m signed --sign-module="/lib/modules/$SYSTEMTAP_RELEASE/build/certs/signing_key.pem" s.stp
signed.ko
$ SYSTEMTAP_DIR=own spile -p4 -m stranger --sign-module s.stp 2>/dev/null
stranger.ko
% echo 1 >/sys/module/module/parameters/sig_enforce; for each in signed s stranger; do spile-run $each.ko -c 'load reads 1000'; done
n=1000
ERROR: the kernel enforces signatures, and the module is not signed; build it with --sign-module, or add --vm to run in a throwaway guest
ERROR: the kernel enforces signatures, and does not know the key that signed the module; enrol its certificate with 'mokutil --import' and reboot, or add --vm to run in a throwaway guest
[1]

needs: SPILE_STRESS
kernels: 6.1

=== a kernel in lockdown takes the key that spile makes, once it trusts its certificate
$ SYSTEMTAP_DIR=new spile -p4 -m s --sign-module -e 'probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) println("read") }' >/dev/null 2>&1
$ trusting-kernel new/ssl/server/moks/*/*.x509 vmlinux; spile-run --vm="$SYSTEMTAP_RELEASE" --vm-image vmlinux \
>   -c "sh -c 'echo integrity >/sys/kernel/security/lockdown; spile-run s.ko -c \"load reads 1\"'"
read

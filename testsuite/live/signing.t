kernels: in turn

=== a kernel that wants signatures runs a signed module, and says why it refuses others
--- s.stp
global n
probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) n++ }
--- job.sh
try() { spile-run "$@" -c 'load reads 1000' 2>&1 | sed 's/, or add --vm.*//'; }
spile_here() { SPILE_CACHE=/run/cache spile "$@" -e 'probe oneshot { println(module_name()) }'; }
cp -r cache /run
echo '- no rule'; try changed.ko
echo integrity >/sys/kernel/security/lockdown
echo '- lockdown'; try signed.ko; try unsigned.ko; try stranger.ko
echo 1 >/sys/module/module/parameters/sig_enforce
echo '- enforced'; try -R signed.ko; try stranger.ko; try changed.ko
spile_here; SYSTEMTAP_DIR=own spile_here --sign-module
mount -t tmpfs none "/lib/modules/$(uname -r)/build"; : >"/lib/modules/$(uname -r)/build/.config"
SPILE_CACHE=/run/cache spile --doctor | sed '/^$/q' | grep -A1 PROBLEM
$ export SYSTEMTAP_DIR=new; spile -p4 -m unsigned s.stp; spile -p4 --sign-module -m stranger s.stp
unsigned.ko
spile: made a signing key. For the kernel to trust it, run this and then reboot:
  sudo mokutil --import 'new/ssl/server/moks/{{[0-9a-f]+}}/signing_key.x509'
stranger.ko
$ stat -c %a new/ssl/server/moks/*/ new/ssl/server/moks/*/*.priv
700
600
$ key=own/ssl/server/moks/small/signing_key; mkdir -p ${key%/*} # small enough to replace any kernel's
> openssl req -x509 -nodes -newkey rsa:1024 -config /dev/null -subj /CN=t -keyout $key.priv -outform DER -out $key.x509 2>/dev/null
$ SYSTEMTAP_DIR=own spile -p4 --sign-module -m signed s.stp; sed 's/vfs_read/vfs_reed/' signed.ko >changed.ko
signed.ko
$ plain=$(spile -p4 -e 'probe oneshot { println(module_name()) }')
> mkdir cache; cp -r "$SPILE_CACHE"/tapset-*[0-9a-f] "${plain%/*}" cache
$ trusting-kernel own/ssl/server/moks/*/*.x509 vmlinux
$ spile-run --vm="$SYSTEMTAP_RELEASE" --vm-image vmlinux -c 'sh job.sh'
- no rule
ERROR: the kernel finds the module's signature wrong: the file has changed since it was signed, or the key is revoked; build it again with --sign-module
- lockdown
n=1000
ERROR: the kernel is in lockdown, and the module is not signed; build it with --sign-module
ERROR: the kernel is in lockdown, and does not know the key that signed the module; enrol its certificate with 'mokutil --import' and reboot
- enforced
WARNING: the module keeps the name signed, since another would break its signature
n=1000
ERROR: the kernel is in lockdown, and does not know the key that signed the module; enrol its certificate with 'mokutil --import' and reboot
ERROR: the kernel finds the module's signature wrong: the file has changed since it was signed, or the key is revoked; build it again with --sign-module
spile: error: the kernel is in lockdown, and loads only signed modules
  hint: add --sign-module, or add --vm to run in a throwaway guest
spile_signed_{{\d+_\w+}}
  PROBLEM  headers   there are none in /lib/modules/$RELEASE/build
                     run: apt-get install linux-headers-$RELEASE
  PROBLEM  BTF       the kernel was built without CONFIG_DEBUG_INFO_BTF
                     run: apt-get install linux-image-amd64 linux-headers-amd64
--
  PROBLEM  lockdown  the kernel is in lockdown, and loads only signed modules
                     run: spile --sign-module -e 'probe oneshot { }'  # makes a key and says how to enrol it

=== the forms of a key, and what is wrong with one
--- s.stp
probe oneshot { }
$ openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=mine -keyout key -out cert 2>/dev/null; cat key cert >both
$ mkdir -p d/ssl/server/moks/f; cp key d/ssl/server/moks/f/signing_key.priv; cp cert d/ssl/server/moks/f/signing_key.x509
$ for key in both key,cert d/ssl/server/moks/f; do /sbin/modinfo -F signer "./$(spile -p4 --sign-module=$key s.stp)"; done
mine
mine
mine
$ SYSTEMTAP_DIR=d SYSTEMTAP_SIGN=1 build s.stp; /sbin/modinfo -F signer ./s.ko
mine
$ spile -p4 --sign-module=key,none s.stp
spile: error: cannot read the signing certificate $PWD/none: No such file or directory
[1]
$ spile -p4 --sign-module=cert s.stp
spile: error: cannot sign the module with $PWD/cert; sign-file said:
...
  hint: --sign-module=KEY,CERTIFICATE takes a PEM key and its certificate; a passphrase goes in KBUILD_SIGN_PIN
[1]
$ run --sign-module s.stp
spile: error: --sign-module is for kernel modules, and --runtime=user makes none
[1]

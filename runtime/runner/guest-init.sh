#!/busybox sh
# shellcheck shell=dash
# SPDX-License-Identifier: GPL-2.0-or-later
# A guest's first program. It mounts the host's files read-only and hands over
# to spile-run. A failure here panics the guest, which shows this log.
set -e
b=/busybox

$b mkdir /dev /sys /root /scratch 2>/dev/null || true
$b mount -t devtmpfs dev /dev
for module in /module.*; do
	if [ -e "$module" ]; then
		$b insmod "$module"
	fi
done

runner=$($b cat /runner)
until set -- /dev/vport*p1 && [ -e "$1" ]; do
	$b usleep 1000
done

# The host may save the guest before it answers. QEMU cannot once the host's files are mounted.
exec 3<>"$1"
echo >&3
read -r _ <&3

shared=ro,trans=virtio,version=9p2000.L,msize=512000,cache=loose
$b mount -t 9p -o $shared root /root
$b mount -t proc proc /root/proc
$b mount -t sysfs sys /root/sys
$b mount -o move /dev /root/dev
$b mkdir /root/dev/pts /root/dev/shm
$b mount -t devpts pts /root/dev/pts
$b mount -t tmpfs shm /root/dev/shm
$b ln -s /proc/self/fd /root/dev/fd
$b ln -s fd/0 /root/dev/stdin
$b ln -s fd/1 /root/dev/stdout
$b ln -s fd/2 /root/dev/stderr
$b mount -t tracefs trace /root/sys/kernel/tracing || true
$b mount -t securityfs security /root/sys/kernel/security || true
$b ip link set lo up || true

# Programs expect to write here. The host's files show through, and stay as they are.
$b mount -t tmpfs scratch /scratch
for folder in /tmp /var/tmp /run; do
	if [ -d "/root$folder" ]; then
		$b mkdir -p "/scratch/work$folder"
		$b mkdir -p -m 1777 "/scratch/new$folder"
		$b mount -t overlay -o \
			"lowerdir=/root$folder,upperdir=/scratch/new$folder,workdir=/scratch/work$folder" \
			scratch "/root$folder"
	fi
done

if [ -e /own-system ]; then
	$b mkdir -p /root/run/host
	$b mount -t 9p -o $shared host /root/run/host
fi

exec $b switch_root /root "$runner" --guest <&3 3<&-

--check-tapset, --explain and --test on a kernel.

kernels: in turn

=== --explain says how each site attaches
--- a.stp
probe reads = kernel.function("no_such_read") !, kernel.function("vfs_read") !, syscall.read { }
$ spile -I a.stp --explain reads
reads: 1 site
  alias reads, at a.stp:1:1
    kernel.function("no_such_read")!: fails: no kernel function matches 'no_such_read'
    kernel.function("vfs_read")!: wins, with 1 site
      site kernel.function("vfs_read")!: ftrace, at the entry of vfs_read
    syscall.read: not tried, since an earlier point with ! resolved
$ spile --explain 'kernel.function("vfs_read").return, kernel.trace("sched_switch"), module("ext4").function("ext4_sync_file")'
kernel.function("vfs_read").return: 1 site
  site kernel.function("vfs_read").return: a return hook on vfs_read
kernel.trace("sched_switch"): 1 site
  site kernel.trace("sched:sched_switch"): a callback on the tracepoint sched_switch
module("ext4").function("ext4_sync_file"): 1 site
  site module("ext4").function("ext4_sync_file"): ftrace, at the entry of ext4_sync_file, while the module ext4 is loaded
$ spile --explain "process(\"$(command -v load)\").function(\"main\")" | sed "s|$(command -v load)|LOAD|g; s/0x[0-9a-f]*/N/"
process("LOAD").function("main"): 1 site
  site process("LOAD").function("main{{.*}}"): a uprobe at offset N of LOAD
$ spile --explain 'kernel.function("vfs_*")' | sed -n '$s/[0-9]\+/N/p'
  and N more sites, which -v lists
$ spile --explain 'kernel.mark("*sched_switch")' | sed 's/:[0-9]*:[0-9]*$//'
kernel.mark("*sched_switch"): 1 site
  binding kernel.mark("kernel_sched_switch").format("prev_pid %d next_pid %d prev_state %ld prev_prio %d next_prio %d"), at $SOURCE/tapset/linux/marker/bindings.stp
    kernel.trace("sched:sched_switch"): 1 site
      site kernel.mark("kernel_sched_switch").format("prev_pid %d next_pid %d prev_state %ld prev_prio %d next_prio %d"): a callback on the tracepoint sched_switch

=== --check-tapset has a column for each kernel
--- a.stp
probe reads = kernel.function("vfs_read") { size = $count; odd = $file->no_such_member }
probe gone = kernel.function("no_such_function") { }
function state(task) { return @cast(task, "task_struct")->__state }
function old_state(task) { return @cast(task, "task_struct")->state }
%( CONFIG_SPILE_TEST == "y" %? function only_there() { return 1 } %)
$ mkdir -p tree/include/config; echo "$SYSTEMTAP_RELEASE" >tree/include/config/kernel.release; echo CONFIG_SPILE_TEST=y >tree/.config
> spile --check-tapset a.stp -r "$SYSTEMTAP_RELEASE" -r ./tree 2>&1 | grep -vE '\||hint:|note:' | tr -s ' '
 $RELEASE ./tree
a.stp
 probe reads partial partial lacks odd
 probe gone FAILED FAILED
 function state(task) ok ok
 function old_state(task) FAILED FAILED
 function only_there() - ok

probe gone: FAILED
a.stp:2:30: error: no kernel function matches 'no_such_function'

function old_state(task): FAILED
a.stp:4:63: error: 'struct task_struct' has no member 'state'

$RELEASE: 1 ok, 1 partial, 2 failed
./tree: 2 ok, 1 partial, 2 failed
[1]

=== --doctor names what is missing, and the command that gets it
$ spile --doctor --vm | grep -c PROBLEM
0
[1]
$ mkdir bin; ln -s /bin/sh bin/busybox; PATH=$PWD/bin "$(command -v spile)" --doctor --vm | sed -n '/guest/,/^$/p' | grep -A1 PROBLEM | sed 's/sudo //'
  PROBLEM  compiler  {{.*gcc-\d+}} is not on the PATH
                     run: apt-get install gcc-{{\d+}}
  PROBLEM  linker    ld is not on the PATH
                     run: apt-get install binutils
  PROBLEM  make      make is not on the PATH
                     run: apt-get install make
--
  PROBLEM  QEMU      qemu-system-x86_64 is not on the PATH
                     run: apt-get install qemu-system-x86
  PROBLEM  busybox   there is no statically linked one on the PATH
                     run: apt-get install busybox-static
[1]
$ PATH=$PWD/bin "$(command -v spile)" --doctor -a arm64 --vm -r 9.9 | grep -o 'install .*' | LC_ALL=C sort -u
install binutils-aarch64-linux-gnu
install gcc libc6-dev
install gcc-aarch64-linux-gnu
install linux-headers-9.9
install linux-image-9.9
install linux-image-arm64 linux-headers-arm64
install make
install qemu-system-arm
[1]
$ mkdir -p root/boot; echo junk >root/boot/vmlinuz-9.9; spile --doctor --sysroot=root -r 9.9 | sed -n '1,5{s/sudo //;p}'
Linux 9.9, to build modules for
  PROBLEM  headers   there are none in root/lib/modules/9.9/build
                     run: apt-get install linux-headers-9.9
  PROBLEM  BTF       cannot read the types and symbols of Linux 9.9: root/boot/vmlinuz-9.9 is damaged, or is packed with none of xz, zstd, gzip and bzip2
                     run: apt-get install --reinstall linux-image-9.9
[1]

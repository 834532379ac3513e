The debug files of the kernel and its modules. cases/debug_files.t has those of programs.

=== without the kernel's debug file, the package is named, and another build or a damaged one is refused
--- s.stp
probe kernel.statement("vfs_read@*:*") { println(1) }
$ unset SPILE_IGNORE_KERNEL_DEBUGINFO; export SYSTEMTAP_DEBUGINFO_PATH=$PWD/store
> errors s.stp
> split-program p 1; install -D p.debug "store/boot/vmlinux-$SYSTEMTAP_RELEASE"
> errors s.stp | sed -E 's/[0-9a-f]{40}/ID/g'
> truncate -s 1000 store/boot/*; errors s.stp; spile -l 'kernel.function("vfs_read")'
s.stp:1:24: error: statements need DWARF, and there is none for the kernel
  hint: install the package linux-image-$RELEASE-dbg
s.stp:1:24: error: statements need DWARF, and there is none for the kernel
  hint: $PWD/store/boot/vmlinux-$RELEASE was found, but it is of another build (its build id is ID, not ID); install the package linux-image-$RELEASE-dbg, in the same version as the kernel's
spile: warning: $PWD/store/boot/vmlinux-$RELEASE is damaged: its table of sections goes past its 1000 bytes
s.stp:1:24: error: statements need DWARF, and there is none for the kernel
  hint: $PWD/store/boot/vmlinux-$RELEASE was found, but it is cut short or damaged: its table of sections goes past its 1000 bytes; install the package linux-image-$RELEASE-dbg, in the same version as the kernel's
spile: warning: $PWD/store/boot/vmlinux-$RELEASE is damaged: its table of sections goes past its 1000 bytes
kernel.function("vfs_read")

=== a debug file of the kernel that has dropped its code gives the same addresses as a whole one
--- k.c
int answer = 1;
void _stext(void) { }
$ unset SPILE_IGNORE_KERNEL_DEBUGINFO; export SYSTEMTAP_DEBUGINFO_PATH=$PWD
> spile -l 'kernel.function("vfs_read")' >/dev/null
> image=$(grep -la "Linux version $SYSTEMTAP_RELEASE" "$SPILE_CACHE"/kernel-*/vmlinux | head -1)
> gcc -g -nostdlib -static -fno-pie -mcmodel=kernel k.c -o vmlinux \
>   -Wl,-e0,-Ttext=0xffffffff81000000,--build-id=0x"$(cat "${image%/*}/build-id")"
> address() { spile -p3 -e 'probe begin { println(@var("answer")) }' | grep -o 'sp_kernel_address([^)]*)'; }
> address | tee whole; objcopy --only-keep-debug vmlinux; address | diff whole -
sp_kernel_address({{-?[0-9]+}}LL)

=== a stripped module's debug file, beside it and by build id
$ unset SPILE_IGNORE_KERNEL_DEBUGINFO; export SYSTEMTAP_DEBUGINFO_PATH=:$PWD/store
> module=$MODULES/lines.ko; strip -g "$module" -o m.ko
> files() { spile -v -l "module(\"$PWD/m.ko\").statement(\"lines_run@*:*\")" 2>&1 | grep -oE 'lines\.[ch]|(error|hint): .*' | uniq; }
> files
> objcopy --only-keep-debug "$module" m.ko.debug; files
> id=$(readelf -n m.ko | sed -n 's/.*Build ID: \(..\)/\1\//p'); install -D m.ko.debug "store/.build-id/$id.debug"
> rm m.ko.debug; files
error: statements need DWARF, and there is none for the module lines
hint: build $PWD/m.ko with -g, and do not strip it
lines.h
lines.h

=== a module that is cut short
$ head -c 4000 "$MODULES/lines.ko" >m.ko; spile -l 'module("./m.ko").function("*")'
spile: error: cannot read the module $PWD/m.ko: it is cut short or damaged: its table of sections goes past its 4000 bytes
[1]

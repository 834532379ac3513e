The stress cases' own guard.

kernels: in turn

=== a line that the kernel logs as a warning is seen
% echo '<4>a warning' >/dev/kmsg; echo '<6>news' >/dev/kmsg; kernel-warnings; dmesg -C
[{{.*}}] a warning

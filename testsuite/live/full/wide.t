needs: SPILE_FULL
The widest wildcards.

=== every function of the kernel, and every function of a large module, attaches
--- s.stp
global kernel, xfs
probe kernel.function("*").call { kernel++ }
probe module("xfs").function("*").call { xfs++ }
probe end { println(kernel > 1000, " ", xfs > 0) }
$ build s.stp -DSTP_NO_OVERLOAD
% modprobe xfs; spile-run -w s.ko -c 'modprobe -r xfs'
1 1

RPC over RDMA, on a real NFS mount over software RDMA. "make check-rdma" runs it.
needs: SPILE_RDMA

=== the tapset and the tool agree with the kernel's own record, from before the module is loaded
--- s.stp
probe rpcrdma.post_recv { printf("post_recv %d %d\n", cq_id, completion_id) }
probe rpcrdma.wc_receive { printf("wc_receive %d %d %s %d\n", cq_id, completion_id, str_replace(status_name, "IB_WC_", ""), byte_len) }
probe rpcrdma.reply { printf("reply %08x %08x %08x %d\n", task_id, client_id, xid, credits); assert(latency > 0 && latency < 60000000000) }
$ build s.stp; spile -p4 -m tool --example rpcrdma >/dev/null
% spile-run tool.ko -o report -c 'spile-run s.ko -o seen -c nfs-over-rdma'
% sed -nE 's/.*xprtrdma_(post_recv): cq.id=([0-9]+) cid=/\1 \2 /p
>   s/.*xprtrdma_(wc_receive): cq.id=([0-9]+) cid=([0-9]+) status=(\w+) .* received=/\1 \2 \3 \4 /p
>   s/.*xprtrdma_(reply): task:(\w+)@(\w+) xid=0x(\w+) credits=/\1 \2 \3 \4 /p' truth | sort >expected
> cut -d' ' -f1 expected | uniq; sort seen | diff expected -
post_recv
reply
wc_receive
% grep -c "^10.98.0.1:20049: $(grep -c ^reply expected) replies, credits from [1-9]" report; grep -c ^IB_WC_SUCCESS report
1
1

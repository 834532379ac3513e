Functions, tracepoints and types in the kernel's loadable modules.

=== listing
$ spile -L 'module("dummy").function("dummy_x*")'; spile -l 'module("rpcrdma").trace("xprtrdma_reply*")'
module("dummy").function("dummy_xmit") $skb:struct sk_buff* $dev:struct net_device*
module("rpcrdma").trace("rpcrdma:xprtrdma_reply")
module("rpcrdma").trace("rpcrdma:xprtrdma_reply_hdr_err")
module("rpcrdma").trace("rpcrdma:xprtrdma_reply_rqst_err")
module("rpcrdma").trace("rpcrdma:xprtrdma_reply_short_err")
module("rpcrdma").trace("rpcrdma:xprtrdma_reply_vers_err")
$ spile -L 'kernel.trace("rpcrdma:xprtrdma_reply_vers_err")'; spile -l 'kernel.trace("xprtrdma_reply")'; spile -l 'kernel.trace("rpcrdma:*")' | awk 'END { print (NR > 50) }'
kernel.trace("rpcrdma:xprtrdma_reply_vers_err") $rep:struct rpcrdma_rep const*
kernel.trace("rpcrdma:xprtrdma_reply")
1
$ spile -L 'rpcrdma.**' | sed 's/ \$.*//'
rpcrdma.post_recv cq_id:long completion_id:long
rpcrdma.reply xid:long credits:long task_id:long client_id:long transport:string latency:long
rpcrdma.reply_error.hdr reason:string xid:long version:long procedure:long transport:string
rpcrdma.reply_error.rqst reason:string xid:long version:long procedure:long transport:string
rpcrdma.reply_error.short reason:string xid:long version:long procedure:long transport:string
rpcrdma.reply_error.vers reason:string xid:long version:long procedure:long transport:string
rpcrdma.wc_receive cq_id:long completion_id:long status:long status_name:string byte_len:long vendor_err:long

=== mistakes
$ errors -e 'probe module("dumy").function("a"), module("dummy").function("dummy_xmt"), module("dummy").function("dummy_init_module") { }'
<input>:1:14: error: no module matches 'dumy'
  hint: did you mean 'dummy'?
<input>:1:62: error: no module function matches 'dummy_xmt'
  hint: did you mean 'dummy_xmit'? If not, it may be in another module, or be always inlined; to find inlined copies, install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:101: error: 'dummy_init_module' runs only during boot, and its code is freed afterwards
[1]
$ errors -e 'probe module("dummy").trace("a") { }'
<input>:1:29: error: no tracepoint matches 'a'
  hint: list tracepoints with -l 'kernel.trace("*")'
[1]
$ objcopy --strip-debug $FIXTURE bare.ko && errors -e 'probe module("./bare.ko").function("calls") { println($count) }'
<input>:1:{{\d+}}: error: there is no $count at module("spile_fixture").function("calls")
  hint: the module of calls was built without BTF; build $PWD/bare.ko with -g, and do not strip it
[1]

=== probes follow a module as it comes and goes
--- s.stp
global made, results
probe module("dummy").function("dummy_dev_init") { made[pp(), kernel_string($dev->name)]++ }
probe module("dummy").function("dummy_*").return { if (ppfunc() == "dummy_dev_init") results[$$result, modname(@entry(addr()))]++ }
--- cycle
for i in 1 2 3; do modprobe dummy numdummies=2; rmmod dummy; done
$ build s.stp -w
% spile-run s.ko -c 'sh cycle'
made["module("dummy").function("dummy_dev_init")","dummy0"]=3
made["module("dummy").function("dummy_dev_init")","dummy1"]=3
results["0","dummy"]=6

=== a module's tracepoints and types, whether it is loaded before or after
--- s.stp
probe kernel.trace("sunrpc:rpc_task_begin") { }
probe kernel.trace("9p:9p_client_req") { if (pid() == target() && !done++) println(pp(), " ", @enumname($clnt->status), " ", @cast($clnt, "p9_client")->msize > 0) }
probe begin { println(&@cast(0, "rpcrdma_rep", "kernel:rpcrdma")->rr_xid > 0) }
global done
$ build s.stp
% spile-run s.ko -c 'sh -c "modprobe sunrpc; rmmod sunrpc; exec cat /etc/issue.net >/dev/null"'
1
kernel.trace("9p:9p_client_req") Connected 1

=== a probe in a module, beside one that needs the tables of programs
--- s.stp
probe module(@1).function("calls") { println(usymname(uaddr()) != "") }
$ build s.stp "$FIXTURE"
% spile-run s.ko -c 'load calls 1'
1

The ipmib, tcpmib and linuxmib probes.
kernels: in turn

=== each counts as the kernel does
--- s.stp
probe ipmib.* { assert(key == ipmib_filter_key(skb, op, SourceIsLocal) && op == 1) }
probe tcpmib.{ActiveOpens,PassiveOpens,CurrEstab,EstabResets,InSegs,OutSegs,OutRsts,RetransSegs} {
  assert(key == tcpmib_filter_key(sk, op) && op)
}
probe tcpmib.AttemptFails { assert(state == (tcpmib_local_port(sk) == 4020 ? 3 : 2)) }
probe linuxmib.* { assert(key == linuxmib_filter_key(sk, op) && op == 1 && tcpmib_local_port(sk)) }
@define show(name, counter) %( printf("script %s %d\n", @name, @counter[1]) %)
probe kernel.function("netstat_seq_show") {
  @show("Ip.InReceives", InReceives); @show("Ip.InAddrErrors", InAddrErrors); @show("IpExt.InNoRoutes", InNoRoutes)
  @show("Ip.InUnknownProtos", InUnknownProtos); @show("Ip.InDiscards", InDiscards); @show("Ip.ForwDatagrams", ForwDatagrams)
  @show("Ip.OutRequests", OutRequests); @show("Ip.FragOKs", FragOKs); @show("Ip.FragFails", FragFails)
  @show("Ip.ReasmReqds", ReasmReqds); @show("Ip.ReasmTimeout", ReasmTimeout)
  @show("Tcp.ActiveOpens", ActiveOpens); @show("Tcp.PassiveOpens", PassiveOpens); @show("Tcp.AttemptFails", AttemptFails)
  @show("Tcp.CurrEstab", CurrEstab); @show("Tcp.EstabResets", EstabResets); @show("Tcp.InSegs", InSegs)
  @show("Tcp.OutSegs", OutSegs); @show("Tcp.OutRsts", OutRsts); @show("Tcp.RetransSegs", RetransSegs)
  @show("TcpExt.DelayedACKs", DelayedACKs); @show("TcpExt.ListenDrops", ListenDrops)
  @show("TcpExt.ListenOverflows", ListenOverflows); @show("TcpExt.TCPMemoryPressures", TCPMemoryPressures)
}
--- compare.awk
NR == FNR { kernel[$1] = $2; next }
!seen[$2]++ { print $2, $3 != kernel[$2] ? $3 " against " kernel[$2] : $3 ? "agrees" : "is 0" }
$ build s.stp
% modprobe veth; spile-run s.ko -o script -c 'net_counters >kernel'; awk -f compare.awk kernel script
Ip.InReceives agrees
Ip.InAddrErrors agrees
IpExt.InNoRoutes agrees
Ip.InUnknownProtos agrees
Ip.InDiscards is 0
Ip.ForwDatagrams agrees
Ip.OutRequests agrees
Ip.FragOKs agrees
Ip.FragFails agrees
Ip.ReasmReqds agrees
Ip.ReasmTimeout agrees
Tcp.ActiveOpens agrees
Tcp.PassiveOpens agrees
Tcp.AttemptFails agrees
Tcp.CurrEstab agrees
Tcp.EstabResets agrees
Tcp.InSegs agrees
Tcp.OutSegs agrees
Tcp.OutRsts agrees
Tcp.RetransSegs agrees
TcpExt.DelayedACKs agrees
TcpExt.ListenDrops agrees
TcpExt.ListenOverflows agrees
TcpExt.TCPMemoryPressures agrees

=== a script's own filters choose the keys
--- s.stp
function ipmib_filter_key:long(skb:long, op:long, SourceIsLocal:long) {
  return ipmib_get_proto(skb) == 17 ? ipmib_tcp_local_port(skb, SourceIsLocal) : 0
}
function tcpmib_filter_key:long(sk:long, op:long) { return op > 0 ? tcpmib_local_port(sk) : 0 }
probe ipmib.{InReceives,OutRequests}, tcpmib.{ActiveOpens,PassiveOpens} { }
probe tcpmib.CurrEstab { if (op < 0) { assert(!key); left++ } }
global left
@define show(counter) %( foreach (key+ in @counter) printf("%d:%d ", key, @counter[key]); println("") %)
probe end { @show(InReceives); @show(OutRequests); @show(ActiveOpens); @show(PassiveOpens); @show(CurrEstab) }
$ build s.stp
% spile-run s.ko -c 'net_sockets inet'
5000:2 
5001:2 
4001:2 
4000:2 
4000:2 4001:2 
left=4

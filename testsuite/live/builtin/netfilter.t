netfilter hooks.
kernels: in turn

=== netfilter points
--- bad.stp
probe netfilter.pf("NFPROTO_IPV5").hook("NF_INET_LOCAL_IN") { }
probe netfilter.pf("NFPROTO_ARP").hook("NF_INET_LOCAL_IN") { }
probe netfilter.pf("2").hook("5") { }
probe netfilter.hook("NF_BR_LOCAL_IN").pf("NFPROTO_BRIDGE").priority("4294967296") { }
probe netfilter.hook("NF_IP6_LOCAL_IN").pf("NFPROTO_IPV6").priority("NF_IP6_PRI_MANGEL") { }
probe netfilter.hook("NF_IP_LOCAL_IN").pf("NFPROTO_IPV4") { $verdict = 0 }
$ spile -L 'netfilter.pf("NFPROTO_ARP").hook("NF_ARP_IN")'
netfilter.pf("NFPROTO_ARP").hook("NF_ARP_IN") $hooknum:long $skb:struct sk_buff* $in:struct net_device* $out:struct net_device* $verdict:long
$ errors bad.stp
bad.stp:1:20: error: 'NFPROTO_IPV5' is not a netfilter protocol family here
  hint: did you mean 'NFPROTO_IPV4'?
bad.stp:2:40: error: 'NF_INET_LOCAL_IN' is not a netfilter hook here
  hint: write one of NF_ARP_IN, NF_ARP_OUT, NF_ARP_FORWARD
bad.stp:3:30: error: '5' is not a netfilter hook here
  hint: write one of NF_INET_PRE_ROUTING, NF_INET_LOCAL_IN, NF_INET_FORWARD, NF_INET_LOCAL_OUT, NF_INET_POST_ROUTING
bad.stp:4:70: error: '4294967296' is not a netfilter priority here
  hint: write a 32-bit number, or one of NF_IP_PRI_FIRST, NF_IP_PRI_RAW_BEFORE_DEFRAG, NF_IP_PRI_CONNTRACK_DEFRAG, NF_IP_PRI_RAW, NF_IP_PRI_SELINUX_FIRST, NF_IP_PRI_CONNTRACK, NF_IP_PRI_MANGLE, NF_IP_PRI_NAT_DST, NF_IP_PRI_FILTER, NF_IP_PRI_SECURITY, NF_IP_PRI_NAT_SRC, NF_IP_PRI_SELINUX_LAST, NF_IP_PRI_CONNTRACK_HELPER, NF_IP_PRI_CONNTRACK_CONFIRM, NF_IP_PRI_LAST
bad.stp:5:69: error: 'NF_IP6_PRI_MANGEL' is not a netfilter priority here
  hint: did you mean 'NF_IP6_PRI_MANGLE'?
bad.stp:6:61: error: writing to the traced program needs guru mode
  hint: pass -g, if you accept that it can crash the machine
[1]
$ errors -g -e 'probe netfilter.hook("NF_IP_LOCAL_IN").pf("NFPROTO_IPV4") { $skb = 0 }'
<input>:1:66: error: this value is a copy, so writing it would change nothing
  hint: write through a pointer instead
[1]

=== hooks of each protocol, their order and their verdicts
--- s.stp
global seen
function device:string(dev:long) { return dev ? kernel_string(@cast(dev, "net_device")->name) : "-" }
function show(what:string) { printf("%s hook=%d in=%s out=%s len=%d\n", what, $hooknum, device($in), device($out), $skb->len) }
function payload:long() { return $skb->len - ($skb->protocol == htons(0x800) ? 28 : 48) }
probe netfilter.hook("NF_INET_LOCAL_OUT").pf("NFPROTO_IPV4").priority("NF_IP_PRI_LAST") { if (payload() == 3) show("last") }
probe netfilter.hook("NF_INET_LOCAL_OUT").pf("NFPROTO_IPV4") { if (payload() == 3) show("first of two") }
probe netfilter.pf("NFPROTO_IPV4").hook("NF_IP_LOCAL_OUT") { if (payload() == 3) show("second of two") }
probe netfilter.pf("NFPROTO_IPV4").hook("NF_INET_LOCAL_OUT").priority("-1") { if (payload() == 3) show("early") }
probe netfilter.pf("NFPROTO_IPV4").hook("NF_INET_PRE_ROUTING") {
	if (payload() == 4) $verdict = 0
	if (payload() == 5) $verdict = 5
	if (payload() == 6) $verdict = 4
}
probe netfilter.pf("NFPROTO_IPV4").hook("NF_INET_LOCAL_IN") { if (payload() < 10) show("arrived") }
probe netfilter.pf("NFPROTO_IPV6").hook("NF_IP6_LOCAL_IN") { if (payload() == 3) show("ipv6") }
probe netfilter.pf("NFPROTO_ARP").hook("NF_ARP_OUT") { if (!seen["arp"]++) show("arp") }
probe netfilter.pf("NFPROTO_BRIDGE").hook("NF_BR_LOCAL_OUT") { if ($skb->protocol == htons(0x806) && !seen["bridge"]++) show("bridge") }
--- job
for text in abc abcd abcde abcdef; do printf $text >/dev/udp/127.0.0.1/9; done
printf abc >/dev/udp/::1/9
printf 'to a neighbour' >/dev/udp/192.0.2.2/9
--- net
set -e
ip link set lo up
ip link add br0 type bridge
ip link add port0 master br0 up type dummy
ip address add 192.0.2.1/24 dev br0
ip link set br0 up
until ip link show br0 | grep -q 'state UP'; do sleep 0.1; done
spile-run s.ko -c 'taskset 1 bash job'
$ build s.stp -g -DMAXERRORS=1
% modprobe bridge; modprobe dummy numdummies=0; unshare -n sh net; rmmod dummy
early hook=3 in=- out=lo len=31
first of two hook=3 in=- out=lo len=31
second of two hook=3 in=- out=lo len=31
last hook=3 in=- out=lo len=31
arrived hook=1 in=lo out=- len=31
arrived hook=1 in=lo out=- len=33
ERROR: 4 is not a verdict that this kernel takes
  in s.stp:9:7
    9 | probe netfilter.pf("NFPROTO_IPV4").hook("NF_INET_PRE_ROUTING") {
      |       ^~~~~~~~~
  hint: use 0 to drop, 1 to accept, 2 to steal or 3 to queue
arrived hook=1 in=lo out=- len=34
ipv6 hook=1 in=lo out=- len=51
arp hook=1 in=- out=br0 len=42
bridge hook=3 in=- out=port0 len=28

The netdev and netfilter probes.
kernels: in turn

=== a device's settings and packets
--- links
link add one address 2:0:0:0:0:1 type veth peer two
link set one mtu 1400
link set one address 2:0:0:0:0:ab
link set one promisc on
link set one allmulticast on
link set one multicast off
link set one promisc off
link set one addrgenmode none up
link set one down
link delete one
--- s.stp
@define mine %( if (dev_name != "one") next %)
probe netdev.{register,unregister,open,close} { if (dev_name =~ "^(one|two)$") printdln(" ", pn(), dev_name) }
probe netdev.change_mtu { @mine; printdln(" ", pn(), old_mtu, new_mtu) }
probe netdev.change_mac { @mine; printdln(" ", pn(), mac_len, old_mac, new_mac) }
probe netdev.set_promiscuity { @mine; printdln(" ", pn(), inc, enable, disable) }
probe netdev.change_rx_flag { @mine; printf("%s %#x\n", pn(), flags) }
probe netdev.get_stats { @mine; asked = 1 }
probe netdev.ioctl { if (execname() == "net_sockets") printf("%s %#x %s\n", pn(), cmd, arg) }
probe netdev.{transmit,hard_transmit,receive} {
  if (protocol == htons(0x800) && ipmib_get_proto($skb) == 17) printdln(" ", pn(), dev_name, length, truesize > length)
}
probe netdev.rx {
  if (protocol == htons(0x800) && ipmib_get_proto($skb) == 17) printdln(" ", pn(), dev_name, get_netdev_name(netdev))
}
probe net.rx.exit {
  if (device == "plain") printdln(" ", pn(), net_rx_device(0), net_rx_latency(0) > 0)
}
global asked
$ build s.stp
% modprobe -a veth tun; unshare -n spile-run s.ko -c 'ip -batch links; traffic plain 1; net_sockets lo; traffic loopback 1'
netdev.register two
netdev.register one
netdev.change_mtu 1500 1400
netdev.change_mac 6 02:00:00:00:00:01 02:00:00:00:00:ab
netdev.set_promiscuity 1 1 0
netdev.change_rx_flag 0x100
netdev.change_rx_flag 0x200
netdev.change_rx_flag 0x1000
netdev.set_promiscuity -1 0 1
netdev.change_rx_flag 0x100
netdev.open one
netdev.close one
netdev.unregister one
netdev.unregister two
netdev.receive plain 28 1
net.rx.exit plain 1
netdev.ioctl 0x8914 lo
netdev.transmit lo 42 1
netdev.hard_transmit lo 42 1
netdev.rx lo lo
netdev.receive lo 28 1
asked=1

=== packets at each hook
--- s.stp
function brief(address) { return str_replace(address, "0000:", "") }
@define devices %( sprintf("%s %s [%s>%s] %d", pn(), pf, indev_name, outdev_name, length) %)
probe netfilter.ip.* {
  if (protocol != ipproto_tcp && protocol != ipproto_udp || dport == 9 || sport == 7001) next
  printdln(" ", @devices, family, protocol, brief(saddr), sport, brief(daddr), dport,
           sprint(urg, ack, psh, rst, syn, fin), tcphdr ? udphdr - iphdr : -1)
}
probe netfilter.ipv4.local_out, netfilter.ipv6.local_out {
  if (sport != 7000) next
  printdln(" ", " ", $skb->data_len, substr(data_hex, 2 * length - 18, 99), strlen(data_hex) == 2 * length,
           substr(data_str, strlen(data_str) - 14, 99))
}
probe netfilter.ipv4.local_out {
  if (dport != 7002) next
  printdln(" ", length, strlen(data_hex), substr(data_hex, strlen(data_hex) - 4, 4),
           strlen(data_str) <= 511, substr(data_str, strlen(data_str) - 12, 12))
}
probe netfilter.ipv4.local_in {
  if (protocol != ipproto_tcp) next
  printdln(" ", " ", data_hex, data_str)
  printdln(" ", " ", nf_drop, nf_accept, nf_stolen, nf_queue, nf_repeat, nf_stop)
  printf("  %x:%d %x:%d\n", ipmib_local_addr($skb, 0), ipmib_tcp_local_port($skb, 0),
         ipmib_remote_addr($skb, 0), ipmib_tcp_remote_port($skb, 0))
}
probe netfilter.arp.* {
  if (indev_name =~ "st$") next
  printdln(" ", @devices, family, ar_hrd, ar_pro, ar_hln, ar_pln, ar_op, ar_data - arphdr, ar_sha, ar_sip, ar_tha, ar_tip)
}
probe netfilter.bridge.* {
  if ($skb->protocol == htons(0x86dd)) next
  printdln(" ", @devices, protocol, br_cost, br_mac)
}
probe netfilter.bridge.forward {
  if (protocol != llcproto_stp) next
  printdln(" ", " ", get_netdev_name(indev), indev_mac_len, in_mac, get_netdev_name(outdev), outdev_mac_len, out_mac)
  printf("  %.3M %d %d %d %d %d %x %s %x %x %d %d %d %d\n", llcpdu, brhdr - llcpdu, br_prid, br_vid, br_type, br_flags,
         ntohll(br_rid), br_rmac, ntohll(br_bid), br_poid, br_msg / 256, br_max / 256, br_htime / 256, br_fd / 256)
}
$ build s.stp
% modprobe -a veth bridge br_netfilter; unshare -n spile-run s.ko -c net_packets; rmmod br_netfilter
netfilter.ip.pre_routing ipv4 [near>] 44 2 6 10.0.0.2 7000 10.0.0.1 7001 101010 24
netfilter.ip.local_in ipv4 [near>] 44 2 6 10.0.0.2 7000 10.0.0.1 7001 101010 24
  4600002c0000000009069ac90a0000020a000001010101001b581b590000000000000000502a000000000000 "F\0\0,\0\0\0\0\t\006\232\311\n\0\0\002\n\0\0\001\001\001\001\0\033X\033Y\0\0\0\0\0\0\0\0P*\0\0\0\0\0\0"
  0 1 2 3 4 5
  a000001:7001 a000002:7000
netfilter.ip.pre_routing ipv4 [near>] 30 2 17 10.0.0.2 7000 10.0.1.1 7001 000000 20
netfilter.ip.forward ipv4 [near>near] 30 2 17 10.0.0.2 7000 10.0.1.1 7001 000000 20
netfilter.ip.post_routing ipv4 [near>near] 30 2 17 10.0.0.2 7000 10.0.1.1 7001 000000 20
netfilter.ip.pre_routing ipv4 [near>] 30 2 17 10.0.0.2 0 10.0.0.1 0 000000 -1
netfilter.ip.pre_routing ipv6 [near>] 68 10 6 fd00:0002 7000 fd00:0001 7001 010101 48
netfilter.ip.local_in ipv6 [near>] 68 10 6 fd00:0002 7000 fd00:0001 7001 010101 48
netfilter.ip.pre_routing ipv6 [near>] 50 10 17 fd00:0002 7000 fd00:0002 7001 000000 40
netfilter.ip.forward ipv6 [near>near] 50 10 17 fd00:0002 7000 fd00:0002 7001 000000 40
netfilter.ip.post_routing ipv6 [near>near] 50 10 17 fd00:0002 7000 fd00:0002 7001 000000 40
netfilter.ip.local_out ipv4 [>near] 37 2 17 10.0.0.1 7000 10.0.0.2 7001 000000 20
  6 696e2070616765730a 1 _in ""pages\n"
netfilter.ip.post_routing ipv4 [>near] 37 2 17 10.0.0.1 7000 10.0.0.2 7001 000000 20
netfilter.ip.local_out ipv6 [>near] 57 10 17 fd00:0001 7000 fd00:0002 7001 000000 40
  6 696e2070616765730a 1 ]in ""pages\n"
netfilter.ip.post_routing ipv6 [>near] 57 10 17 fd00:0001 7000 fd00:0002 7001 000000 40
108 216 617a 1 a""aaaaaaaz"
1028 510 6161 1 {{.*}}"...
netfilter.bridge.pre_routing bridge [left>] 28 0 0 
netfilter.arp.forward arp [left>right] 28 0 1 2048 6 4 1 8 02:00:00:00:00:02 10.0.3.2 00:00:00:00:00:00 10.0.3.1
netfilter.bridge.post_routing bridge [>right] 28 0 0 
netfilter.bridge.local_in bridge [left>] 28 0 0 
netfilter.arp.in arp [span>] 28 0 1 2048 6 4 1 8 02:00:00:00:00:02 10.0.3.2 00:00:00:00:00:00 10.0.3.1
netfilter.arp.out arp [>span] 42 0 1 2048 6 4 2 8 02:00:00:00:00:03 10.0.3.1 02:00:00:00:00:02 10.0.3.2
netfilter.bridge.local_out bridge [>left] 28 0 0 
netfilter.bridge.post_routing bridge [>left] 28 0 0 
netfilter.bridge.pre_routing bridge [left>] 38 66 258 02:00:00:00:00:0b
netfilter.bridge.forward bridge [left>right] 38 66 258 02:00:00:00:00:0b
  left 6 02:00:00:00:00:04 right 6 02:00:00:00:00:05
  424203 3 0 0 0 1 100102000000000a 02:00:00:00:00:0a 200202000000000b 8003 1 20 2 15
netfilter.bridge.post_routing bridge [>right] 38 66 258 02:00:00:00:00:0b
netfilter.bridge.local_in bridge [left>] 38 66 258 02:00:00:00:00:0b

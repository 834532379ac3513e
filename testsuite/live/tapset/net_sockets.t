The socket, tcp and udp probes, and the functions of a struct sock.
kernels: in turn

=== each way to send and receive fires its own probes, and the general ones once
--- s.stp
@define mine %( if (pid() != target() || execname() != "net_sockets") next; assert(name == pn()) %)
@define kind %( assert(sprintd(" ", family, type, protocol, state, flags & 4) == "1 5 0 3 0") %)
probe socket.{sendmsg,recvmsg,read_iter,write_iter,readv,writev,aio_read,aio_write} {
  @mine; @kind; sizes[name] .= sprintf(" %d", size)
}
probe socket.{send,receive}, socket.{sendmsg,recvmsg,read_iter,write_iter,readv,writev,aio_read,aio_write}.return {
  @mine; @kind; sizes[name] .= sprintf(" %d", size); assert(success == (size >= 0))
}
probe socket.create { @mine; printdln(" ", name, family, type, protocol, requester) }
probe socket.create.return { @mine; printdln(" ", name, family, type, protocol, requester, err, success) }
probe socket.close { @mine; printdln(" ", name, family, type, protocol, state, flags) }
probe socket.close.return { @mine; println(name) }
global sizes
probe end { foreach (name+ in sizes) println(name, sizes[name]) }
$ build s.stp
% spile-run s.ko -c 'net_sockets calls'
socket.create 1 5 0 0
socket.create.return 1 5 0 0 0 1
socket.create 1 5 0 0
socket.create.return 1 5 0 0 0 1
socket.close 1 5 0 3 0
socket.close.return
socket.close 1 5 0 3 0
socket.close.return
socket.create 2 1 17 0
socket.close 0 1 0 1 0
socket.close.return
socket.create.return 2 1 17 0 -93 0
socket.aio_read 45
socket.aio_read.return 15
socket.aio_write 15
socket.aio_write.return 15
socket.read_iter 41 42 45
socket.read_iter.return 11 12 15
socket.readv 42
socket.readv.return 12
socket.receive 11 12 13 14 15 -11
socket.recvmsg 41 42 43 44 45 46
socket.recvmsg.return 11 12 13 14 15 -11
socket.send 11 12 13 14 15 -32
socket.sendmsg 11 12 13 14 15 17
socket.sendmsg.return 11 12 13 14 15 -32
socket.write_iter 11 12 15
socket.write_iter.return 11 12 15
socket.writev 12
socket.writev.return 12

=== TCP and UDP, over IPv4, IPv6 and IPv4 in an IPv6 socket
--- s.stp
@define mine %( if (execname() != "net_sockets") next %)
function brief(address) { return str_replace(address, "0000:", "") }
@define ends %( sprintf("%d %s:%d %s:%d", family, brief(saddr), sport, brief(daddr), dport) %)
probe tcp.sendmsg {
  @mine
  printdln(" ", name, size, family, tcp_sockstate_str(tcp_ts_get_info_state(sock)), tcpmib_get_state(sock),
           inet_get_local_port(sock), brief(inet_get_ip_source(sock)))
  if (size == 1) next
  printf("  %x:%d %x:%d\n", tcpmib_local_addr(sock), tcpmib_local_port(sock), tcpmib_remote_addr(sock), tcpmib_remote_port(sock))
  printdln(" ", " ", tcp_get_info_snd_cwnd(sock), tcp_ts_get_info_snd_ssthresh(sock), tcp_ts_get_info_rcv_mss(sock),
           tcp_get_info_rto(sock) >= 200000 && tcp_get_info_rto(sock) <= 120000000)
}
probe {tcp,udp}.sendmsg.return { @mine; printdln(" ", name, "=", size) }
probe {tcp,udp}.recvmsg, udp.sendmsg { @mine; printdln(" ", name, size, @ends); assert(sock == $sk) }
probe udp.sendmsg { @mine; printf("  %x %x\n", tcpmib_local_addr(sock), tcpmib_remote_addr(sock)) }
probe {tcp,udp}.recvmsg.return { @mine; printdln(" ", name, "=", size, @ends) }
probe {tcp,udp}.disconnect { @mine; printdln(" ", name, flags, @ends); assert(sock == $sk) }
probe tcp.disconnect.return { @mine; printdln(" ", name, "=", ret) }
probe udp.disconnect.return { @mine; printdln(" ", name, "=", ret, @ends) }
probe tcp.setsockopt { @mine; printd(" ", name, family, level, optname, optstr, optlen); assert(sock == $sk) }
probe tcp.setsockopt.return { @mine; println(" = ", ret) }
global segments, by_family
probe tcp.{ipv4,ipv6}.setsockopt, tcp.{ipv4,ipv6}.setsockopt.return { @mine; by_family[pn(), name]++ }
probe tcp.receive {
  if (sport != 4000 && dport != 4000) next
  segments[sprintd(" ", name, protocol, @ends, sprint(urg, ack, psh, rst, syn, fin))] = 1
  assert(tcphdr - iphdr == (family == AF_INET() ? 20 : 40))
}
probe end {
  foreach ([point+, name] in by_family) printdln(" ", point, name, by_family[point, name])
  // How many bare acknowledgements there are depends on timers.
  foreach (segment+ in segments) if (segment !~ "010000$") println(segment)
}
$ build s.stp
% spile-run s.ko -c 'net_sockets inet'
tcp.ipv4.setsockopt 2 6 1 TCP_NODELAY 4 = 0
tcp.ipv4.setsockopt 2 0 2 UNDEF_SOCKOPT(2) 4 = 0
tcp.ipv4.setsockopt 2 6 2 TCP_MAXSEG 1 = -22
tcp.sendmsg 21 2 TCP_ESTABLISHED 1 4001 127.0.0.2
  7f000003:4001 7f000002:4000
  10 2147483647 536 1
tcp.sendmsg = 21
tcp.recvmsg 51 2 127.0.0.2:4000 127.0.0.3:4001
tcp.recvmsg = 21 2 127.0.0.2:4000 127.0.0.3:4001
tcp.sendmsg 1 2 TCP_ESTABLISHED 1 4001 127.0.0.2
tcp.sendmsg = 1
tcp.recvmsg 52 2 127.0.0.2:4000 127.0.0.3:4001
tcp.recvmsg = 0 2 127.0.0.2:4000 127.0.0.3:4001
tcp.disconnect 2 2 127.0.0.2:4000 127.0.0.3:4001
tcp.disconnect = 0
tcp.ipv6.setsockopt 10 6 1 TCP_NODELAY 4 = 0
tcp.ipv6.setsockopt 10 41 16 IPV6_UNICAST_HOPS 4 = 0
tcp.ipv6.setsockopt 10 6 2 TCP_MAXSEG 1 = -22
tcp.sendmsg 21 10 TCP_ESTABLISHED 1 4001 0001
  0:4001 0:4000
  10 2147483647 536 1
tcp.sendmsg = 21
tcp.recvmsg 51 10 0001:4000 0001:4001
tcp.recvmsg = 21 10 0001:4000 0001:4001
tcp.sendmsg 1 10 TCP_ESTABLISHED 1 4001 0001
tcp.sendmsg = 1
tcp.recvmsg 52 10 0001:4000 0001:4001
tcp.recvmsg = 0 10 0001:4000 0001:4001
tcp.disconnect 2 10 0001:4000 0001:4001
tcp.disconnect = 0
udp.sendmsg 31 2 127.0.0.3:5001 127.0.0.2:5000
  7f000003 7f000002
udp.sendmsg = 31
udp.recvmsg 61 2 127.0.0.2:5000 127.0.0.3:5001
udp.recvmsg = 31 2 127.0.0.2:5000 127.0.0.3:5001
udp.disconnect 2 2 127.0.0.3:5001 127.0.0.2:5000
udp.disconnect = 0 2 127.0.0.3:5001 0.0.0.0:0
udp.sendmsg 31 10 0001:5001 0001:5000
  0 0
udp.sendmsg = 31
udp.recvmsg 61 10 0001:5000 0001:5001
udp.recvmsg = 31 10 0001:5000 0001:5001
udp.disconnect 2 10 0001:5001 0001:5000
udp.disconnect = 0 10 0001:5001 0001:0
udp.sendmsg 31 10 ffff:7f00:0003:5001 ffff:7f00:0002:5000
  7f000003 7f000002
udp.sendmsg = 31
udp.recvmsg 61 10 ffff:7f00:0002:5000 ffff:7f00:0003:5001
udp.recvmsg = 31 10 ffff:7f00:0002:5000 ffff:7f00:0003:5001
udp.disconnect 2 10 ffff:7f00:0003:5001 ffff:7f00:0002:5000
udp.disconnect = 0 10 ffff:7f00:0003:5001 ffff:7f00:0002:0
tcp.ipv4.setsockopt tcp.ipv4.setsockopt 3
tcp.ipv4.setsockopt.return tcp.ipv4.setsockopt 3
tcp.ipv6.setsockopt tcp.ipv6.setsockopt 3
tcp.ipv6.setsockopt.return tcp.ipv6.setsockopt 3
tcp.ipv4.receive 6 2 127.0.0.2:4000 127.0.0.3:4001 010010
tcp.ipv4.receive 6 2 127.0.0.2:4000 127.0.0.3:4001 010100
tcp.ipv4.receive 6 2 127.0.0.3:4001 127.0.0.2:4000 000010
tcp.ipv4.receive 6 2 127.0.0.3:4001 127.0.0.2:4000 010001
tcp.ipv4.receive 6 2 127.0.0.3:4001 127.0.0.2:4000 011000
tcp.ipv4.receive 6 2 127.0.0.3:4001 127.0.0.2:4000 111000
tcp.ipv6.receive 6 10 0001:4000 0001:4001 010010
tcp.ipv6.receive 6 10 0001:4000 0001:4001 010100
tcp.ipv6.receive 6 10 0001:4001 0001:4000 000010
tcp.ipv6.receive 6 10 0001:4001 0001:4000 010001
tcp.ipv6.receive 6 10 0001:4001 0001:4000 011000
tcp.ipv6.receive 6 10 0001:4001 0001:4000 111000

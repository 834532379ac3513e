The names of sockets' numbers, and addresses as text.

=== numbers and names go both ways, and what has no counterpart says so
--- s.stp
probe oneshot {
  printdln(" ", sock_fam_num2str(1), sock_fam_num2str(AF_INET()), sock_fam_num2str(AF_INET6()), sock_fam_num2str(40), sock_fam_num2str(99))
  printdln(" ", sock_prot_num2str(0), sock_prot_num2str(6), sock_prot_num2str(132), sock_prot_num2str(61))
  printdln(" ", sock_state_num2str(3), sock_state_num2str(-1), sock_type_num2str(5), sock_type_num2str(0))
  printdln(" ", sock_fam_str2num("MCTP"), sock_prot_str2num("MPTCP"), sock_state_str2num("DISCONNECTING"), sock_type_str2num("PACKET"))
  printdln(" ", sock_fam_str2num("inet"), sock_prot_str2num("UNDEF"), sock_state_str2num(""), sock_type_str2num("UNDEF"))
  printdln(" ", tcp_sockstate_str(1), tcp_sockstate_str(10), tcp_sockstate_str(0))
  printdln(" ", tcp_sockopt_str(1), tcp_sockopt_str(15), tcp_ipv6_sockopt_str(26), tcp_ipv6_sockopt_str(-1))
  printdln(";", sock_flags_num2str(0x2c), sock_flags_num2str(0), msg_flags_num2str(0x4046), msg_flags_num2str(0))
}
$ run s.stp
LOCAL INET INET6 VSOCK UNDEF
IP TCP SCTP UNDEF
CONNECTED UNDEF SEQPACKET UNDEF
45 262 4 10
-1 -1 -1 -1
TCP_ESTABLISHED TCP_LISTEN UNDEF
TCP_NODELAY UNDEF_SOCKOPT(15) IPV6_V6ONLY UNDEF_SOCKOPT(-1)
NOSPACE|PASSCRED;;PEEK|DONTROUTE|TRYHARD|DONTWAIT|NOSIGNAL;

=== IPv4 addresses are in network order
$ run -e 'probe oneshot { printdln(" ", ip_ntop(htonl(0xc0a801ff)), ip_ntop(-1), format_ipaddr(0x0100007f, AF_INET()), format_ipaddr(1, 3)) }'
192.168.1.255 255.255.255.255 127.0.0.1 *unknown address family*

// SPDX-License-Identifier: GPL-2.0-or-later
/* Packets with known contents for each of netfilter's hooks. */
#include "net_wire.h"

#include <netinet/ip6.h>

#define BROADCAST "\377\377\377\377\377\377"
#define PORTS "\x1b\x58\x1b\x59"
#define UDP PORTS "\0\12\0\1hi"
#define TCP(flags) PORTS "\0\0\0\0\0\0\0\0\x50" flags "\0\0\0\0\0\0"
#define BYTES(literal) literal, sizeof(literal) - 1

/* The first option_words of the body are the header's options. */
static void ipv4(const char *to, int protocol, int option_words, int offset, const char *body,
		 size_t size)
{
	struct packet packet = packet_to(to, protocol, size);

	packet.ip.ihl += option_words;
	packet.ip.frag_off = htons(offset);
	memcpy(packet.body, body, size);
	packet_send(packet);
}

static void ipv6(const char *to, int next, const char *body, size_t size)
{
	struct {
		struct ip6_hdr ip;
		char body[64];
	} packet = { { .ip6_flow = htonl(6 << 28),
		       .ip6_plen = htons(size),
		       .ip6_nxt = next,
		       .ip6_hlim = 9,
		       .ip6_src = endpoint_of("fd00::2", 0).v6.sin6_addr,
		       .ip6_dst = endpoint_of(to, 0).v6.sin6_addr } };

	memcpy(packet.body, body, size);
	frame_send("far", NEAR_MAC, ETHERTYPE_IPV6, &packet, sizeof(packet.ip) + size);
}

/* With MSG_MORE, the text goes in pages and not after the headers. */
static void datagram(const char *from, const char *to)
{
	int fd = socket_at(SOCK_DGRAM, from, 7000);

	MUST(connect_to(fd, to, 7001));
	MUST(send(fd, BYTES("in "), MSG_MORE));
	MUST(send(fd, BYTES("pages\n"), 0));
	close(fd);
	wire_settle();
}

/* Over a narrow route, a datagram is built as a list of packets. Its text ends with a "z". */
static void listed(size_t size)
{
	int fd = socket_at(SOCK_DGRAM, "10.0.0.1", 7001);
	char text[1000];

	memset(text, 'a', sizeof(text));
	text[size - 1] = 'z';
	MUST(connect_to(fd, "10.0.4.1", 7002));
	MUST(send(fd, text, size, 0));
	close(fd);
}

static void routed(void)
{
	sysctl_set("/proc/sys/net/ipv4/ip_forward", "1");
	sysctl_set("/proc/sys/net/ipv6/conf/all/forwarding", "1");
	ipv4("10.0.0.1", IPPROTO_TCP, 1, 0, BYTES("\1\1\1\0" TCP("\x2a")));
	ipv4("10.0.1.1", IPPROTO_UDP, 0, 0, BYTES(UDP));
	ipv4("10.0.0.1", IPPROTO_UDP, 0, 8, BYTES(UDP));
	ipv6("fd00::1", IPPROTO_DSTOPTS, BYTES("\6\0\1\4\0\0\0\0" TCP("\x15")));
	ipv6("fd00::2", IPPROTO_UDP, BYTES(UDP));
	datagram("10.0.0.1", "10.0.0.2");
	datagram("fd00::1", "fd00::2");
	ip_run("route add 10.0.4.0/24 via 10.0.0.2 mtu lock 100\n");
	listed(80);
	listed(1000);
}

/* A port forwards once the kernel has noticed its carrier. */
static void port_await(const char *name)
{
	struct ifreq port = { 0 };
	int fd = MUST(socket(AF_UNIX, SOCK_DGRAM, 0));

	snprintf(port.ifr_name, sizeof(port.ifr_name), "%s", name);
	while (!MUST(ioctl(fd, SIOCGIFFLAGS, &port)) && !(port.ifr_flags & IFF_RUNNING))
		usleep(10000);
	close(fd);
}

static void bridged(void)
{
	static const char request[] =
		"\0\1\10\0\6\4\0\1" NEIGHBOUR_MAC "\12\0\3\2\0\0\0\0\0\0\12\0\3\1";
	static const char bpdu[] = "\x42\x42\3\0\0\0\0\1"
				   "\x10\1\2\0\0\0\0\xa\0\0\1\2"
				   "\x20\2\2\0\0\0\0\xb\x80\3"
				   "\1\0\x14\0\2\0\xf\0";

	ip_run("link add span address 2:0:0:0:0:3 type bridge mcast_snooping 0\n"
	       "link add left address 2:0:0:0:0:4 master span type veth peer west\n"
	       "link add right address 2:0:0:0:0:5 master span type veth peer east\n"
	       "link set west arp off up\n"
	       "link set east arp off up\n"
	       "link set left up\n"
	       "link set right up\n"
	       "link set span up\n"
	       "address add 10.0.3.1/24 dev span\n");
	port_await("left");
	port_await("right");
	port_await("span");
	/* This waits for the lock under which it does. */
	ip_run("link set span up\n");
	frame_send("west", BROADCAST, ETHERTYPE_ARP, BYTES(request));
	frame_send("west", "\1\x80\xc2\0\0\0", sizeof(bpdu) - 1, BYTES(bpdu));
}

int main(void)
{
	wire_lay();
	routed();
	bridged();
	return 0;
}

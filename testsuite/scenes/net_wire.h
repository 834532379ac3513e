/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A veth pair whose end "near" is 10.0.0.1 and fd00::1. Frames that a scene makes
 * up go in at "far", as if from a neighbour that is 10.0.0.2 and fd00::2.
 */
#ifndef SPILE_SCENES_NET_WIRE_H
#define SPILE_SCENES_NET_WIRE_H

#include "net.h"

#include <fcntl.h>
#include <linux/if_packet.h>
#include <net/ethernet.h>
#include <netinet/ip.h>
#include <spawn.h>
#include <sys/wait.h>

#define NEAR_MAC "\2\0\0\0\0\1"
#define NEIGHBOUR_MAC "\2\0\0\0\0\2"

/* Each line is a command of ip(8). */
static inline void ip_run(const char *lines)
{
	posix_spawn_file_actions_t actions;
	int ends[2], status = 0;
	pid_t child;

	MUST(pipe(ends));
	MUST(write(ends[1], lines, strlen(lines)));
	close(ends[1]);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
	if (posix_spawnp(&child, "ip", &actions, NULL, (char *[]){ "ip", "-batch", "-", NULL },
			 environ) ||
	    waitpid(child, &status, 0) < 0 || status)
		errx(1, "ip failed on:\n%s", lines);
	posix_spawn_file_actions_destroy(&actions);
	close(ends[0]);
}

static inline void sysctl_set(const char *path, const char *value)
{
	int fd = MUST(open(path, O_WRONLY));

	MUST(write(fd, value, strlen(value)));
	close(fd);
}

static inline void wire_lay(void)
{
	net_isolate();
	ip_run("link add near address 2:0:0:0:0:1 type veth peer far address 2:0:0:0:0:f\n"
	       "link set near addrgenmode none\n"
	       "link set far addrgenmode none arp off\n"
	       "link set far up\n"
	       "link set near up\n"
	       "address add 10.0.0.1/24 dev near\n"
	       "address add fd00::1/64 dev near nodad\n"
	       "neighbour add 10.0.0.2 lladdr 2:0:0:0:0:2 dev near\n"
	       "neighbour add fd00::2 lladdr 2:0:0:0:0:2 dev near\n"
	       "route add 10.0.1.0/24 via 10.0.0.2 mtu 600\n");
	sysctl_set("/proc/sys/net/ipv4/conf/all/send_redirects", "0");
	sysctl_set("/proc/sys/net/ipv4/conf/near/send_redirects", "0");
}

/* Returns when all that was sent has been received, and the answers to it too. */
static inline void wire_settle(void)
{
	int fd = socket_at(SOCK_DGRAM, "::1", 9);

	MUST(connect_to(fd, "::1", 9));
	for (int round = 0; round < 4; round++) {
		MUST(send(fd, NULL, 0, 0));
		MUST(recv(fd, NULL, 0, 0));
	}
	close(fd);
}

/* type is an Ethernet type, or the length of an LLC frame. */
static inline void frame_send(const char *device, const char *to, int type, const void *body,
			      size_t size)
{
	struct sockaddr_ll link = { AF_PACKET, .sll_ifindex = (int)if_nametoindex(device) };
	struct ether_header header = { .ether_type = htons(type) };
	struct iovec parts[] = { { &header, sizeof(header) }, { (void *)body, size } };
	static int fd;

	if (!fd)
		fd = MUST(socket(AF_PACKET, SOCK_RAW, 0));
	memcpy(header.ether_dhost, to, ETH_ALEN);
	memcpy(header.ether_shost, NEIGHBOUR_MAC, ETH_ALEN);
	MUST(sendmsg(fd, &(struct msghdr){ &link, sizeof(link), parts, 2 }, 0));
	wire_settle();
}

static inline unsigned short checksum(const void *data, size_t size, unsigned int sum)
{
	const unsigned char *bytes = data;

	for (size_t i = 0; i < size; i++)
		sum += i % 2 ? bytes[i] : bytes[i] << 8;
	while (sum >> 16)
		sum = (sum & 0xffff) + (sum >> 16);
	return htons(~sum);
}

struct packet {
	struct iphdr ip;
	unsigned char body[1000];
};

/* An IPv4 packet from the neighbour, with size bytes of zeros after its header. */
static inline struct packet packet_to(const char *address, int protocol, size_t size)
{
	return (struct packet){ { .version = 4,
				  .ihl = 5,
				  .tot_len = htons(sizeof(struct iphdr) + size),
				  .ttl = 9,
				  .protocol = protocol,
				  .saddr = inet_addr("10.0.0.2"),
				  .daddr = inet_addr(address) } };
}

static inline void packet_send(struct packet packet)
{
	packet.ip.check = checksum(&packet, packet.ip.ihl * 4UL, 0);
	frame_send("far", NEAR_MAC, ETHERTYPE_IP, &packet, ntohs(packet.ip.tot_len));
}

#endif

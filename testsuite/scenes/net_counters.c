// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Moves the kernel's SNMP counters. Once all is quiet it prints each as
 * "GROUP.NAME VALUE", reading /proc/net/netstat only then.
 */
#include "net_wire.h"

#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <stdlib.h>

enum { UNKNOWN_PROTOCOL = 253 };

/* Returns the wanted counter, or with no name prints them all. */
static long counters_read(const char *path, const char *wanted)
{
	FILE *file = fopen(path, "r");
	char names[8192], values[8192];
	long found = 0;

	if (!file)
		err(1, "%s", path);
	while (fgets(names, sizeof(names), file) && fgets(values, sizeof(values), file)) {
		char *rest, *value = strchr(values, ' ');
		const char *name, *group = strtok_r(names, ":", &rest);

		while ((name = strtok_r(NULL, " \n", &rest))) {
			long number = strtol(value, &value, 10);

			if (!wanted)
				printf("%s.%s %ld\n", group, name, number);
			else if (!strcmp(name, wanted))
				found = number;
		}
	}
	fclose(file);
	return found;
}

static void counter_await(const char *name, long least)
{
	while (counters_read("/proc/net/snmp", name) < least)
		usleep(50000);
}

static void reset(int fd)
{
	MUST(setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){ 1 }, sizeof(struct linger)));
	close(fd);
	wire_settle();
}

static void segment_send(int port, int flags, unsigned int sequence)
{
	struct packet packet = packet_to("10.0.0.1", IPPROTO_TCP, sizeof(struct tcphdr));
	struct tcphdr tcp = { .th_sport = htons(7000),
			      .th_dport = htons(port),
			      .th_seq = htonl(sequence),
			      .th_off = 5,
			      .th_flags = flags };

	/* The sum takes in the addresses, which stand just before the segment. */
	memcpy(packet.body, &tcp, sizeof(tcp));
	tcp.th_sum = checksum((char *)&packet + 12, 8 + sizeof(tcp), IPPROTO_TCP + sizeof(tcp));
	memcpy(packet.body, &tcp, sizeof(tcp));
	packet_send(packet);
}

/* One stays open, one is refused, one is reset, and one is closed after a delayed ACK. */
static void connections(const char *address)
{
	struct connection ends;
	int unacknowledged;

	connection_open(address, address, 4000);
	connect_to(socket_at(SOCK_STREAM, address, 0), address, 1);
	reset(connection_open(address, address, 4002).client);

	ends = connection_open(address, address, 4004);
	option_set(ends.server, IPPROTO_TCP, TCP_QUICKACK, 0);
	MUST(send(ends.client, "x", 1, 0));
	while (!MUST(ioctl(ends.client, SIOCOUTQ, &unacknowledged)) && unacknowledged)
		usleep(10000);
	MUST(recv(ends.server, &(char){ 0 }, 1, 0));
	close(ends.client);
	wire_settle();
	close(ends.server);
	wire_settle();
}

/* Returns a socket whose SYN found the listener's queue full. */
static int overflow(const char *address)
{
	int late = socket_at(SOCK_STREAM | SOCK_NONBLOCK, address, 0);

	MUST(listen(socket_at(SOCK_STREAM, address, 4010), 0));
	MUST(connect_to(socket_at(SOCK_STREAM, address, 0), address, 4010));
	wire_settle();
	connect_to(late, address, 4010);
	return late;
}

/* A SYN, a SYN-ACK and a lone fragment all wait out the same second. */
static void timeouts(void)
{
	struct packet fragment = packet_to("10.0.0.1", IPPROTO_UDP, 16);
	int late[] = { overflow("127.0.0.1"), overflow("::1") };

	MUST(listen(socket_at(SOCK_STREAM, "10.0.0.1", 4020), 1));
	segment_send(4020, TH_SYN, 100);
	sysctl_set("/proc/sys/net/ipv4/ipfrag_time", "1");
	fragment.ip.frag_off = htons(IP_MF);
	packet_send(fragment);
	counter_await("ReasmTimeout", 1);
	counter_await("RetransSegs", 3);
	segment_send(4020, TH_RST, 101);
	close(late[0]);
	close(late[1]);
}

/* The limits are the whole machine's, and show only in its first namespace. */
static void pressure(int limits)
{
	static const char low[] = "1 1 1000000";
	static char data[4 << 20];
	struct connection ends = connection_open("127.0.0.1", "127.0.0.1", 4030);
	char usual[64];
	int length = MUST(pread(limits, usual, sizeof(usual), 0));

	option_set(ends.client, SOL_SOCKET, SO_SNDBUFFORCE, sizeof(data));
	MUST(pwrite(limits, low, strlen(low), 0));
	send(ends.client, data, sizeof(data), MSG_DONTWAIT);
	MUST(pwrite(limits, usual, length, 0));
	reset(ends.server);
	reset(ends.client);
}

static void datagrams(void)
{
	struct packet whole = packet_to("10.0.1.1", UNKNOWN_PROTOCOL, 900);
	union endpoint beyond = endpoint_of("10.0.1.1", 0);

	packet_send(packet_to("10.0.0.1", UNKNOWN_PROTOCOL, 8));
	/* A bad header is not a discard. */
	frame_send("far", NEAR_MAC, ETHERTYPE_IP, &whole, sizeof(whole));
	sysctl_set("/proc/sys/net/ipv4/ip_forward", "0");
	packet_send(whole);
	sysctl_set("/proc/sys/net/ipv4/ip_forward", "1");
	packet_send(packet_to("10.0.2.1", UNKNOWN_PROTOCOL, 8));
	packet_send(packet_to("10.0.1.1", UNKNOWN_PROTOCOL, 8));
	packet_send(whole);

	whole.ip.saddr = inet_addr("10.0.0.1");
	whole.ip.frag_off = htons(IP_DF);
	sendto(MUST(socket(AF_INET, SOCK_RAW, IPPROTO_RAW)), &whole, ntohs(whole.ip.tot_len), 0,
	       &beyond.any, sizeof(beyond));
}

int main(void)
{
	int limits = MUST(open("/proc/sys/net/ipv4/tcp_mem", O_RDWR));

	wire_lay();
	connections("127.0.0.1");
	connections("::1");
	timeouts();
	pressure(limits);
	datagrams();
	wire_settle();
	counters_read("/proc/net/snmp", NULL);
	counters_read("/proc/net/netstat", NULL);
	return 0;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Calls on sockets, each with a size of its own.
 *
 *   net_sockets calls   every way to send and receive, on a pair of Unix sockets
 *   net_sockets inet    TCP and UDP, over IPv4 and IPv6
 *   net_sockets lo      only the ioctl that brings up the loopback device
 */
#include "net.h"

#include <linux/aio_abi.h>
#include <netinet/tcp.h>
#include <sys/syscall.h>
#include <sys/uio.h>

static char buffer[100];

static void asynchronously(int fd, int operation, size_t size)
{
	struct iocb request = { .aio_fildes = fd,
				.aio_lio_opcode = operation,
				.aio_buf = (size_t)buffer,
				.aio_nbytes = size };
	struct iocb *requests[] = { &request };
	aio_context_t context = 0;
	struct io_event event;

	MUST(syscall(SYS_io_setup, 1, &context));
	MUST(syscall(SYS_io_submit, context, 1, requests));
	MUST(syscall(SYS_io_getevents, context, 1, 1, &event, NULL));
}

static void calls(void)
{
	struct iovec out[] = { { buffer, 5 }, { buffer, 7 } };
	struct iovec in[] = { { buffer, 20 }, { buffer, 22 } };
	int pair[2];

	MUST(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, pair));
	MUST(write(pair[0], buffer, 11));
	MUST(read(pair[1], buffer, 41));
	MUST(writev(pair[0], out, 2));
	MUST(readv(pair[1], in, 2));
	MUST(send(pair[0], buffer, 13, 0));
	MUST(recv(pair[1], buffer, 43, 0));
	out[1].iov_len = 9;
	in[1].iov_len = 24;
	MUST(sendmsg(pair[0], &(struct msghdr){ .msg_iov = out, .msg_iovlen = 2 }, 0));
	MUST(recvmsg(pair[1], &(struct msghdr){ .msg_iov = in, .msg_iovlen = 2 }, 0));
	asynchronously(pair[0], IOCB_CMD_PWRITE, 15);
	asynchronously(pair[1], IOCB_CMD_PREAD, 45);
	/* These three fail. */
	recv(pair[1], buffer, 46, MSG_DONTWAIT);
	close(pair[1]);
	send(pair[0], buffer, 17, MSG_NOSIGNAL);
	close(pair[0]);
	socket(AF_INET, SOCK_STREAM, IPPROTO_UDP);
}

static void disconnect(int fd)
{
	MUST(connect(fd, &(struct sockaddr){ AF_UNSPEC }, sizeof(struct sockaddr)));
}

static void tcp(const char *client, const char *server, int level, int option)
{
	struct connection ends = connection_open(client, server, 4000);

	option_set(ends.client, IPPROTO_TCP, TCP_NODELAY, 1);
	option_set(ends.client, level, option, 9);
	setsockopt(ends.client, IPPROTO_TCP, TCP_MAXSEG, buffer, 1);
	MUST(send(ends.client, buffer, 21, 0));
	MUST(recv(ends.server, buffer, 51, 0));
	MUST(send(ends.client, buffer, 1, MSG_OOB));
	MUST(shutdown(ends.client, SHUT_WR));
	MUST(recv(ends.server, buffer, 52, 0));
	disconnect(ends.server);
	while (!getpeername(ends.client, &(struct sockaddr){}, &(socklen_t){ 0 }))
		usleep(1000);
	close(ends.client);
	close(ends.server);
}

static void udp(const char *from, const char *to)
{
	int sender = socket_at(SOCK_DGRAM, from, 5001), receiver = socket_at(SOCK_DGRAM, to, 5000);

	MUST(connect_to(sender, to, 5000));
	MUST(connect_to(receiver, from, 5001));
	MUST(send(sender, buffer, 31, 0));
	MUST(recv(receiver, buffer, 61, 0));
	disconnect(sender);
	close(sender);
	close(receiver);
}

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: net_sockets calls|inet|lo");
	if (!strcmp(argv[1], "calls")) {
		calls();
		return 0;
	}
	net_isolate();
	if (!strcmp(argv[1], "lo"))
		return 0;
	tcp("127.0.0.3", "127.0.0.2", IPPROTO_IP, IP_TTL);
	tcp("::1", "::1", IPPROTO_IPV6, IPV6_UNICAST_HOPS);
	udp("127.0.0.3", "127.0.0.2");
	udp("::1", "::1");
	udp("::ffff:127.0.0.3", "::ffff:127.0.0.2");
	return 0;
}

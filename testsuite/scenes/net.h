/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What the network scenes share. Each runs in a network namespace of its own, so
 * its traffic reaches nothing else, and its devices go when it ends.
 */
#ifndef SPILE_SCENES_NET_H
#define SPILE_SCENES_NET_H

#define _GNU_SOURCE
#include <arpa/inet.h>
#include <err.h>
#include <net/if.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "expect.h"

union endpoint {
	struct sockaddr any;
	struct sockaddr_in v4;
	struct sockaddr_in6 v6;
};

static inline ino_t inode_of(const char *path)
{
	struct stat status;

	MUST(stat(path, &status));
	return status.st_ino;
}

/*
 * A caller that has made a namespace wants the scene there. On one CPU, packets
 * are received in the order in which they were sent.
 */
static inline void net_isolate(void)
{
	struct ifreq up = { .ifr_name = "lo", .ifr_flags = IFF_UP };
	int fd;

	pin(0, 0);
	if (inode_of("/proc/self/ns/net") == inode_of("/proc/1/ns/net"))
		MUST(unshare(CLONE_NEWNET));
	fd = MUST(socket(AF_UNIX, SOCK_DGRAM, 0));
	MUST(ioctl(fd, SIOCSIFFLAGS, &up));
	close(fd);
}

static inline union endpoint endpoint_of(const char *address, int port)
{
	union endpoint end = { .v6 = { AF_INET6, htons(port) } };

	if (inet_pton(AF_INET, address, &end.v4.sin_addr))
		end.any.sa_family = AF_INET;
	else if (!inet_pton(AF_INET6, address, &end.v6.sin6_addr))
		errx(1, "%s is no address", address);
	return end;
}

static inline int socket_at(int type, const char *address, int port)
{
	union endpoint end = endpoint_of(address, port);
	int fd = MUST(socket(end.any.sa_family, type, 0));

	MUST(bind(fd, &end.any, sizeof(end)));
	return fd;
}

static inline int connect_to(int fd, const char *address, int port)
{
	union endpoint end = endpoint_of(address, port);

	return connect(fd, &end.any, sizeof(end));
}

static inline void option_set(int fd, int level, int name, int value)
{
	MUST(setsockopt(fd, level, name, &value, sizeof(value)));
}

struct connection {
	int client, server;
};

/* The server has the port, and the client the next one. */
static inline struct connection connection_open(const char *client, const char *server, int port)
{
	struct connection ends = { socket_at(SOCK_STREAM, client, port + 1) };
	int listener = socket_at(SOCK_STREAM, server, port);

	MUST(listen(listener, 1));
	MUST(connect_to(ends.client, server, port));
	ends.server = MUST(accept(listener, NULL, NULL));
	close(listener);
	return ends;
}

#endif

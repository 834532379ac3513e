/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A group's sites by address, which at a function's start is that of its ftrace call site. */
#ifndef SPILE_KERNEL_STOPS_H
#define SPILE_KERNEL_STOPS_H

#include <linux/ftrace.h>
#include <linux/hash.h>

#include "kernel/event.h"

struct sp_stop {
	unsigned long ip;
	const struct sp_site *site;
	struct sp_stop *next; /* in its bucket; sites of one address keep the script's order */
	unsigned int offset;  /* of its part of a call's @entry data */
};

struct sp_stops {
	struct sp_stop **buckets;
	unsigned int bits;
	unsigned int count, ip_count, data_size;
	struct sp_stop *all;
	unsigned long *ips; /* each once */
};

bool sp_stops_init(struct sp_stops *stops, unsigned int most);
void sp_stops_add(struct sp_stops *stops, const struct sp_site *site, unsigned long address,
		  unsigned int data_size);
void sp_stops_free(struct sp_stops *stops);
/* Whether any site at an address is armed. */
bool sp_stops_are_armed(const struct sp_stops *stops, unsigned long ip);
/* Has ftrace call @ops at the addresses that have an armed site. Returns 0 or a negative error. */
int sp_stops_arm(struct sp_stops *stops, struct ftrace_ops *ops, bool *registered);

/* The bucket may hold other addresses too. */
static inline const struct sp_stop *sp_stops_bucket(const struct sp_stops *stops, unsigned long ip)
{
	return stops->buckets[hash_32(ip, stops->bits)];
}

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runtime agree on for netfilter probes. */
#ifndef SPILE_ABI_NETFILTER_H
#define SPILE_ABI_NETFILTER_H

/* A site's arguments. */
enum { SP_NETFILTER_PROTOCOL, SP_NETFILTER_HOOK, SP_NETFILTER_PRIORITY };

/* The words that a handler gets. */
enum {
	SP_PACKET_HOOK,
	SP_PACKET_SKB,
	SP_PACKET_IN,
	SP_PACKET_OUT,
	SP_PACKET_VERDICT,
	SP_PACKET_WORDS
};

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The writer's side of a ring. abi/transport.h describes the format. */
#ifndef SPILE_CORE_RING_H
#define SPILE_CORE_RING_H

#include "core/platform.h"

struct sp_ring {
	struct sp_ring_header *header;
	char *data;
	sp_ulong size;
	sp_ulong head;	/* runs ahead of the header's while a handler prints */
	sp_ulong stamp; /* of the last handler that printed */
	int open;	/* that handler is still running */
	sp_bool woke;	/* the runner knows that the ring is filling */
};

/*
 * Adds a record and returns its payload, which the caller fills at once.
 * Returns null, and counts the loss, if there is no room.
 */
void *sp_record_add(struct sp_ctx *c, int kind, sp_ulong size);
/* Takes back the record that was added last. */
void sp_record_cancel(struct sp_ctx *c);
void sp_record_text(struct sp_ctx *c, int kind, const char *text);
void sp_ring_close(struct sp_ring *ring);

#endif

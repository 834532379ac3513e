/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The memory behind arrays: a pool of equal chunks that a worker keeps filled
 * ahead of need, so that handlers never call an allocator.
 */
#ifndef SPILE_CORE_HEAP_H
#define SPILE_CORE_HEAP_H

#include "core/platform.h"

struct sp_chunk {
	struct sp_chunk *next;
	sp_ulong unused;
	char bytes[];
};

/* @largest is the biggest block that will be needed, and @reserve the bytes to keep ready. */
sp_bool sp_heap_init(sp_ulong largest, sp_ulong reserve, sp_ulong cap);
void sp_heap_exit(void);
void sp_heap_refill(void);
sp_ulong sp_heap_chunk_bytes(void);
sp_bool sp_heap_at_cap(void);
sp_ulong sp_heap_cap(void);

/* With a context that may sleep, waits for the pool. Otherwise an empty pool gives null. */
struct sp_chunk *sp_heap_take(struct sp_ctx *c);
void sp_heap_prepare(struct sp_ctx *c);
/* Gives back the chunks of a list, up to but not including @stop. */
void sp_heap_give(struct sp_chunk *first, const struct sp_chunk *stop);

/* Blocks of any size, from the chunks that a table owns. */
void *sp_block_alloc(struct sp_ctx *c, struct sp_table *table, sp_ulong size);
void sp_block_free(struct sp_table *table, void *block, sp_ulong size);
sp_ulong sp_block_size(sp_ulong size);

#endif

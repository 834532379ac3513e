/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The runtime's side of abi/stripe.h. */
#ifndef SPILE_CORE_STRIPE_H
#define SPILE_CORE_STRIPE_H

#include "core/platform.h"

sp_bool sp_stripes_alloc(void);
void sp_stripes_free(void);
/* With the lock of sp_all_stripes held, waits for the event handlers that are in a stripe. */
void sp_stripes_drain(void);

/* A declared size is one budget. Claiming returns false if it is used up. */
sp_bool sp_stripe_claim(const struct sp_global *g, struct sp_table *table);
void sp_stripe_unclaim(const struct sp_global *g, const union sp_value *keys);

/* Part @index of what an operation covers: @table, or if that is null each stripe's. Then null. */
static inline struct sp_table *sp_array_part(const struct sp_global *g, struct sp_table *table,
					     sp_u32 index)
{
	if (table)
		return index ? SP_NULL : table;
	return index < sp_stripes.count ? &sp_stripes.all[index]->tables[g->shard] : SP_NULL;
}

#endif

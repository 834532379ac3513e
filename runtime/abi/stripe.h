/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Arrays that event handlers index only by tid(). Threads are spread over stripes, each with a
 * lock and a table for every such array, so a handler takes one lock that other CPUs seldom want.
 * A report may use any key. It takes the lock of sp_all_stripes, which events only look at.
 */
#ifndef SPILE_ABI_STRIPE_H
#define SPILE_ABI_STRIPE_H

#include "abi/library.h"

struct sp_stripe {
	int lock;
	struct sp_table tables[];
};

extern struct sp_stripes {
	struct sp_stripe **all;
	sp_u32 count, shift;
} sp_stripes;

/* A report lists it after all its other needs. */
extern const struct sp_global sp_all_stripes;
extern struct sp_lock sp_all_stripes_lock;

/* Threads that start together, and those at any even spacing, come far apart. */
static inline struct sp_stripe *sp_stripe_of(sp_long tid)
{
	return sp_stripes.all[(sp_u32)tid * 0x9e3779b9U >> sp_stripes.shift];
}

/* An event handler keeps to the stripe that it has locked, since an exec can change a tid under it. */
static inline struct sp_table *sp_stripe_table(const struct sp_ctx *c, const struct sp_global *g,
					       sp_long tid)
{
	return &(c->stripe ? c->stripe : sp_stripe_of(tid))->tables[g->shard];
}

static inline sp_bool sp_stripe_try(struct sp_stripe *stripe)
{
	if (sp_unlikely(__atomic_exchange_n(&stripe->lock, 1, __ATOMIC_ACQUIRE)))
		return 0;
	if (sp_likely(!__atomic_load_n(&sp_all_stripes_lock.state, __ATOMIC_ACQUIRE)))
		return 1;
	__atomic_store_n(&stripe->lock, 0, __ATOMIC_RELEASE);
	return 0;
}

sp_bool sp_stripe_wait(struct sp_ctx *c);

/* After sp_acquire() and before the shard's lock. A failure skips the event and releases all. */
static inline sp_bool sp_stripe_lock(struct sp_ctx *c)
{
	c->stripe = sp_stripe_of(sp_tid());
	return sp_stripe_try(c->stripe) || sp_stripe_wait(c);
}

static inline void sp_stripe_unlock(struct sp_ctx *c)
{
	__atomic_store_n(&c->stripe->lock, 0, __ATOMIC_RELEASE);
}

#endif

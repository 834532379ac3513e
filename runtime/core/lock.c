// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * How a handler comes to see globals atomically. It takes the locks of all its
 * shared globals first, in one order, and keeps them to its end. If it reads
 * sharded globals, it then collects the shards at a single instant. Its thread's
 * stripe comes after the other locks, and its own shard last.
 */
#include "core/context.h"
#include "core/shard.h"
#include "core/stripe.h"

enum {
	LOCK_WRITER = 1 << 30,
	LOCK_WANTED = 1 << 29, /* a writer waits, so new readers hold back */
	QUICK_SPINS = 256,     /* before the timed tries, since most holds are very short */
};

static sp_bool lock_try(struct sp_lock *lock, sp_bool write)
{
	int state = __atomic_load_n(&lock->state, __ATOMIC_RELAXED);

	while (write ? !(state & ~LOCK_WANTED) : !(state & (LOCK_WRITER | LOCK_WANTED)))
		if (__atomic_compare_exchange_n(&lock->state, &state,
						write ? LOCK_WRITER : state + 1, 0,
						__ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
			return 1;
	return 0;
}

static void lock_pause(sp_long tries)
{
	if (tries < 0)
		sp_os_relax();
	else
		sp_os_delay(sp_script.limits.lock_delay_us);
}

static sp_bool lock_wait(struct sp_context *context, struct sp_lock *lock, sp_bool write)
{
	enum sp_loss cause = SP_LOSS_LOCK_WAIT;

	for (sp_long tries = -QUICK_SPINS; tries < sp_script.limits.lock_tries; tries++) {
		if (__atomic_load_n(&lock->parked, __ATOMIC_RELAXED)) {
			cause = SP_LOSS_LONG_REPORT;
			break;
		}
		if (write && !(__atomic_load_n(&lock->state, __ATOMIC_RELAXED) & LOCK_WANTED))
			__atomic_fetch_or(&lock->state, LOCK_WANTED, __ATOMIC_RELAXED);
		lock_pause(tries);
		if (lock_try(lock, write))
			return 1;
	}
	if (write)
		__atomic_fetch_and(&lock->state, ~LOCK_WANTED, __ATOMIC_RELAXED);
	sp_context_lose(context, cause);
	return 0;
}

void sp_release(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	const struct sp_need *need = context->needs + context->need_count;

	while (need-- != context->needs) {
		struct sp_lock *lock = need->global->lock;

		if (!need->lock)
			continue;
		/* Masked again, so that no handler on this CPU waits for a lock not marked parked. */
		if (sp_unlikely(context->report)) {
			if (!context->masked)
				sp_ctx_mask(context);
			__atomic_store_n(&lock->parked, 0, __ATOMIC_RELAXED);
		}
		__atomic_fetch_sub(&lock->state, need->lock == SP_LOCK_WRITE ? LOCK_WRITER : 1,
				   __ATOMIC_RELEASE);
	}
	context->need_count = 0;
	c->direct = context->report;
	sp_ctx_unmask(context);
}

static sp_bool event_skip(struct sp_context *context)
{
	context->skipped = 1;
	context->unfinished = 1;
	if (context->needs)
		sp_release(&context->ctx);
	return 0;
}

sp_bool sp_stripe_wait(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	struct sp_lock *all = &sp_all_stripes_lock;
	enum sp_loss cause = SP_LOSS_LOCK_WAIT;

	for (sp_long tries = -QUICK_SPINS; tries < sp_script.limits.lock_tries; tries++) {
		if (__atomic_load_n(&all->parked, __ATOMIC_RELAXED)) {
			cause = SP_LOSS_LONG_REPORT;
			break;
		}
		lock_pause(tries);
		if (!__atomic_load_n(&all->state, __ATOMIC_RELAXED) && sp_stripe_try(c->stripe))
			return 1;
	}
	sp_context_lose(context, cause);
	return event_skip(context);
}

sp_bool sp_acquire(struct sp_ctx *c, const struct sp_need *needs, sp_u32 count)
{
	struct sp_context *context = sp_context_of(c);
	sp_bool locked = 0, collect = 0;

	if (context->report)
		sp_ctx_mask(context);
	context->needs = needs;
	for (sp_u32 i = 0; i < count; i++) {
		struct sp_lock *lock = needs[i].global->lock;
		sp_bool write = needs[i].lock == SP_LOCK_WRITE;

		collect |= needs[i].collect;
		if (!needs[i].lock)
			continue;
		locked = 1;
		if (sp_unlikely(!lock_try(lock, write)) && !lock_wait(context, lock, write)) {
			context->need_count = i;
			return event_skip(context);
		}
	}
	context->need_count = count;
	if (needs[count - 1].global == &sp_all_stripes)
		sp_stripes_drain();
	if (collect) {
		c->direct = 1;
		sp_shards_cut(needs, count);
	}
	if (!locked)
		sp_ctx_unmask(context);
	for (sp_u32 i = 0; collect && i < count; i++)
		if (needs[i].collect)
			sp_shards_merge(c, needs[i].global);
	return 1;
}

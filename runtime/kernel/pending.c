// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Records of the system calls in progress. A task's is within a short window of the slot that
 * its address hashes to. The address serves where the tid would not, since exec can change that.
 */
#include <linux/hash.h>
#include <linux/log2.h>
#include <linux/sched.h>

#include "core/platform.h"
#include "kernel/syscall.h"

enum { WINDOW = 32, SLOTS_USUAL = 65536, BUDGET = 16 << 20 };

bool sp_pending_init(struct sp_pending *pending, unsigned long size)
{
	unsigned long slots = sp_script.limits.returns_active;

	/* A table that is at most half full seldom has a window that is full. */
	if (slots)
		slots = roundup_pow_of_two(2 * slots);
	else
		slots = rounddown_pow_of_two(clamp_t(long, BUDGET / size, WINDOW, SLOTS_USUAL));
	pending->mask = slots - 1;
	pending->size = size;
	pending->owners = sp_os_alloc(slots * sizeof(void *));
	pending->records = sp_os_alloc(slots * size);
	return pending->owners && pending->records;
}

void sp_pending_clear(struct sp_pending *pending)
{
	if (pending->owners)
		memset(pending->owners, 0, (pending->mask + 1) * sizeof(void *));
}

void sp_pending_free(struct sp_pending *pending)
{
	sp_os_free(pending->owners);
	sp_os_free(pending->records);
}

void *sp_pending_claim(struct sp_pending *pending)
{
	unsigned long first = hash_ptr(current, 32);

	for (unsigned long i = 0; i < WINDOW; i++) {
		unsigned long slot = (first + i) & pending->mask;
		struct task_struct *owner = READ_ONCE(pending->owners[slot]);

		/* Pairs with the store in sp_pending_release(). */
		if (owner == current || (!owner && !cmpxchg(&pending->owners[slot], NULL, current)))
			return pending->records + slot * pending->size;
	}
	return NULL;
}

void *sp_pending_find(struct sp_pending *pending)
{
	unsigned long first = hash_ptr(current, 32);

	for (unsigned long i = 0; i < WINDOW; i++) {
		unsigned long slot = (first + i) & pending->mask;

		if (READ_ONCE(pending->owners[slot]) == current)
			return pending->records + slot * pending->size;
	}
	return NULL;
}

void sp_pending_release(struct sp_pending *pending, void *record)
{
	smp_store_release(&pending->owners[((char *)record - pending->records) / pending->size],
			  NULL);
}

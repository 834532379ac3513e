// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A script keeps backtraces as bare addresses, and may name them when their process has exited,
 * run another program or closed a library. So the file and place of each address is noted as it
 * is taken. With addresses randomised, one nearly always means one thing, and has one entry.
 * An address that proves to mean several gets a further entry for each process.
 */
#include <linux/hash.h>
#include <linux/sched.h>

#include "kernel/user_stack.h"

enum { PROBES_MOST = 32, ANY_PROCESS = 0 };

struct sighting {
	unsigned long address;	/* claims the slot */
	struct sp_image *image; /* completes it */
	u32 place;
	pid_t pid, first_pid;
	u8 flags;
	bool is_contested;
};

static struct sighting *sightings;
static unsigned long slots;

bool sp_sightings_init(void)
{
	if (!sp_script.unwinds)
		return true;
	slots = sp_script.limits.stacks_kib * 1024 / 2 / sizeof(*sightings);
	sightings = slots ? sp_os_alloc(slots * sizeof(*sightings)) : NULL;
	if (sightings || !slots)
		return true;
	slots = 0;
	return false;
}

void sp_sightings_exit(void)
{
	sp_os_free(sightings);
}

/* With a @level, a missing entry is made from it. Two CPUs may both make one, and the first then serves. */
static struct sighting *slot_find(unsigned long address, pid_t pid, const struct sp_level *level)
{
	unsigned long at = hash_64(address + ((u64)pid << 40), 32) * (u64)slots >> 32;

	for (int i = 0; slots && i < PROBES_MOST; i++, at = at + 1 < slots ? at + 1 : 0) {
		struct sighting *slot = &sightings[at];

		if (!READ_ONCE(slot->address) && !level)
			break;
		if (!READ_ONCE(slot->address) && !cmpxchg(&slot->address, 0, address)) {
			slot->place = level->place;
			slot->flags = level->flags;
			slot->pid = pid;
			slot->first_pid = current->tgid;
			smp_store_release(&slot->image, (struct sp_image *)level->image);
			return slot;
		}
		/* Pairs with the store above. */
		if (READ_ONCE(slot->address) == address && smp_load_acquire(&slot->image) &&
		    slot->pid == pid)
			return slot;
	}
	return NULL;
}

/* Copies of one file, such as each container has, are as good as each other. */
static bool slot_agrees(const struct sighting *slot, const struct sp_level *level)
{
	return slot->place == level->place &&
	       (slot->image == level->image ||
		(*slot->image->build_id && !strcmp(slot->image->build_id, level->image->build_id)));
}

void sp_sighting_add(const struct sp_level *level, pid_t pid)
{
	struct sighting *any = slot_find(level->address, ANY_PROCESS, level), *own;

	if (!any || (likely(!READ_ONCE(any->is_contested)) && slot_agrees(any, level)))
		return;
	WRITE_ONCE(any->is_contested, true);
	own = slot_find(level->address, pid, level);
	if (own &&
	    (!slot_agrees(own, level) || (any->first_pid == pid && !slot_agrees(any, level))))
		WRITE_ONCE(own->is_contested, true);
}

enum sp_certainty sp_sighting_find(struct sp_level *level, pid_t pid)
{
	struct sighting *slot = slot_find(level->address, ANY_PROCESS, NULL);

	if (slot && READ_ONCE(slot->is_contested)) {
		struct sighting *own = pid ? slot_find(level->address, pid, NULL) : NULL;

		if (own && READ_ONCE(own->is_contested)) {
			level->flags = SP_LEVEL_AMBIGUOUS;
			return SP_UNSEEN;
		}
		slot = own || slot->first_pid != pid ? own : slot;
	}
	if (!slot)
		return SP_UNSEEN;
	level->image = slot->image;
	level->tables = sp_image_tables(slot->image);
	level->place = slot->place;
	level->flags = slot->flags;
	return slot->first_pid == pid ? SP_SEEN_THERE : SP_SEEN_ELSEWHERE;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the unwinding and the naming of user addresses share. */
#ifndef SPILE_KERNEL_USER_STACK_H
#define SPILE_KERNEL_USER_STACK_H

#include "core/context.h"
#include "core/walk.h"
#include "kernel/images.h"

enum { SP_RECENT_AREAS = 4 };

struct sp_recent_area {
	struct sp_area area;
	struct sp_image *image;
	const struct sp_tables *tables;
};

/* One for each context, in a script that needs tables. */
struct sp_user_stack {
	struct sp_walk walk;
	struct sp_area_memory memory;
	/* A process can change its map at any time, so these last for one backtrace. */
	struct sp_recent_area recent[SP_RECENT_AREAS];
	unsigned int recent_count;
	bool lacks_tables;
	/* Where files were found before, which is the first place to look for them again */
	unsigned long hints[SP_RECENT_AREAS];
	unsigned int next_hint;
	struct sp_level levels[];
};

bool sp_user_stacks_init(void);
void sp_user_stacks_exit(void);

/* Starts a look at the current process. Returns null in a script that has no tables. */
struct sp_user_stack *sp_user_stack_open(struct sp_ctx *c);
/* Fills in a level's file and place. Returns the area, which lasts until the next call. */
const struct sp_area *sp_user_locate(struct sp_user_stack *stack, sp_ulong address,
				     struct sp_level *level);
/* Fills the context's levels. @start has an ip, sp and bp; with none, the task's own registers serve. */
sp_u32 sp_user_walk(struct sp_ctx *c, sp_u32 most, const struct pt_regs *start);

/* sightings.c: what the addresses that a script has taken meant at the time. */

enum sp_certainty { SP_UNSEEN, SP_SEEN_ELSEWHERE, SP_SEEN_THERE };

bool sp_sightings_init(void);
void sp_sightings_exit(void);
void sp_sighting_add(const struct sp_level *level, pid_t pid);
/* Fills in @level from its address, unless that is unseen or has meant several things. */
enum sp_certainty sp_sighting_find(struct sp_level *level, pid_t pid);

#endif

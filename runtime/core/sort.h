/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A stable merge sort of linked lists that allocates nothing. With a limit it
 * cuts every run short, so keeping the first k of n takes O(n log k), and most
 * elements are turned away after one comparison.
 */
#ifndef SPILE_CORE_SORT_H
#define SPILE_CORE_SORT_H

#include "core/platform.h"

struct sp_link {
	struct sp_link *next;
};

enum { SP_SORT_LEVELS = 40 };

struct sp_sorter {
	/* True if @late must come before @early, which was added first. */
	sp_bool (*overtakes)(const struct sp_sorter *sorter, const struct sp_link *late,
			     const struct sp_link *early);
	struct sp_ctx *c;
	int direction;
	sp_long limit;
	struct sp_link *dropped; /* links cut off by the limit, for reuse */
	struct sp_link *bar;	 /* the last of a run that has reached the limit */
	struct sp_link *runs[SP_SORT_LEVELS];
};

/* Adds a list that is already in order. */
void sp_sorter_add(struct sp_sorter *sorter, struct sp_link *run);
struct sp_link *sp_sorter_finish(struct sp_sorter *sorter);

#endif

// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/sort.h"
#include "core/context.h"

static void sorter_drop(struct sp_sorter *sorter, struct sp_link *list)
{
	while (list) {
		struct sp_link *link = list;

		list = link->next;
		link->next = sorter->dropped;
		sorter->dropped = link;
	}
}

static struct sp_link *sorter_merge(struct sp_sorter *sorter, struct sp_link *early,
				    struct sp_link *late)
{
	struct sp_link *first = SP_NULL, **end = &first;
	sp_long count = 0;

	for (; (early || late) && count < sorter->limit; count++) {
		sp_bool take_late = !early || (late && sorter->overtakes(sorter, late, early));
		struct sp_link **from = take_late ? &late : &early;

		*end = *from;
		end = &(*from)->next;
		*from = *end;
		if (count % 1024 == 1023)
			sp_ctx_breathe(sorter->c);
	}
	*end = SP_NULL;
	if (count == sorter->limit)
		sorter->bar = sp_container_of(end, struct sp_link, next);
	sorter_drop(sorter, early);
	sorter_drop(sorter, late);
	return first;
}

void sp_sorter_add(struct sp_sorter *sorter, struct sp_link *run)
{
	int level = 0;

	if (sorter->bar && !sorter->overtakes(sorter, run, sorter->bar)) {
		sorter_drop(sorter, run);
		return;
	}
	for (; sorter->runs[level]; level++) {
		run = sorter_merge(sorter, sorter->runs[level], run);
		sorter->runs[level] = SP_NULL;
	}
	sorter->runs[level] = run;
}

struct sp_link *sp_sorter_finish(struct sp_sorter *sorter)
{
	struct sp_link *run = SP_NULL;

	for (int level = 0; level < SP_SORT_LEVELS; level++) {
		if (!sorter->runs[level])
			continue;
		run = run ? sorter_merge(sorter, sorter->runs[level], run) : sorter->runs[level];
		sorter->runs[level] = SP_NULL;
	}
	sorter->dropped = SP_NULL;
	sorter->bar = SP_NULL;
	return run;
}

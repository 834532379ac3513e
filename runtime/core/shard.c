// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/shard.h"
#include "core/array.h"
#include "core/context.h"
#include "core/stat.h"

static sp_bool global_has_shards(const struct sp_global *g)
{
	return g->storage == SP_STORAGE_SHARDED || g->storage == SP_STORAGE_PER_CPU;
}

static sp_u32 shard_count(void)
{
	return sp_context_count - 1;
}

static void *shard_of(const struct sp_global *g, sp_u32 cpu)
{
	return SP_SHARDS(&sp_contexts[cpu]->ctx, char) + g->shard;
}

static struct sp_table *shard_retired(struct sp_shard *shard)
{
	return &shard->tables[shard->active == shard->tables];
}

void sp_shards_init(const struct sp_global *g)
{
	for (sp_u32 cpu = 0; g->keys && global_has_shards(g) && cpu < shard_count(); cpu++) {
		struct sp_shard *shard = shard_of(g, cpu);

		shard->active = shard->tables;
	}
}

void sp_shards_free(const struct sp_global *g)
{
	for (sp_u32 cpu = 0; g->keys && global_has_shards(g) && cpu < shard_count(); cpu++) {
		struct sp_shard *shard = shard_of(g, cpu);

		sp_table_clear(&shard->tables[0]);
		sp_table_clear(&shard->tables[1]);
	}
}

void sp_shard_wait(struct sp_ctx *c)
{
	sp_spin_lock(&c->shard_lock);
}

/* One number per handler, so that all its assignments win or lose together. */
sp_ulong sp_sequence(struct sp_ctx *c)
{
	static sp_ulong counter;

	if (!c->sequence) {
		c->sequence = __atomic_add_fetch(&counter, 1, __ATOMIC_RELAXED);
		sp_context_of(c)->unfinished = 1;
	}
	return c->sequence;
}

static void scalar_take_latest(const struct sp_global *g)
{
	sp_ulong best = 0;

	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++) {
		void *value = shard_of(g, cpu);
		sp_ulong *stamp = (sp_ulong *)value - 1;

		if (*stamp > best) {
			best = *stamp;
			if (g->type == SP_TYPE_STRING)
				sp_str_set(g->master, value);
			else
				*(sp_long *)g->master = *(sp_long *)value;
		}
		*stamp = 0;
	}
}

static void scalar_take_sum(const struct sp_global *g)
{
	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++) {
		void *value = shard_of(g, cpu);

		if (g->type == SP_TYPE_STAT) {
			sp_stat_merge(g->master, value, &g->shape);
			sp_stat_clear(value, &g->shape);
		} else {
			*(sp_ulong *)g->master += *(sp_ulong *)value;
			*(sp_ulong *)value = 0;
		}
	}
}

static void global_cut(const struct sp_global *g)
{
	if (!g->keys && g->latest)
		scalar_take_latest(g);
	else if (!g->keys)
		scalar_take_sum(g);
	for (sp_u32 cpu = 0; g->keys && cpu < shard_count(); cpu++) {
		struct sp_shard *shard = shard_of(g, cpu);

		shard->active = shard_retired(shard);
	}
}

void sp_shards_cut(const struct sp_need *needs, sp_u32 count)
{
	/* A writer takes its shard's lock after all its others, so it is never waiting for us. */
	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++)
		sp_spin_lock(&sp_contexts[cpu]->ctx.shard_lock);
	for (sp_u32 i = 0; i < count; i++)
		if (needs[i].collect)
			global_cut(needs[i].global);
	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++)
		sp_spin_unlock(&sp_contexts[cpu]->ctx.shard_lock);
}

static sp_bool node_overtakes(const struct sp_sorter *sorter, const struct sp_link *late,
			      const struct sp_link *early)
{
	return ((const struct sp_node *)late)->birth < ((const struct sp_node *)early)->birth;
}

/* New keys join the master in the order of their events, whichever CPUs saw them. */
void sp_shards_merge(struct sp_ctx *c, const struct sp_global *g)
{
	struct sp_sorter *sorter = &sp_context_of(c)->sorter;
	struct sp_array *array = g->master;
	sp_ulong steps = 0;

	if (!g->keys)
		return;
	sorter->overtakes = node_overtakes;
	sorter->limit = SP_LONG_MAX;
	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++) {
		struct sp_node *oldest = shard_retired(shard_of(g, cpu))->oldest;

		if (oldest)
			sp_sorter_add(sorter, &oldest->newer);
	}
	for (struct sp_link *link = sp_sorter_finish(sorter); link; link = link->next) {
		sp_array_absorb(c, g, &array->table, sp_node_of(link));
		if (++steps % 256 == 0)
			sp_ctx_breathe(c);
	}
	for (sp_u32 cpu = 0; cpu < shard_count(); cpu++)
		sp_table_clear(shard_retired(shard_of(g, cpu)));
}

void sp_shards_gather(struct sp_ctx *c, const struct sp_global *g)
{
	if (!global_has_shards(g))
		return;
	global_cut(g);
	sp_shards_merge(c, g);
}

void sp_shards_scatter(struct sp_ctx *c, const struct sp_global *g)
{
	struct sp_array *array = g->master;
	struct sp_node *node, *next;

	if (g->storage != SP_STORAGE_PER_CPU)
		return;
	for (node = array->table.oldest; node; node = next) {
		sp_ulong cpu = node->keys[0].number;

		next = sp_node_newer(node);
		/* No event handler can name any other key, so those wait in the master. */
		if (cpu >= shard_count())
			continue;
		sp_array_absorb(c, g, ((struct sp_shard *)shard_of(g, cpu))->active, node);
		sp_table_remove(&array->table, node);
		sp_ctx_breathe(c);
	}
}

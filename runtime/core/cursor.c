// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * foreach. A plain loop follows the table's own list. One that is sorted, sliced
 * or over all stripes first picks its elements into scratch memory, which leaves the array as it
 * was for other readers and for loops nested in this one.
 */
#include "core/array.h"
#include "core/context.h"
#include "core/heap.h"
#include "core/stat.h"
#include "core/stripe.h"

struct pick {
	struct sp_link link;
	struct sp_node *node;
	union sp_value key;
};

struct picker {
	struct sp_slice slice;
	struct sp_order order;
	sp_ulong steps;
	struct pick *spare, *end;
};

/* Only the nodes of different stripes can have been picked out of their order of age. */
static sp_bool pick_is_older(const struct sp_link *late, const struct sp_link *early)
{
	return ((const struct pick *)late)->node->birth < ((const struct pick *)early)->node->birth;
}

static sp_bool number_overtakes(const struct sp_sorter *sorter, const struct sp_link *late,
				const struct sp_link *early)
{
	sp_long a = ((const struct pick *)late)->key.number;
	sp_long b = ((const struct pick *)early)->key.number;

	if (a == b)
		return pick_is_older(late, early);
	return sorter->direction > 0 ? a < b : a > b;
}

static sp_bool text_overtakes(const struct sp_sorter *sorter, const struct sp_link *late,
			      const struct sp_link *early)
{
	int order = sp_str_compare(((const struct pick *)late)->key.text,
				   ((const struct pick *)early)->key.text);

	return order ? order * sorter->direction < 0 : pick_is_older(late, early);
}

static struct pick *pick_new(struct sp_ctx *c, struct sp_sorter *sorter, struct picker *picker)
{
	struct sp_link *reused = sorter->dropped;

	if (reused) {
		sorter->dropped = reused->next;
		return (struct pick *)reused;
	}
	if (picker->spare == picker->end) {
		struct sp_chunk *chunk = sp_heap_take(c);

		if (!chunk)
			return SP_NULL;
		chunk->next = c->scratch;
		c->scratch = chunk;
		sp_context_of(c)->unfinished = 1;
		picker->spare = (struct pick *)chunk->bytes;
		picker->end = picker->spare + sp_heap_chunk_bytes() / sizeof(struct pick);
	}
	return picker->spare++;
}

static union sp_value pick_key(const struct sp_global *g, struct sp_node *node,
			       struct sp_order order)
{
	union sp_value key = { 0 };

	if (!order.direction)
		return key;
	if (order.by != SP_BY_VALUE)
		return node->keys[order.by];
	if (g->type != SP_TYPE_STAT)
		return ((struct sp_cell *)sp_node_cell(g, node))->value;
	key.number = sp_stat_value(sp_node_cell(g, node), &g->shape, order.extractor);
	return key;
}

static sp_bool order_is_textual(const struct sp_global *g, struct sp_order order)
{
	if (!order.direction)
		return 0;
	return order.by == SP_BY_VALUE ? g->type == SP_TYPE_STRING : g->string_keys >> order.by & 1;
}

static void table_pick(struct sp_ctx *c, struct picker *picker, const struct sp_global *g,
		       const struct sp_table *table)
{
	struct sp_sorter *sorter = &sp_context_of(c)->sorter;

	for (struct sp_node *node = table->oldest; node && sp_array_step(c, &picker->steps);
	     node = sp_node_newer(node)) {
		struct pick *pick;

		if (!sp_keys_match(g, node->keys, picker->slice))
			continue;
		pick = pick_new(c, sorter, picker);
		if (!pick) {
			sp_array_fail_memory(c, g);
			return;
		}
		pick->link.next = SP_NULL;
		pick->node = node;
		pick->key = pick_key(g, node, picker->order);
		sp_sorter_add(sorter, &pick->link);
	}
}

void sp_cursor_open(struct sp_ctx *c, struct sp_cursor *cursor, const struct sp_global *g,
		    struct sp_table *table, struct sp_slice slice, struct sp_order order,
		    sp_long limit)
{
	struct sp_sorter *sorter = &sp_context_of(c)->sorter;
	struct picker picker = { slice, order };
	struct sp_table *part;

	cursor->left = limit;
	cursor->picked = SP_NULL;
	cursor->node = table && !order.direction && !slice.fixed ? table->oldest : SP_NULL;
	if (limit <= 0 || cursor->node)
		return;

	sorter->overtakes = order_is_textual(g, order) ? text_overtakes : number_overtakes;
	sorter->direction = order.direction;
	sorter->limit = limit;
	for (sp_u32 i = 0; (part = sp_array_part(g, table, i)); i++)
		table_pick(c, &picker, g, part);
	cursor->picked = sp_sorter_finish(sorter);
}

sp_bool sp_cursor_next(struct sp_cursor *cursor, const struct sp_global *g)
{
	struct sp_node *node = cursor->node;

	if (cursor->left <= 0)
		return 0;
	if (node) {
		cursor->node = sp_node_newer(node);
	} else if (cursor->picked) {
		node = ((struct pick *)cursor->picked)->node;
		cursor->picked = cursor->picked->next;
	} else {
		return 0;
	}
	cursor->left--;
	cursor->keys = node->keys;
	cursor->cell = sp_node_cell(g, node);
	return 1;
}

void sp_scratch_release(struct sp_ctx *c, struct sp_chunk *mark)
{
	sp_heap_give(c->scratch, mark);
	c->scratch = mark;
}

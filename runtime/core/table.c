// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/table.h"
#include "core/heap.h"
#include "core/intern.h"

enum {
	SEGMENT_BITS = 9,
	SEGMENT_BUCKETS = 1 << SEGMENT_BITS,
	SEGMENT_SLOTS_FIRST = 4,
	BUCKETS_FIRST = 8,
};

sp_ulong sp_cell_size(const struct sp_global *g)
{
	if (g->type == SP_TYPE_STAT)
		return sizeof(sp_long) *
		       SP_STAT_WORDS(g->shape.histogram.buckets, g->shape.variance);
	return g->latest ? sizeof(struct sp_cell) : sizeof(union sp_value);
}

sp_u32 sp_keys_hash(const struct sp_global *g, const union sp_value *keys)
{
	sp_u32 strings = g->string_keys;
	sp_ulong hash = 0;

	for (sp_u32 i = 0; i < g->keys; i++, strings >>= 1) {
		hash ^= strings & 1 ? sp_key_hash(keys[i].text) : (sp_ulong)keys[i].number;
		/* A product carries bits upward only, so fold the high ones down first. */
		hash = (hash ^ (hash >> 32)) * SP_HASH_FACTOR;
	}
	return hash >> 32;
}

static inline sp_bool text_equal(const char *a, const char *b)
{
	for (; *a == *b; a++, b++)
		if (!*a)
			return 1;
	return 0;
}

static inline sp_bool keys_match(const struct sp_global *g, const union sp_value *a,
				 const union sp_value *b, sp_u32 fixed)
{
	for (sp_u32 strings = g->string_keys; fixed; fixed >>= 1, strings >>= 1, a++, b++) {
		if (!(fixed & 1))
			continue;
		if (a->number != b->number && (!(strings & 1) || !text_equal(a->text, b->text)))
			return 0;
	}
	return 1;
}

sp_bool sp_keys_match(const struct sp_global *g, const union sp_value *keys, struct sp_slice slice)
{
	return keys_match(g, keys, slice.keys, slice.fixed);
}

static inline struct sp_node **table_slot(const struct sp_table *table, sp_u32 index)
{
	return &table->segments[index >> SEGMENT_BITS][index & (SEGMENT_BUCKETS - 1)];
}

/* Buckets below split have been divided already, and use one more bit of the hash. */
static inline struct sp_node **table_bucket(const struct sp_table *table, sp_u32 hash)
{
	sp_u32 index = hash & table->mask;

	if (index < table->split)
		index = hash & (table->mask * 2 + 1);
	return table_slot(table, index);
}

struct sp_node *sp_table_find(const struct sp_global *g, const struct sp_table *table,
			      const union sp_value *keys, sp_u32 hash)
{
	if (!table->count)
		return SP_NULL;
	for (struct sp_node *node = *table_bucket(table, hash); node; node = node->chain)
		if (node->hash == hash && keys_match(g, node->keys, keys, (1U << g->keys) - 1))
			return node;
	return SP_NULL;
}

static sp_bool table_add_segment(struct sp_ctx *c, struct sp_table *table, sp_u32 number)
{
	if (number == table->segment_slots) {
		sp_u32 slots = number ? number * 2 : SEGMENT_SLOTS_FIRST;
		struct sp_node ***segments;

		/* Past this, chains get longer instead. */
		if (slots * sizeof(*segments) > sp_heap_chunk_bytes())
			return 0;
		segments = sp_block_alloc(c, table, slots * sizeof(*segments));
		if (!segments)
			return 0;
		for (sp_u32 i = 0; i < number; i++)
			segments[i] = table->segments[i];
		if (number)
			sp_block_free(table, table->segments, number * sizeof(*segments));
		table->segments = segments;
		table->segment_slots = slots;
	}
	table->segments[number] = sp_block_alloc(c, table, SEGMENT_BUCKETS * sizeof(void *));
	return table->segments[number] != SP_NULL;
}

static sp_bool table_split(struct sp_ctx *c, struct sp_table *table)
{
	sp_u32 index = table->mask + 1 + table->split;
	struct sp_node **stay, **move, *node;

	if (index % SEGMENT_BUCKETS == 0 && !table_add_segment(c, table, index >> SEGMENT_BITS))
		return 0;
	stay = table_slot(table, table->split);
	move = table_slot(table, index);
	for (node = *stay; node; node = node->chain) {
		struct sp_node ***end = node->hash & (table->mask + 1) ? &move : &stay;

		**end = node;
		*end = &node->chain;
	}
	*stay = SP_NULL;
	*move = SP_NULL;
	if (table->split++ == table->mask) {
		table->mask = table->mask * 2 + 1;
		table->split = 0;
	}
	return 1;
}

static sp_bool table_make_room(struct sp_ctx *c, struct sp_table *table)
{
	sp_long bias = sp_script.limits.hash_bias;
	sp_long wanted = bias < 0 ? table->count >> -bias : table->count << bias;

	if (!table->mask) {
		if (!table_add_segment(c, table, 0))
			return 0;
		for (sp_u32 i = 0; i < BUCKETS_FIRST; i++)
			*table_slot(table, i) = SP_NULL;
		table->mask = BUCKETS_FIRST - 1;
	}
	while (table->mask + table->split < wanted && table_split(c, table))
		;
	return 1;
}

struct sp_node *sp_table_insert(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
				const union sp_value *keys, sp_u32 hash, sp_ulong cell_size)
{
	sp_ulong size = sizeof(struct sp_node) + g->keys * sizeof(*keys) + cell_size;
	struct sp_node *node, **bucket;
	sp_long *cell;
	char *text;

	for (sp_u32 i = 0; i < g->keys; i++)
		if (g->string_keys >> i & 1 && !sp_is_interned(keys[i].text))
			size += sp_str_length(keys[i].text) + 1;
	if (!table_make_room(c, table))
		return SP_NULL;
	node = sp_block_alloc(c, table, size);
	if (!node)
		return SP_NULL;

	cell = sp_node_cell(g, node);
	for (sp_ulong i = 0; i < cell_size / sizeof(*cell); i++)
		cell[i] = 0;
	text = (char *)cell + cell_size;
	for (sp_u32 i = 0; i < g->keys; i++) {
		node->keys[i] = keys[i];
		if (g->string_keys >> i & 1 && !sp_is_interned(keys[i].text)) {
			const char *from = keys[i].text;

			node->keys[i].text = text;
			do
				*text++ = *from;
			while (*from++);
		}
	}

	node->hash = hash;
	node->size = size;
	bucket = table_bucket(table, hash);
	node->chain = *bucket;
	*bucket = node;
	node->newer.next = SP_NULL;
	node->older = table->newest;
	if (table->newest)
		table->newest->newer.next = &node->newer;
	else
		table->oldest = node;
	table->newest = node;
	table->count++;
	return node;
}

void sp_table_remove(struct sp_table *table, struct sp_node *node)
{
	struct sp_node **link = table_bucket(table, node->hash);
	struct sp_node *newer = sp_node_newer(node);

	while (*link != node)
		link = &(*link)->chain;
	*link = node->chain;
	if (node->older)
		node->older->newer = node->newer;
	else
		table->oldest = newer;
	if (newer)
		newer->older = node->older;
	else
		table->newest = node->older;
	table->count--;
	sp_block_free(table, node, node->size);
}

void sp_table_clear(struct sp_table *table)
{
	if (!table->chunks)
		return;
	sp_heap_give(table->chunks, SP_NULL);
	__builtin_memset(table, 0, sizeof(*table));
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/table.h"

#include "abi/element.h"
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

/* A product carries bits upward only, so the high ones are folded down first. */
static inline sp_ulong hash_stir(sp_ulong hash)
{
	return (hash ^ (hash >> 32)) * SP_HASH_FACTOR;
}

static inline sp_u32 number_hash(sp_long key)
{
	return hash_stir(key) >> 32;
}

static inline sp_u32 keys_hash(const struct sp_global *g, const union sp_value *keys)
{
	sp_u32 strings = g->string_keys;
	sp_ulong hash = 0;

	for (sp_u32 i = 0; i < g->keys; i++, strings >>= 1) {
		hash ^= strings & 1 ? sp_key_hash(keys[i].text) : (sp_ulong)keys[i].number;
		hash = hash_stir(hash);
	}
	return hash >> 32;
}

sp_u32 sp_keys_hash(const struct sp_global *g, const union sp_value *keys)
{
	return keys_hash(g, keys);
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

static SP_INLINE struct sp_node *table_find(const struct sp_global *g, const struct sp_table *table,
					    const union sp_value *keys, sp_u32 hash)
{
	if (!table->count)
		return SP_NULL;
	for (struct sp_node *node = *table_bucket(table, hash); node; node = node->chain)
		if (node->hash == hash && keys_match(g, node->keys, keys, (1U << g->keys) - 1))
			return node;
	return SP_NULL;
}

struct sp_node *sp_table_find(const struct sp_global *g, const struct sp_table *table,
			      const union sp_value *keys, sp_u32 hash)
{
	return table_find(g, table, keys, hash);
}

struct sp_node *sp_table_lookup(const struct sp_global *g, const struct sp_table *table,
				const union sp_value *keys)
{
	return table_find(g, table, keys, keys_hash(g, keys));
}

/* Returns what points to the key's node, or to null. The table must not be empty. */
static inline struct sp_node **numbered_link(const struct sp_table *table, sp_long key)
{
	struct sp_node **link = table_bucket(table, number_hash(key));

	while (*link && (*link)->keys->number != key)
		link = &(*link)->chain;
	return link;
}

static inline struct sp_node *numbered_node(const struct sp_table *table, sp_long key)
{
	return table->count ? *numbered_link(table, key) : SP_NULL;
}

void *sp_numbered_find(const struct sp_table *table, sp_long key)
{
	struct sp_node *node = numbered_node(table, key);

	return node ? node->keys + 1 : SP_NULL;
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

static __attribute__((__noinline__)) sp_bool table_make_room(struct sp_ctx *c,
							     struct sp_table *table)
{
	sp_long bias = sp_script.limits.hash_bias;
	sp_long wanted = bias < 0 ? table->count >> -bias : table->count << bias;
	sp_long last;

	if (!table->mask) {
		if (!table_add_segment(c, table, 0))
			return 0;
		for (sp_u32 i = 0; i < BUCKETS_FIRST; i++)
			*table_slot(table, i) = SP_NULL;
		table->mask = BUCKETS_FIRST - 1;
	}
	while (table->mask + table->split < wanted && table_split(c, table))
		;
	last = table->mask + table->split;
	table->room = (bias < 0 ? last << -bias : last >> bias) + 1;
	return 1;
}

/* Returns a node of @size bytes that is in the table, and has neither keys nor a value yet. */
static SP_INLINE struct sp_node *table_add_node(struct sp_ctx *c, struct sp_table *table,
						sp_u32 hash, sp_ulong size)
{
	struct sp_node *node, **bucket;

	if (table->count >= table->room && !table_make_room(c, table))
		return SP_NULL;
	node = sp_block_alloc(c, table, size);
	if (!node)
		return SP_NULL;
	node->hash = hash;
	node->size = size;
	node->birth = 0;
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

struct sp_node *sp_table_insert(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
				const union sp_value *keys, sp_u32 hash, sp_ulong cell_size)
{
	sp_ulong size = sizeof(struct sp_node) + g->keys * sizeof(*keys) + cell_size;
	struct sp_node *node;
	char *text;

	for (sp_u32 i = 0; i < g->keys; i++)
		if (g->string_keys >> i & 1 && !sp_is_interned(keys[i].text))
			size += sp_str_length(keys[i].text) + 1;
	node = table_add_node(c, table, hash, size);
	if (!node)
		return SP_NULL;

	text = (char *)__builtin_memset(sp_node_cell(g, node), 0, cell_size) + cell_size;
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
	return node;
}

void *sp_numbered_touch(struct sp_ctx *c, struct sp_table *table, sp_long key)
{
	struct sp_node *node = numbered_node(table, key);

	if (!node) {
		node = table_add_node(c, table, number_hash(key),
				      sizeof(*node) + 2 * sizeof(*node->keys));
		if (!node)
			return SP_NULL;
		node->keys[0].number = key;
		node->keys[1].number = 0;
	}
	return node->keys + 1;
}

static SP_INLINE void table_unlink(struct sp_table *table, struct sp_node **link)
{
	struct sp_node *node = *link, *newer = sp_node_newer(node);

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

void sp_table_remove(struct sp_table *table, struct sp_node *node)
{
	struct sp_node **link = table_bucket(table, node->hash);

	while (*link != node)
		link = &(*link)->chain;
	table_unlink(table, link);
}

void sp_numbered_delete(struct sp_table *table, sp_long key)
{
	struct sp_node **link = table->count ? numbered_link(table, key) : SP_NULL;

	if (link && *link)
		table_unlink(table, link);
}

void sp_table_clear(struct sp_table *table)
{
	if (!table->chunks)
		return;
	sp_heap_give(table->chunks, SP_NULL);
	__builtin_memset(table, 0, sizeof(*table));
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The hash table under every array. It grows by linear hashing, one bucket per
 * insertion, so no handler ever pays for a rehash. Nodes are only as large as
 * their strings, and are also listed in the order of insertion.
 *
 * A table has no lock. Its caller has it to itself.
 */
#ifndef SPILE_CORE_TABLE_H
#define SPILE_CORE_TABLE_H

#include "core/sort.h"

struct sp_node {
	struct sp_link newer;
	struct sp_node *older;
	struct sp_node *chain;
	sp_u32 hash, size;
	sp_ulong birth;	       /* orders the nodes of different shards or stripes */
	union sp_value keys[]; /* then the value, then the text of string keys */
};

static inline struct sp_node *sp_node_of(struct sp_link *link)
{
	return (struct sp_node *)link;
}

static inline struct sp_node *sp_node_newer(const struct sp_node *node)
{
	return sp_node_of(node->newer.next);
}

static inline void *sp_node_cell(const struct sp_global *g, struct sp_node *node)
{
	return node->keys + g->keys;
}

sp_ulong sp_cell_size(const struct sp_global *g);
sp_u32 sp_keys_hash(const struct sp_global *g, const union sp_value *keys);
sp_bool sp_keys_match(const struct sp_global *g, const union sp_value *keys, struct sp_slice slice);

struct sp_node *sp_table_find(const struct sp_global *g, const struct sp_table *table,
			      const union sp_value *keys, sp_u32 hash);
/* As above, for keys that have not been hashed. */
struct sp_node *sp_table_lookup(const struct sp_global *g, const struct sp_table *table,
				const union sp_value *keys);
/* Adds a node with a zeroed value of @cell_size bytes. Returns null if memory is short. */
struct sp_node *sp_table_insert(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
				const union sp_value *keys, sp_u32 hash, sp_ulong cell_size);
void sp_table_remove(struct sp_table *table, struct sp_node *node);
void sp_table_clear(struct sp_table *table);

#endif

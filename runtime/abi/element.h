/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * One element of an array. A script's descriptors are constant, so each of these comes down to one
 * call. The commonest arrays, by thread, CPU, descriptor or address, get calls with no loop over keys.
 */
#ifndef SPILE_ABI_ELEMENT_H
#define SPILE_ABI_ELEMENT_H

#include "abi/handler.h"

void *sp_numbered_find(const struct sp_table *table, sp_long key);
/* For a value of one word. Returns null if memory is short. */
void *sp_numbered_touch(struct sp_ctx *c, struct sp_table *table, sp_long key);
void sp_numbered_delete(struct sp_table *table, sp_long key);

static SP_INLINE sp_bool sp_is_numbered(const struct sp_global *g)
{
	return g->keys == 1 && !g->string_keys;
}

/* Whether an element that is added must note when, so that all tables can be listed in order. */
static SP_INLINE sp_bool sp_notes_births(const struct sp_global *g)
{
	return g->storage == SP_STORAGE_SHARDED ||
	       (g->storage == SP_STORAGE_PER_THREAD && g->listed);
}

static SP_INLINE void *sp_element_find(const struct sp_global *g, struct sp_table *table,
				       const union sp_value *keys)
{
	return sp_is_numbered(g) ? sp_numbered_find(table, keys->number) :
				   sp_array_find(g, table, keys);
}

static SP_INLINE void *sp_element_touch(struct sp_ctx *c, const struct sp_global *g,
					struct sp_table *table, const union sp_value *keys)
{
	void *cell = SP_NULL;

	if (sp_is_numbered(g) && g->type == SP_TYPE_LONG && !g->size && !sp_notes_births(g))
		cell = sp_numbered_touch(c, table, keys->number);
	else if (sp_is_numbered(g))
		cell = sp_numbered_find(table, keys->number);
	return sp_likely(cell) ? cell : sp_array_touch(c, g, table, keys);
}

static SP_INLINE void sp_element_set_number(struct sp_ctx *c, const struct sp_global *g,
					    struct sp_table *table, const union sp_value *keys,
					    sp_long number)
{
	struct sp_cell *cell = sp_element_touch(c, g, table, keys);

	if (!cell)
		return;
	cell->value.number = number;
	if (g->latest && !c->direct)
		cell->stamp = sp_sequence(c);
}

void sp_element_set_text(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			 const union sp_value *keys, const char *text);

static SP_INLINE void sp_element_delete(const struct sp_global *g, struct sp_table *table,
					const union sp_value *keys)
{
	if (sp_is_numbered(g) && g->type != SP_TYPE_STRING && !g->size)
		sp_numbered_delete(table, keys->number);
	else
		sp_array_delete(g, table, keys);
}

#endif

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Arrays as scripts see them: declared sizes, wrapping, string values and
 * slices, on top of one table or of one per CPU.
 */
#include "core/array.h"

#include "abi/element.h"
#include "core/context.h"
#include "core/heap.h"
#include "core/stat.h"
#include "core/stripe.h"

/* Scanning is cheap beside a statement. */
enum { ELEMENTS_PER_ACTION = 16 };

sp_bool sp_array_step(struct sp_ctx *c, sp_ulong *steps)
{
	if (++*steps % ELEMENTS_PER_ACTION == 0)
		sp_spend(c, 1);
	return !c->failed;
}

void sp_array_fail_memory(struct sp_ctx *c, const struct sp_global *g)
{
	sp_fail(c, "Array overflow, no memory for '%s'", g->name);
	if (sp_heap_at_cap())
		sp_advise(
			c,
			"arrays have reached their cap of %llu KiB; delete what '%s' no longer needs, or raise -DSTP_MAXMEMORY=KIB",
			sp_heap_cap() / 1024, g->name);
	else
		sp_advise(
			c,
			"'%s' grew faster than memory could be set aside; declare its size, as in 'global %s[100000]'",
			g->name, g->name);
}

static void array_fail_full(struct sp_ctx *c, const struct sp_global *g)
{
	sp_fail(c, "Array overflow, check size limit (%lld)", g->size);
	sp_advise(
		c,
		"array '%s' is full; raise or remove its declared size or -DMAXMAPENTRIES, or declare it 'global %s%%[%lld]' to replace the oldest elements",
		g->name, g->name, g->size);
}

/*
 * A declared size counts distinct keys, however many shards hold each. The
 * claims table is consulted only when a table gains or loses a node.
 */
static sp_bool array_claim_key(struct sp_ctx *c, const struct sp_global *g,
			       const union sp_value *keys, sp_u32 hash)
{
	struct sp_array *array = g->master;
	struct sp_node *claim;
	struct sp_mask mask;
	sp_bool full;

	sp_heap_prepare(c);
	mask = sp_spin_lock_masking(&array->claims_lock);
	claim = sp_table_find(g, &array->claims, keys, hash);
	full = !claim && array->claims.count >= g->size;
	if (!claim && !full)
		claim = sp_table_insert(SP_NULL, g, &array->claims, keys, hash, sizeof(sp_long));
	if (claim)
		++*(sp_long *)sp_node_cell(g, claim);
	sp_spin_unlock_masking(&array->claims_lock, mask);

	if (full)
		array_fail_full(c, g);
	else if (!claim)
		sp_array_fail_memory(c, g);
	return claim != SP_NULL;
}

sp_bool sp_array_claim_place(const struct sp_global *g)
{
	struct sp_array *array = g->master;
	sp_long count = __atomic_load_n(&array->claimed, __ATOMIC_RELAXED);

	while (count < g->size)
		if (__atomic_compare_exchange_n(&array->claimed, &count, count + 1, 0,
						__ATOMIC_RELAXED, __ATOMIC_RELAXED))
			return 1;
	return 0;
}

/* These two are for an array that has a declared size. */
static sp_bool array_claim(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			   const union sp_value *keys, sp_u32 hash)
{
	sp_bool fits;

	if (g->storage == SP_STORAGE_SHARDED)
		return array_claim_key(c, g, keys, hash);
	if (g->storage == SP_STORAGE_PER_THREAD)
		fits = sp_stripe_claim(g, table);
	else if (g->storage == SP_STORAGE_PER_CPU)
		fits = sp_array_claim_place(g);
	else
		fits = g->wraps || table->count < g->size;
	if (!fits)
		array_fail_full(c, g);
	return fits;
}

static void array_unclaim(const struct sp_global *g, const union sp_value *keys, sp_u32 hash)
{
	struct sp_array *array = g->master;
	struct sp_node *claim;
	struct sp_mask mask;

	if (g->storage == SP_STORAGE_PER_THREAD)
		sp_stripe_unclaim(g, keys);
	if (g->storage == SP_STORAGE_PER_CPU)
		__atomic_fetch_sub(&array->claimed, 1, __ATOMIC_RELAXED);
	if (g->storage != SP_STORAGE_SHARDED)
		return;
	mask = sp_spin_lock_masking(&array->claims_lock);
	claim = sp_table_find(g, &array->claims, keys, hash);
	if (claim && !--*(sp_long *)sp_node_cell(g, claim))
		sp_table_remove(&array->claims, claim);
	sp_spin_unlock_masking(&array->claims_lock, mask);
}

static const char empty_text[] = "";

static void cell_free_text(struct sp_table *table, const struct sp_cell *cell)
{
	if (cell->value.text != empty_text)
		sp_block_free(table, (void *)cell->value.text, sp_str_length(cell->value.text) + 1);
}

static sp_bool cell_set_text(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			     struct sp_cell *cell, const char *text)
{
	sp_ulong size = sp_str_length(text) + 1;
	char *copy = SP_NULL;

	/* The copy comes first: @text may be the old value itself. */
	if (*text) {
		copy = sp_block_alloc(c, table, size);
		if (!copy) {
			sp_array_fail_memory(c, g);
			return 0;
		}
		__builtin_memcpy(copy, text, size);
	}
	cell_free_text(table, cell);
	cell->value.text = copy ? copy : empty_text;
	return 1;
}

static void array_remove(const struct sp_global *g, struct sp_table *table, struct sp_node *node)
{
	if (g->size)
		array_unclaim(g, node->keys, node->hash);
	if (g->type == SP_TYPE_STRING)
		cell_free_text(table, sp_node_cell(g, node));
	sp_table_remove(table, node);
}

/* Threads add keys too often to share a counter. */
static sp_ulong birth_by_clock(struct sp_context *context)
{
	sp_ulong now = sp_cycles();

	context->last_birth = now > context->last_birth ? now : context->last_birth + 1;
	return context->last_birth;
}

/* The caller has claimed the key. */
static struct sp_cell *array_insert(struct sp_ctx *c, const struct sp_global *g,
				    struct sp_table *table, const union sp_value *keys, sp_u32 hash)
{
	struct sp_node *node = sp_table_insert(c, g, table, keys, hash, sp_cell_size(g));
	struct sp_array *array = g->master;
	struct sp_cell *cell;

	if (!node) {
		if (g->size)
			array_unclaim(g, keys, hash);
		sp_array_fail_memory(c, g);
		return SP_NULL;
	}
	if (sp_notes_births(g) && table != &array->table)
		node->birth = g->storage == SP_STORAGE_SHARDED ?
				      __atomic_add_fetch(&array->births, 1, __ATOMIC_RELAXED) :
				      birth_by_clock(sp_context_of(c));
	cell = sp_node_cell(g, node);
	if (g->type == SP_TYPE_STRING)
		cell->value.text = empty_text;
	return cell;
}

/* The oldest element goes last, since the new one's key or value may be part of it. */
static void array_wrap(const struct sp_global *g, struct sp_table *table)
{
	if (g->wraps && table->count > g->size)
		array_remove(g, table, table->oldest);
}

static struct sp_cell *array_add(struct sp_ctx *c, const struct sp_global *g,
				 struct sp_table *table, const union sp_value *keys)
{
	sp_u32 hash = sp_keys_hash(g, keys);

	if (g->size && !array_claim(c, g, table, keys, hash))
		return SP_NULL;
	return array_insert(c, g, table, keys, hash);
}

void *sp_array_find(const struct sp_global *g, struct sp_table *table, const union sp_value *keys)
{
	struct sp_node *node = sp_table_lookup(g, table, keys);

	return node ? sp_node_cell(g, node) : SP_NULL;
}

void *sp_array_touch(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
		     const union sp_value *keys)
{
	struct sp_cell *cell = sp_array_find(g, table, keys);

	if (sp_likely(cell))
		return cell;
	cell = array_add(c, g, table, keys);
	array_wrap(g, table);
	return cell;
}

void sp_element_set_text(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			 const union sp_value *keys, const char *text)
{
	struct sp_cell *cell = sp_array_find(g, table, keys) ?: array_add(c, g, table, keys);

	if (cell && cell_set_text(c, g, table, cell, text) && g->latest && !c->direct)
		cell->stamp = sp_sequence(c);
	array_wrap(g, table);
}

/* The node's claim passes to the new node, or is dropped if @table has the key. */
void sp_array_absorb(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
		     struct sp_node *from)
{
	struct sp_node *node = sp_table_find(g, table, from->keys, from->hash);
	const struct sp_cell *part = sp_node_cell(g, from);
	struct sp_cell *cell;

	if (node && g->size)
		array_unclaim(g, from->keys, from->hash);
	cell = node ? sp_node_cell(g, node) : array_insert(c, g, table, from->keys, from->hash);
	if (!cell)
		return;
	if (g->latest) {
		if (part->stamp < cell->stamp)
			return;
		cell->stamp = part->stamp;
	}
	if (g->type == SP_TYPE_STAT)
		sp_stat_merge((void *)cell, (const void *)part, &g->shape);
	else if (g->type == SP_TYPE_STRING)
		cell_set_text(c, g, table, cell, part->value.text);
	else if (g->latest)
		cell->value = part->value;
	else
		cell->value.number = (sp_long)((sp_ulong)cell->value.number + part->value.number);
}

void sp_array_delete(const struct sp_global *g, struct sp_table *table, const union sp_value *keys)
{
	struct sp_node *node = sp_table_lookup(g, table, keys);

	if (node)
		array_remove(g, table, node);
}

void sp_array_delete_slice(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			   struct sp_slice slice)
{
	struct sp_table *part;
	sp_ulong steps = 0;

	for (sp_u32 i = 0; (part = sp_array_part(g, table, i)); i++) {
		struct sp_node *node = part->oldest;

		while (node && sp_array_step(c, &steps)) {
			struct sp_node *next = sp_node_newer(node);

			if (sp_keys_match(g, node->keys, slice))
				array_remove(g, part, node);
			node = next;
		}
	}
}

sp_bool sp_array_has_slice(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			   struct sp_slice slice)
{
	struct sp_table *part;
	sp_ulong steps = 0;

	for (sp_u32 i = 0; (part = sp_array_part(g, table, i)); i++)
		for (struct sp_node *node = part->oldest; node && sp_array_step(c, &steps);
		     node = sp_node_newer(node))
			if (sp_keys_match(g, node->keys, slice))
				return 1;
	return 0;
}

void sp_array_clear(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table)
{
	struct sp_array *array = g->master;

	if (!table) {
		for (sp_u32 i = 0; (table = sp_array_part(g, SP_NULL, i)); i++) {
			sp_table_clear(table);
			table->credit = 0;
		}
		array->claimed = 0;
		return;
	}
	if (g->size && (g->storage == SP_STORAGE_SHARDED || g->storage == SP_STORAGE_PER_CPU)) {
		sp_ulong steps = 0;

		for (struct sp_node *node = table->oldest; node; node = sp_node_newer(node)) {
			array_unclaim(g, node->keys, node->hash);
			if (++steps % 1024 == 0)
				sp_ctx_breathe(c);
		}
	}
	sp_table_clear(table);
}

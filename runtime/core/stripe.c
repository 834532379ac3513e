// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/stripe.h"
#include "core/array.h"

/* More would make two running threads meet less often, but each takes a chunk for each array. */
enum { STRIPES_PER_CPU = 4, BITS_LEAST = 4 };

struct sp_stripes sp_stripes;

struct sp_lock sp_all_stripes_lock;
const struct sp_global sp_all_stripes = { .lock = &sp_all_stripes_lock };

static sp_u32 tables_count(void)
{
	sp_u32 count = 0;

	for (sp_u32 i = 0; i < sp_script.global_count; i++)
		count += sp_script.globals[i]->storage == SP_STORAGE_PER_THREAD;
	return count;
}

sp_bool sp_stripes_alloc(void)
{
	sp_u32 tables = tables_count(), bits = BITS_LEAST;

	if (!tables)
		return 1;
	while (1U << bits < STRIPES_PER_CPU * sp_os_cpus())
		bits++;
	sp_stripes.shift = 32 - bits;
	sp_stripes.all = sp_os_alloc(sizeof(struct sp_stripe *) << bits);
	for (; sp_stripes.all && sp_stripes.count < 1U << bits; sp_stripes.count++) {
		sp_stripes.all[sp_stripes.count] =
			sp_os_alloc(sizeof(struct sp_stripe) + tables * sizeof(struct sp_table));
		if (!sp_stripes.all[sp_stripes.count])
			break;
	}
	return sp_stripes.count == 1U << bits;
}

void sp_stripes_free(void)
{
	sp_u32 tables = tables_count();

	while (sp_stripes.count) {
		struct sp_stripe *stripe = sp_stripes.all[--sp_stripes.count];

		for (sp_u32 i = 0; i < tables; i++)
			sp_table_clear(&stripe->tables[i]);
		sp_os_free(stripe);
	}
	sp_os_free(sp_stripes.all);
	sp_stripes.all = SP_NULL;
}

/* Whoever takes a stripe after this has passed it sees the other lock held, and backs off. */
void sp_stripes_drain(void)
{
	for (sp_u32 i = 0; i < sp_stripes.count; i++) {
		sp_spin_lock(&sp_stripes.all[i]->lock);
		sp_spin_unlock(&sp_stripes.all[i]->lock);
	}
}

static sp_bool credit_take(struct sp_table *table)
{
	sp_long credit = __atomic_load_n(&table->credit, __ATOMIC_RELAXED);

	while (credit > 0)
		if (__atomic_compare_exchange_n(&table->credit, &credit, credit - 1, 0,
						__ATOMIC_RELAXED, __ATOMIC_RELAXED))
			return 1;
	return 0;
}

/* A stripe keeps the places that it frees, so a thread that adds and deletes writes nothing shared. */
sp_bool sp_stripe_claim(const struct sp_global *g, struct sp_table *table)
{
	struct sp_table *other;

	if (credit_take(table) || sp_array_claim_place(g))
		return 1;
	for (sp_u32 i = 0; (other = sp_array_part(g, SP_NULL, i)); i++)
		if (credit_take(other))
			return 1;
	return 0;
}

void sp_stripe_unclaim(const struct sp_global *g, const union sp_value *keys)
{
	struct sp_stripe *stripe = sp_stripe_of(keys[g->thread_key].number);

	__atomic_fetch_add(&stripe->tables[g->shard].credit, 1, __ATOMIC_RELAXED);
}

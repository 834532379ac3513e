// SPDX-License-Identifier: GPL-2.0-or-later
/* Arrays against a plain model, through growth, deletion and the memory cap. */
#include "unit.h"

struct sp_script sp_script;

static struct sp_array texts;
static const struct sp_global global = { "texts", SP_TYPE_STRING, .keys = 1, .master = &texts };
static const struct sp_global *const globals[] = { &global };

static void agrees_with_a_model(void **state)
{
	enum { KEYS = 20000, STEPS = 400000 };
	static char model[KEYS][64];
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	struct sp_ctx *c;
	sp_long count = 0;

	unit_open(globals, 1, 0);
	c = sp_report_enter(NULL);
	for (int step = 0; step < STEPS; step++) {
		int at = g_rand_int_range(random, 0, KEYS);
		/* Keys that differ only in their high bits must spread too. */
		const union sp_value *key = KEY((sp_long)at << 40);

		assert_string_equal(sp_cell_text(sp_array_find(&global, &texts.table, key)),
				    model[at]);
		count -= *model[at] != '\0';
		if (g_rand_int_range(random, 0, 3)) {
			g_snprintf(model[at], sizeof(*model), "%0*d", step % 60, step);
			sp_element_set_text(c, &global, &texts.table, key, model[at]);
			count++;
		} else {
			*model[at] = '\0';
			sp_array_delete(&global, &texts.table, key);
		}
		assert_int_equal(texts.table.count, count);
	}
	assert_false(c->failed);
	sp_report_leave(c);
	sp_session_free();
}

/* The calls for numbered arrays and the general ones must find each other's elements. */
static void numbers_agree_by_either_way(void **state)
{
	enum { KEYS = 5000, STEPS = 100000 };
	static const struct sp_global numbers = { "numbers", .keys = 1, .master = &texts };
	static const struct sp_global *const only[] = { &numbers };
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	struct sp_table *table = &texts.table;

	for (int bias = -2; bias <= 2; bias += 2) {
		sp_long model[KEYS] = { 0 };
		struct sp_ctx *c;

		sp_script.limits.hash_bias = bias;
		unit_open(only, 1, 0);
		c = sp_report_enter(NULL);
		for (int step = 0; step < STEPS; step++) {
			int at = g_rand_int_range(random, 0, KEYS);
			const union sp_value *key = KEY((at - KEYS / 2) * 4096LL);
			sp_bool general = g_rand_boolean(random);
			struct sp_cell *cell = sp_element_find(&numbers, table, key);

			assert_ptr_equal(cell, sp_array_find(&numbers, table, key));
			assert_int_equal(cell != NULL, model[at] != 0);
			if (g_rand_int_range(random, 0, 3)) {
				cell = general ? sp_array_touch(c, &numbers, table, key) :
						 sp_element_touch(c, &numbers, table, key);
				assert_int_equal(++cell->value.number, ++model[at]);
			} else {
				model[at] = 0;
				if (general)
					sp_array_delete(&numbers, table, key);
				else
					sp_element_delete(&numbers, table, key);
			}
		}
		assert_in_range((table->mask + table->split) * 4 >> (bias + 2), table->count - 4,
				KEYS);
		sp_report_leave(c);
		sp_session_free();
	}
	sp_script.limits.hash_bias = 0;
}

static void stops_at_the_cap_and_keeps_what_it_has(void **state)
{
	struct sp_ctx *c;
	sp_long added = 0;

	sp_script.limits.memory_kib = 256;
	unit_open(globals, 1, 0);
	c = sp_report_enter(NULL);
	while (!c->failed)
		sp_element_set_text(c, &global, &texts.table, KEY(added++), "text");
	assert_string_equal(c->error_buffer, "Array overflow, no memory for 'texts'");
	assert_in_range(added, 1000, 256 * 1024 / 48);
	for (sp_long i = 0; i < added - 1; i++)
		assert_string_equal(sp_cell_text(sp_array_find(&global, &texts.table, KEY(i))),
				    "text");
	sp_catch(c, NULL);
	sp_array_clear(c, &global, &texts.table);
	sp_element_set_text(c, &global, &texts.table, KEY(1), "again");
	assert_false(c->failed);
	sp_report_leave(c);
	sp_session_free();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(agrees_with_a_model),
		cmocka_unit_test(numbers_agree_by_either_way),
		cmocka_unit_test(stops_at_the_cap_and_keeps_what_it_has),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

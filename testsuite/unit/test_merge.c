// SPDX-License-Identifier: GPL-2.0-or-later
/* The runner's merging of rings. */
#include "runner/merge.h"
#include "unit.h"

static void note(void *text, sp_u32 ring, const struct sp_record *record)
{
	g_string_append_printf(text, "%llu.%u ", record->stamp, ring);
}

/* A byte at a time, since a record may arrive in any pieces. */
static void add(struct merge *merge, sp_u32 ring, int kind, sp_ulong stamp)
{
	struct sp_record record = { sizeof(record), kind, stamp };

	for (size_t i = 0; i < sizeof(record); i++)
		merge_add(merge, ring, (const char *)&record + i, 1);
}

static void orders_by_stamp_then_ring_up_to_the_watermark(void **state)
{
	g_autoptr(GString) text = g_string_new(NULL);
	struct merge merge;

	merge_init(&merge);
	add(&merge, 2, 0, 10);
	add(&merge, 2, 0, 20);
	add(&merge, 0, SP_RECORD_PAD, 0);
	add(&merge, 0, 0, 20);
	add(&merge, 0, 0, 20);
	add(&merge, 1, 0, 5);
	add(&merge, 1, 0, 30);
	merge_flush(&merge, 20, 1, note, text);
	assert_string_equal(text->str, "5.1 10.2 20.0 20.0 ");
	add(&merge, 0, 0, 25);
	merge_flush(&merge, 99, 0, note, g_string_truncate(text, 0));
	assert_string_equal(text->str, "20.2 25.0 30.1 ");
	assert_false(merge.damaged);
	merge_clear(&merge);
}

static void notices_a_record_with_no_size(void **state)
{
	g_autoptr(GString) text = g_string_new(NULL);
	const struct sp_record empty = { 0 };
	struct merge merge;

	merge_init(&merge);
	add(&merge, 0, 0, 1);
	merge_add(&merge, 0, (const char *)&empty, sizeof(empty));
	merge_flush(&merge, 99, 0, note, text);
	assert_string_equal(text->str, "1.0 ");
	assert_true(merge.damaged);
	merge_clear(&merge);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(orders_by_stamp_then_ring_up_to_the_watermark),
		cmocka_unit_test(notices_a_record_with_no_size),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

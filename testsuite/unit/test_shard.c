// SPDX-License-Identifier: GPL-2.0-or-later
/* Shards and locks, with a thread for each CPU. */
#include "unit.h"

enum { CPUS = 4, EVENTS = 200000, KEYS = 50 };

struct sp_script sp_script;

struct shards {
	struct sp_shard counts;
	sp_long total;
};

static struct sp_array counts;
static sp_long total, shared;
static struct sp_lock lock;
static const struct sp_global g_counts = { "counts",  SP_TYPE_LONG, SP_STORAGE_SHARDED,
					   .keys = 1, .size = KEYS, .master = &counts };
static const struct sp_global g_total = { "total", SP_TYPE_LONG, SP_STORAGE_SHARDED,
					  .master = &total,
					  .shard = offsetof(struct shards, total) };
static const struct sp_global g_shared = { "shared", SP_TYPE_LONG, SP_STORAGE_SHARED,
					   .master = &shared, .lock = &lock };
static const struct sp_global *const globals[] = { &g_counts, &g_total, &g_shared };

/* As the compiler writes it for: counts[i % KEYS]++; total++; shared = shared + 1 */
static void *events(void *context)
{
	static const struct sp_need needs[] = { { &g_shared, SP_LOCK_WRITE, 0 } };
	struct sp_ctx *c = &((struct sp_context *)context)->ctx;
	struct shards *shards = SP_SHARDS(c, struct shards);

	for (int i = 0; i < EVENTS && sp_acquire(c, needs, 1); i++) {
		struct sp_cell *cell;

		sp_shard_lock(c);
		cell = sp_array_touch(c, &g_counts, shards->counts.active, KEY(i % KEYS));
		if (cell)
			cell->value.number++;
		shards->total++;
		shared = shared + 1;
		sp_shard_unlock(c);
		sp_release(c);
	}
	return NULL;
}

static sp_long report(void)
{
	static const struct sp_need needs[] = { { &g_counts, SP_LOCK_NONE, 1 },
						{ &g_total, SP_LOCK_NONE, 1 },
						{ &g_shared, SP_LOCK_READ, 0 } };
	struct sp_ctx *c = sp_report_enter(NULL);
	sp_long sum = 0;

	assert_true(sp_acquire(c, needs, 3));
	for (int key = 0; key < KEYS; key++)
		sum += sp_cell_number(sp_array_find(&g_counts, &counts.table, KEY(key)));
	assert_int_equal(sum, total);
	assert_int_equal(sum, shared);
	sp_release(c);
	sp_report_leave(c);
	return sum;
}

static void a_reader_sees_whole_handlers_and_a_size_is_one_budget(void **state)
{
	GThread *threads[CPUS];
	struct sp_ctx *c;

	unit_open(globals, 3, CPUS);
	for (int cpu = 0; cpu < CPUS; cpu++)
		threads[cpu] = g_thread_new(NULL, events, sp_contexts[cpu]);
	while (report() < (sp_long)CPUS * EVENTS)
		g_usleep(200);
	for (int cpu = 0; cpu < CPUS; cpu++)
		g_thread_join(threads[cpu]);
	c = &sp_contexts[0]->ctx;
	assert_null(sp_array_touch(c, &g_counts, SP_SHARDS(c, struct shards)->counts.active,
				   KEY(KEYS)));
	assert_string_equal(c->error_buffer, "Array overflow, check size limit (50)");
	sp_session_free();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_reader_sees_whole_handlers_and_a_size_is_one_budget),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * run EVENTS SEED: the core under ThreadSanitizer. It stands in for the kernel under threads.stp:
 * a thread for each CPU runs the event handlers, one fills the heap, and this one is the runner.
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/context.h"
#include "core/heap.h"
#include "core/intern.h"
#include "core/session.h"
#include "runner/merge.h"
#include "runner/render.h"
#include "user/platform.h"

enum { CPUS = 4, RING_SIZE = 1 << 14, BURST = 25, SELDOM = 10, STACKS = 3000 };

static const struct sp_group *ticks;
static pthread_t threads[CPUS], grower;
static long events;
static unsigned seed;
static int running = CPUS;
static __thread sp_long own_cpu;
static __thread unsigned own_seed;

sp_long __wrap_sp_cpu(void);

sp_long __wrap_sp_cpu(void)
{
	return own_cpu;
}

const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most)
{
	sp_ulong frames[] = { 0x1000, 0x2000 + rand_r(&own_seed) % STACKS };

	return sp_intern(spare, frames, SP_COUNT_OF(frames));
}

static void *cpu_main(void *number)
{
	struct sp_context *context = sp_contexts[(sp_long)number];

	own_cpu = (sp_long)number;
	own_seed = seed * CPUS + (unsigned)own_cpu;
	for (long done = 0; done < events && sp_is_running(); done += BURST) {
		/* In bursts, since each taking of a lock hides from the sanitizer what came before. */
		for (const struct sp_site *site = ticks->sites; site < ticks->sites + ticks->count;
		     site++)
			for (int left = site->args[2] ? BURST : rand_r(&own_seed) % SELDOM == 0;
			     left--;)
				sp_event_run(context, site, site->handler);
		/* Reports are to fall among the events even on one core. */
		if (rand_r(&own_seed) % SELDOM == 0)
			usleep(1000);
	}
	if (!__atomic_sub_fetch(&running, 1, __ATOMIC_RELAXED))
		sp_exit();
	return NULL;
}

static void *grower_main(void *unused)
{
	for (; sp_is_running(); usleep(200))
		sp_heap_refill();
	return NULL;
}

static void ticks_start(const struct sp_group *group)
{
	ticks = group;
	g_assert_false(pthread_create(&grower, NULL, grower_main, NULL));
	for (sp_long cpu = 0; cpu < CPUS; cpu++)
		g_assert_false(pthread_create(&threads[cpu], NULL, cpu_main, (void *)cpu));
}

static void ticks_detach(const struct sp_group *group)
{
	for (int cpu = 0; cpu < CPUS; cpu++)
		pthread_join(threads[cpu], NULL);
	pthread_join(grower, NULL);
}

const struct sp_family sp_family_tick = { .start = ticks_start, .detach = ticks_detach };

struct reader {
	struct merge merge;
	struct renderer renderer;
	struct sp_status status;
	long printed, last;
};

static void record_take(void *data, sp_u32 ring, const struct sp_record *record)
{
	g_autoptr(GString) text = g_string_new(NULL);
	struct reader *reader = data;
	long number;

	if (record_is_message(record)) {
		render_message(&reader->renderer, record);
		return;
	}
	g_assert_true(render_output(&reader->renderer, record, text));
	number = strtol(text->str, NULL, 10);
	g_assert_cmpint(number, >, reader->last);
	reader->last = number;
	reader->printed++;
}

static void rings_drain(struct reader *reader)
{
	sp_ulong size;
	char *ring = sp_session_rings(&size);

	sp_session_status(&reader->status);
	for (sp_u32 i = 0; i < reader->status.rings; i++, ring += SP_RING_HEADER_SIZE + RING_SIZE) {
		struct sp_ring_header *header = (struct sp_ring_header *)ring;
		sp_ulong head = __atomic_load_n(&header->head, __ATOMIC_ACQUIRE);

		for (sp_ulong tail = header->tail; tail < head; tail += sizeof(sp_long)) {
			sp_long word = *(sp_long *)(ring + SP_RING_HEADER_SIZE + tail % RING_SIZE);

			merge_add(&reader->merge, i, (const char *)&word, sizeof(word));
		}
		__atomic_store_n(&header->tail, head, __ATOMIC_RELEASE);
	}
	merge_flush(&reader->merge, reader->status.watermark, reader->status.watermark_ring,
		    record_take, reader);
}

/* The test is worth little unless the compiler has chosen each kind of storage. */
static void storage_check(void)
{
	guint kinds = 0;

	for (sp_u32 i = 0; i < sp_script.global_count; i++)
		kinds |= 1 << sp_script.globals[i]->storage;
	g_assert_cmpint(kinds, ==, (2 << SP_STORAGE_PER_THREAD) - 1);
}

static sp_long number_named(const char *name)
{
	for (sp_u32 i = 0; i < sp_script.global_count; i++)
		if (g_str_equal(sp_script.globals[i]->name, name))
			return *(sp_long *)sp_script.globals[i]->master;
	g_assert_not_reached();
}

int main(int argc, char **argv)
{
	struct reader reader = { 0 };
	struct metadata meta;

	g_assert_cmpint(argc, ==, 3);
	events = strtol(argv[1], NULL, 10) / CPUS / BURST * BURST;
	seed = strtol(argv[2], NULL, 10);
	storage_check();
	g_assert_true(
		metadata_parse(&meta, "threads.stp", sp_script.metadata, sp_script.metadata_size));
	renderer_init(&reader.renderer, &meta);
	merge_init(&reader.merge);
	sp_user_cpus = CPUS;
	sp_user_init();
	sp_session_set_reader(1);
	g_assert_true(sp_session_set_up(&(struct sp_setup){ .ring_size = RING_SIZE }));
	g_assert_true(sp_session_begin());
	for (; sp_is_running(); usleep(1000))
		rings_drain(&reader);
	sp_session_end();
	rings_drain(&reader);
	sp_session_free();
	g_assert_cmpint(reader.status.errors, ==, 0);
	g_assert_cmpint(reader.printed + reader.status.lost[SP_LOSS_RING_FULL], ==, events * CPUS);
	g_assert_cmpint(number_named("missed"), ==, reader.status.lost[SP_LOSS_LONG_REPORT]);
	printf("%ld events on %d threads\n", events * CPUS, CPUS);
	return 0;
}

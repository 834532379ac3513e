// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * native EVENTS THREADS KEYS: stands in for the kernel under a script's timer.profile handlers,
 * with a thread for each CPU. pid() goes round KEYS numbers. Prints the seconds that the events
 * and the end probes took, and the bytes that the runtime allocated apart from its rings.
 */
#define _GNU_SOURCE
#include <err.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/context.h"
#include "core/heap.h"
#include "core/session.h"
#include "user/platform.h"

enum { THREADS_MOST = 1024, FIRST_TID = 1000 };

static const struct sp_group *ticks;
static pthread_barrier_t ready;
static long events, keys;
static sp_ulong allocated;
static __thread sp_long own_cpu, own_key;

/* The linker's --wrap puts these in place of the user runtime's own. */
sp_long __wrap_sp_cpu(void), __wrap_sp_tid(void), __wrap_sp_pid(void);
void __wrap_sp_os_wake_grower(void);
void *__wrap_sp_os_alloc(sp_ulong size), *__real_sp_os_alloc(sp_ulong size);

sp_long __wrap_sp_cpu(void)
{
	return own_cpu;
}

sp_long __wrap_sp_tid(void)
{
	return FIRST_TID + own_cpu;
}

sp_long __wrap_sp_pid(void)
{
	return own_key;
}

/* There is no core to spare for a worker, so its time counts among the events'. */
void __wrap_sp_os_wake_grower(void)
{
	sp_heap_refill();
}

void *__wrap_sp_os_alloc(sp_ulong size)
{
	__atomic_fetch_add(&allocated, size, __ATOMIC_RELAXED);
	return __real_sp_os_alloc(size);
}

static void ticks_start(const struct sp_group *group)
{
	ticks = group;
}

const struct sp_family sp_family_tick = { .start = ticks_start };

static void thread_pin(sp_long number)
{
	cpu_set_t allowed, one;
	int cpu = 0;

	if (sched_getaffinity(0, sizeof(allowed), &allowed))
		err(1, "sched_getaffinity");
	for (number %= CPU_COUNT(&allowed); !CPU_ISSET(cpu, &allowed) || number--; cpu++)
		;
	CPU_ZERO(&one);
	CPU_SET(cpu, &one);
	if (sched_setaffinity(0, sizeof(one), &one))
		err(1, "sched_setaffinity");
}

static void *cpu_main(void *number)
{
	struct sp_context *context = sp_contexts[(sp_long)number];
	const struct sp_site *first = ticks->sites, *end = first + ticks->count;

	own_cpu = (sp_long)number;
	thread_pin(own_cpu);
	pthread_barrier_wait(&ready);
	for (long left = events; left--;) {
		for (const struct sp_site *site = first; site < end; site++)
			sp_event_run(context, site, site->handler);
		if (++own_key == keys)
			own_key = 0;
	}
	return NULL;
}

int main(int argc, char **argv)
{
	long count = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
	pthread_t threads[THREADS_MOST];
	struct sp_status status = { 0 };
	sp_long start, middle, end;

	if (count < 1 || count > THREADS_MOST)
		errx(2, "usage: native EVENTS THREADS KEYS");
	events = strtol(argv[1], NULL, 10) / count;
	keys = strtol(argv[3], NULL, 10);
	sp_user_cpus = count;
	sp_user_init();
	if (!sp_session_set_up(&(struct sp_setup){ 0 }) || !sp_session_begin())
		errx(1, "the script did not start");
	pthread_barrier_init(&ready, NULL, count + 1);
	for (sp_long cpu = 0; cpu < count; cpu++)
		if (pthread_create(&threads[cpu], NULL, cpu_main, (void *)cpu))
			errx(1, "cannot start a thread");
	start = sp_monotonic_ns();
	pthread_barrier_wait(&ready);
	for (long cpu = 0; cpu < count; cpu++)
		pthread_join(threads[cpu], NULL);
	middle = sp_monotonic_ns();
	sp_session_end();
	end = sp_monotonic_ns();
	sp_session_status(&status);
	if (status.errors)
		errx(1, "the script failed");
	printf("%.6f %.6f %llu\n", (double)(middle - start) / 1e9, (double)(end - middle) / 1e9,
	       allocated);
	return 0;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * How a load times itself. It prints nanoseconds for each event on standard error: the best round's,
 * and then the mean. Under QEMU's -icount shift=0 a nanosecond is one guest instruction.
 */
#ifndef SPILE_BENCH_ROUNDS_H
#define SPILE_BENCH_ROUNDS_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, USUAL_EVENTS = 5000 };

static inline double now_ns(void)
{
	struct timespec t;

	clock_gettime(CLOCK_MONOTONIC, &t);
	return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

/* @word is the number of events in a round, or null. */
static inline void rounds_run(void (*events_make)(long count), const char *word)
{
	long count = word ? strtol(word, NULL, 10) : USUAL_EVENTS;
	double best = 1e18, sum = 0;

	for (int round = 0; round < ROUNDS; round++) {
		double start = now_ns(), each;

		events_make(count);
		each = (now_ns() - start) / (double)count;
		sum += each;
		if (each < best)
			best = each;
	}
	fprintf(stderr, "LOAD %.1f %.1f\n", best, sum / ROUNDS);
}

#endif

// SPDX-License-Identifier: GPL-2.0-or-later
/* Benchmark load: five rounds of N calls of a function, each followed by a marker. It reports as reads.c does. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/sdt.h>
#include <time.h>

enum { ROUNDS = 5 };

long probed(long number);

long probed(long number)
{
	return 3 * number + 1;
}

/* So that the compiler makes each call, and to the function itself. */
static long (*volatile callee)(long) = probed;

static double now_ns(void)
{
	struct timespec t;

	clock_gettime(CLOCK_MONOTONIC, &t);
	return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

int main(int argc, char **argv)
{
	long calls = argc > 1 ? strtol(argv[1], NULL, 10) : 5000;
	double best = 1e18, sum = 0;

	for (int round = 0; round < ROUNDS; round++) {
		double start = now_ns(), each;

		for (long i = 0; i < calls; i++)
			DTRACE_PROBE1(bench, called, callee(i));
		each = (now_ns() - start) / (double)calls;
		sum += each;
		if (each < best)
			best = each;
	}
	fprintf(stderr, "LOAD %.1f %.1f\n", best, sum / ROUNDS);
	return 0;
}

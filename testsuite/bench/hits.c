// SPDX-License-Identifier: GPL-2.0-or-later
/* Benchmark load: rounds of N calls of a function, each followed by a marker. */
#include <sys/sdt.h>

#include "rounds.h"

long probed(long number);

long probed(long number)
{
	return 3 * number + 1;
}

/* So that the compiler makes each call, and to the function itself. */
static long (*volatile callee)(long) = probed;

static void calls_make(long count)
{
	for (long i = 0; i < count; i++)
		DTRACE_PROBE1(bench, called, callee(i));
}

int main(int argc, char **argv)
{
	rounds_run(calls_make, argv[1]);
	return 0;
}

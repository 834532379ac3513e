// SPDX-License-Identifier: GPL-2.0-or-later
/* turns N: asks for the priority of the processes 7000001 to 7000000 + N, each from the next CPU. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "expect.h"

enum { NO_PROCESS = 7000000 };

int main(int argc, char **argv)
{
	long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;

	for (long turn = 1; turn <= count; turn++) {
		pin(0, turn % sysconf(_SC_NPROCESSORS_ONLN));
		getpriority(PRIO_PROCESS, NO_PROCESS + turn);
	}
	return !count;
}

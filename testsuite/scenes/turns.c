// SPDX-License-Identifier: GPL-2.0-or-later
/* turns N: asks for the priority of the processes 7000001 to 7000000 + N, each from the next CPU. */
#define _GNU_SOURCE
#include <err.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NO_PROCESS = 7000000 };

int main(int argc, char **argv)
{
	long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;

	for (long turn = 1; turn <= count; turn++) {
		cpu_set_t set;

		CPU_ZERO(&set);
		CPU_SET(turn % sysconf(_SC_NPROCESSORS_ONLN), &set);
		if (sched_setaffinity(0, sizeof(set), &set))
			err(1, "cannot move to another CPU");
		getpriority(PRIO_PROCESS, NO_PROCESS + turn);
	}
	return !count;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Calls that must succeed, or whose result a scene knows beforehand. Any other result ends it. */
#ifndef SPILE_SCENES_EXPECT_H
#define SPILE_SCENES_EXPECT_H

#include <err.h>
#include <sched.h>
#include <stddef.h>
#include <sys/mman.h>

#define MUST(call) must((long)(call), #call)
#define EXPECT(call, wanted) expect(#call, (long)(call), (long)(wanted))

static inline int must(long result, const char *what)
{
	if (result == -1)
		err(1, "%s", what);
	return (int)result;
}

static inline void expect(const char *call, long result, long wanted)
{
	if (result != wanted)
		err(1, "%s gave %ld, not %ld", call, result, wanted);
}

static inline char *map_at(long address, size_t length, int flags, int fd)
{
	/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
	char *place = mmap((void *)address, length, PROT_READ | PROT_WRITE,
			   flags | MAP_FIXED_NOREPLACE, fd, 0);

	EXPECT(place, address);
	return place;
}

/* A @thread of 0 is the caller. */
static inline void pin(pid_t thread, long cpu)
{
	cpu_set_t set;

	CPU_ZERO(&set);
	CPU_SET(cpu, &set);
	MUST(sched_setaffinity(thread, sizeof(set), &set));
}

#endif

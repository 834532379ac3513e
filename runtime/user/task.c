// SPDX-License-Identifier: GPL-2.0-or-later
/* The primitives of abi/library.h for a script in a process. The current task is the runner. */
#define _GNU_SOURCE
#include <sched.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

#include "abi/processor.h"
#include "core/platform.h"

sp_long sp_pid(void)
{
	return getpid();
}

sp_long sp_tid(void)
{
	return gettid();
}

sp_long sp_parent_pid(void)
{
	return getppid();
}

sp_long sp_runner_pid(void)
{
	return getpid();
}

sp_long sp_uid(sp_bool effective)
{
	return effective ? geteuid() : getuid();
}

sp_long sp_gid(sp_bool effective)
{
	return effective ? getegid() : getgid();
}

void sp_execname(char *to)
{
	prctl(PR_GET_NAME, to);
}

sp_long sp_cpu(void)
{
	return sched_getcpu();
}

sp_long sp_cpus_online(void)
{
	return sysconf(_SC_NPROCESSORS_ONLN);
}

static sp_long clock_ns(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}

sp_long sp_wall_ns(void)
{
	return clock_ns(CLOCK_REALTIME);
}

sp_long sp_monotonic_ns(void)
{
	return clock_ns(CLOCK_MONOTONIC);
}

sp_long sp_cycles(void)
{
	return sp_processor_cycles();
}

sp_ulong sp_random(void)
{
	return (sp_ulong)arc4random() << 32 | arc4random();
}

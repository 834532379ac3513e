// SPDX-License-Identifier: GPL-2.0-or-later
/* Opens a perf counter on CPU 0, for which the kernel takes an object from that CPU's NUMA node. */
#include <err.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void)
{
	struct perf_event_attr counter = {
		.type = PERF_TYPE_SOFTWARE,
		.size = sizeof(counter),
		.config = PERF_COUNT_SW_DUMMY,
	};

	if (syscall(SYS_perf_event_open, &counter, 0, 0, -1, 0) < 0)
		err(1, "perf_event_open");
	return 0;
}

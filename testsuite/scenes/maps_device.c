// SPDX-License-Identifier: GPL-2.0-or-later
/* Maps a device's registers just after a huge page of sevens, and gives their address to lseek(). */
#define _GNU_SOURCE
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "expect.h"

enum { START = 1 << 30, HUGE_SIZE = 2 << 20, PAGE = 4096 };

int main(void)
{
	char *memory = map_at(START, HUGE_SIZE, MAP_PRIVATE | MAP_ANONYMOUS, -1);

	/* A kernel that has no huge pages refuses, and gives small ones. */
	madvise(memory, HUGE_SIZE, MADV_HUGEPAGE);
	memset(memory, 7, HUGE_SIZE);
	map_at(START + HUGE_SIZE, PAGE, MAP_SHARED, open("/proc/contexts_device", O_RDWR));
	EXPECT(lseek(-77, START + HUGE_SIZE, SEEK_SET), -1);
	return 0;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * page-faults FILE: takes one fault of each kind at a fixed address, and grows its heap.
 * FILE is made, and must be on a disk.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

enum { MEMORY = 0x10000000, VIEW = 0x20000000, PAGE = 4096 };

static sigjmp_buf after_fault;

/* The child keeps the page shared until the parent has written to it. */
static void write_while_shared(volatile char *shared, volatile char *later)
{
	int ends[2];
	char byte;

	EXPECT(pipe(ends), 0);
	if (!fork()) {
		close(ends[1]);
		_exit((int)read(ends[0], &byte, 1));
	}
	*shared = 2;
	close(ends[1]);
	wait(NULL);
	*later = 2;
}

static void anonymous(void)
{
	char *memory = map_at(MEMORY, 2L * PAGE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
	volatile char *bytes = memory;

	/* A read maps the zero page, and a write then replaces it. */
	EXPECT(bytes[1], 0);
	bytes[2] = 1;
	bytes[PAGE + 3] = 1;
	write_while_shared(bytes + 4, bytes + PAGE + 5);
	EXPECT(munmap(memory, 2L * PAGE), 0);
}

static void recover(int number)
{
	siglongjmp(after_fault, number);
}

static void from_disk(const char *path)
{
	int fd = open(path, O_RDWR | O_CREAT | O_EXCL, 0600);
	volatile char *bytes;

	EXPECT(write(fd, "abc", 3), 3);
	EXPECT(fsync(fd), 0);
	EXPECT(posix_fadvise(fd, 0, 0, POSIX_FADV_DONTNEED), 0);
	bytes = map_at(VIEW, 2L * PAGE, MAP_PRIVATE, fd);
	EXPECT(bytes[1], 'b');
	signal(SIGBUS, recover);
	if (!sigsetjmp(after_fault, 1))
		errx(1, "read %d past the end of the file", bytes[PAGE]);
}

int main(int argc, char **argv)
{
	char *end = sbrk(0);

	if (argc != 2)
		errx(2, "usage: page-faults FILE");
	/* A new page waits in its CPU's batch, whose hold on it would make a write elsewhere copy it. */
	pin(0, 0);
	/* The name tells a script that the loader's own work is over. */
	EXPECT(prctl(PR_SET_NAME, "scene"), 0);
	anonymous();
	from_disk(argv[1]);
	EXPECT(brk(end + 5L * PAGE), 0);
	return 0;
}

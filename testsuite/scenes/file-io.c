// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * file-io FILE: makes the file, and uses it once in each way that the vfs probes tell apart.
 * Every buffer has a fixed address, so that a test knows all the arguments.
 */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <unistd.h>

#include "expect.h"

enum { BUFFER = 0x10000000, VECTOR = 0x10001000, VIEW = 0x20000000, PAGE = 4096 };

static void transfer(int fd, char *buffer)
{
	struct iovec *vector = (struct iovec *)(buffer + VECTOR - BUFFER);

	vector[0] = (struct iovec){ buffer + 16, 10 };
	vector[1] = (struct iovec){ buffer + 64, 20 };
	EXPECT(write(fd, buffer, 100), 100);
	EXPECT(writev(fd, vector, 2), 30);
	EXPECT(lseek(fd, -125, SEEK_END), 5);
	EXPECT(readv(fd, vector, 2), 30);
	EXPECT(read(fd, buffer, 200), 95);
}

/* The longest vector that there can be, and one that is not there. */
static void extremes(const int ends[2], char *buffer, const void *unmapped)
{
	struct iovec *vector = (struct iovec *)(buffer + VECTOR - BUFFER);

	for (int i = 0; i < UIO_MAXIOV; i++)
		vector[i] = (struct iovec){ buffer, 2 };
	EXPECT(writev(ends[1], vector, UIO_MAXIOV), 2 * UIO_MAXIOV);
	EXPECT(readv(ends[0], unmapped, 1), -1);
}

int main(int argc, char **argv)
{
	char *buffer = map_at(BUFFER, 5L * PAGE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
	loff_t offset = 8;
	int ends[2];
	char *view;
	int fd;

	if (argc != 2)
		errx(2, "usage: file-io FILE");
	EXPECT(pipe(ends), 0);
	/* The name tells a script that the loader's own reads are over. */
	EXPECT(prctl(PR_SET_NAME, "scene"), 0);

	fd = open(argv[1], O_RDWR | O_CREAT | O_EXCL, 0600);
	if (fd < 0)
		err(1, "%s", argv[1]);
	transfer(fd, buffer);
	view = map_at(VIEW, PAGE, MAP_SHARED, fd);
	EXPECT(munmap(view, PAGE), 0);

	/* Out to the disk, out of the cache, and back. */
	EXPECT(fsync(fd), 0);
	EXPECT(posix_fadvise(fd, 0, 0, POSIX_FADV_DONTNEED), 0);
	EXPECT(splice(fd, &offset, ends[1], NULL, 40, SPLICE_F_MORE), 40);

	/* A pipe has no position, and one end cannot be written. */
	EXPECT(read(ends[0], buffer, 50), 40);
	EXPECT(write(ends[0], buffer, 3), -1);
	extremes(ends, buffer, view);
	return 0;
}

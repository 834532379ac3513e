// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/board.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "abi/arm64.h"

#ifdef __aarch64__
#define ON_ARM64 true
#define NATIVE_NAME "arm64"
#else
#define ON_ARM64 false
#define NATIVE_NAME "amd64"
#endif

const char board_native_name[] = NATIVE_NAME;

const struct board *board_for(const char *image)
{
	static const struct board x86_64 = { "qemu-system-x86_64", "qemu-system-x86", "", "ttyS0",
					     !ON_ARM64 };
	/* A later CPU would sign return addresses, which is slow to emulate. */
	static const struct board arm64 = { "qemu-system-aarch64", "qemu-system-arm",
					    " -machine virt -cpu cortex-a57", "ttyAMA0", ON_ARM64 };
	int fd = open(image, O_RDONLY | O_CLOEXEC);
	char magic[SP_ARM64_IMAGE_MAGIC_SIZE] = "";
	bool is_arm64 = fd >= 0 && pread(fd, magic, sizeof(magic), SP_ARM64_IMAGE_MAGIC_AT) > 0 &&
			!memcmp(magic, SP_ARM64_IMAGE_MAGIC, sizeof(magic));

	if (fd >= 0)
		close(fd);
	return is_arm64 ? &arm64 : &x86_64;
}

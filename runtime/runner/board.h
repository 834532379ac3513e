/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a guest needs of QEMU for each processor. */
#ifndef SPILE_RUNNER_BOARD_H
#define SPILE_RUNNER_BOARD_H

#include <stdbool.h>

struct board {
	const char *qemu, *package;
	const char *machine; /* QEMU's arguments, each after a space */
	const char *console;
	bool is_native;
};

/* Debian's name for this machine's processor. */
extern const char board_native_name[];

/* The one that boots a kernel's image. */
const struct board *board_for(const char *image);

#endif

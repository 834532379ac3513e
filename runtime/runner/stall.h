/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Writing to a reader that may have stopped, without going deaf to signals meanwhile. */
#ifndef SPILE_RUNNER_STALL_H
#define SPILE_RUNNER_STALL_H

#include <stdbool.h>
#include <stddef.h>

/* Is called a few times a second while a write waits. Returns the stop signals that have come in all. */
typedef int stall_attend_fn(void *data);

/* With null, nothing is attended to. */
void stall_watch(stall_attend_fn *attend, void *data);
/*
 * Returns the bytes written, and sets errno if they are fewer than @size. It is ECANCELED if the
 * reader took nothing for a second after a second signal.
 */
size_t stall_write(int fd, const char *bytes, size_t size);
/* Standard error may lead to the same reader, so after that a third signal ends the process. */
void stall_finish(void);

#endif

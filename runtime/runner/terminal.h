/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The terminal on standard input, if there is one. */
#ifndef SPILE_RUNNER_TERMINAL_H
#define SPILE_RUNNER_TERMINAL_H

#include <stdbool.h>

/* From now on it is to give each key at once, with no echo. Ctrl-C still interrupts. */
void terminal_want_keys(void);
/*
 * False in the background, where reading would stop this process. Call it often:
 * a shell resets the terminal when a job is suspended, and this sets it again.
 */
bool terminal_is_ours(void);
void terminal_restore(void);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The signals that a runner acts on. Each of its loops reads them from a descriptor. */
#ifndef SPILE_RUNNER_SIGNALS_H
#define SPILE_RUNNER_SIGNALS_H

#include <signal.h>

/* Has the agent run the handler for --metrics. */
#define SCRAPE_SIGNAL SIGUSR1

/* Blocks them, and returns the descriptor. */
int signals_open(void);
/* Returns 0 if none is waiting. */
int signals_next(int fd);
/* Undoes the blocking and ignoring, in a child that is about to exec. */
void signals_reset(void);

#endif

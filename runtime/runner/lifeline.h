/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Stops a remote job when its runner has gone. A network may fail without closing anything, and
 * the relay is then stuck in a write, so a thread of its own listens for the runner.
 */
#ifndef SPILE_RUNNER_LIFELINE_H
#define SPILE_RUNNER_LIFELINE_H

#include <sys/types.h>

/* Returns a descriptor from which to read what comes on @wire, or -1. */
int lifeline_start(int wire, pid_t job, unsigned int timeout_s);
/* Stops the job, which then unloads its script, and exits. */
__attribute__((__noreturn__)) void lifeline_cut(pid_t job);

#endif

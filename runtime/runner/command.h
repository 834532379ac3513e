/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The command of -c. It is forked early, so that target() is known, and held until probes are live. */
#ifndef SPILE_RUNNER_COMMAND_H
#define SPILE_RUNNER_COMMAND_H

#include <stdbool.h>
#include <sys/types.h>

struct command {
	pid_t pid; /* 0 once it has been reaped */
	int gate;
	int status;
};

bool command_fork(struct command *command, const char *line);
void command_release(struct command *command);
/* Returns true when the command has just ended. */
bool command_reap(struct command *command);
/* Ends a command that was never released. One that runs is left to run, as staprun leaves it. */
void command_abandon(struct command *command);
/* Starts a shell on @line. Returns its pid, or 0 once it has said why it cannot. */
pid_t command_spawn(const char *line);
/* Becomes the command, for a job that has no script. */
void command_exec(const char *line) __attribute__((noreturn));

#endif

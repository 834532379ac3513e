/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reaching another machine's spile-run, and what is said to it. */
#ifndef SPILE_RUNNER_REMOTE_H
#define SPILE_RUNNER_REMOTE_H

#include "runner/module.h"
#include "runner/options.h"

/* The words that start its agent, or null after saying what is wrong with @uri. */
char **remote_command(const char *uri, const struct run_options *options);

enum greeting { GREETING_NONE, GREETING_REFUSED, GREETING_GOOD };

/* Sets @text to the machine's kernel, as abi/builder.h has it, or to why it cannot be used. */
enum greeting remote_greeting_parse(const char *line, char **text);
/* Appends the frames that start the script there. */
void remote_job_write(GString *wire, const struct run_options *options,
		      const struct module *module);

#endif

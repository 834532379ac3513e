/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The modules that a fleet needs. Either the command line names one for all, or spile is run once
 * for each kernel, one at a time, and writes the module to its standard output.
 */
#ifndef SPILE_RUNNER_FLEET_BUILDS_H
#define SPILE_RUNNER_FLEET_BUILDS_H

#include "runner/module.h"
#include "runner/options.h"

struct build {
	enum { BUILD_RUNNING, BUILD_FAILED, BUILD_DONE } state;
	struct module module;
	int file;
};

struct builds {
	const struct run_options *options;
	GHashTable *by_kernel;
	struct build *current;
	GPid builder;
};

/* Returns false if the module that is named cannot be read. */
bool builds_init(struct builds *builds, const struct run_options *options);
/* Starts the build if it is its turn. Returns null until it has ended; ask again after a SIGCHLD. */
const struct build *builds_get(struct builds *builds, const char *kernel);
void builds_cancel(struct builds *builds);
void builds_clear(struct builds *builds);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Makes the tables of the files that a script asks about. Processes may be waiting for them, so it
 * has a thread of its own, which no output can hold up.
 */
#ifndef SPILE_RUNNER_LOADER_H
#define SPILE_RUNNER_LOADER_H

#include "runner/device.h"

struct loader;

/* Which of the files here the viewer can read too. */
enum shared_files { SHARES_ALL, SHARES_HOSTS_FILES, SHARES_NONE };

struct loader *loader_start(struct device *device, const struct metadata *meta,
			    enum shared_files shared);
void loader_stop(struct loader *loader);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Makes the tables of the files that a script asks about. Processes may be waiting for them, so it
 * has a thread of its own, which no output can hold up.
 */
#ifndef SPILE_RUNNER_LOADER_H
#define SPILE_RUNNER_LOADER_H

#include "runner/device.h"

struct loader;

/* @is_in_guest says that the viewer is on the host, and sees only the host's files. */
struct loader *loader_start(struct device *device, const struct metadata *meta, bool is_in_guest);
void loader_stop(struct loader *loader);

#endif

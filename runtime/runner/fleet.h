/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --remote: runs one script on several machines, each at its own pace. */
#ifndef SPILE_RUNNER_FLEET_H
#define SPILE_RUNNER_FLEET_H

#include "runner/options.h"

/* Returns the exit status. */
int fleet_run(const struct run_options *options);

#endif

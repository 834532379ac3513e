/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A process for each host of a fleet, which shows what that host sends. So hosts are formatted
 * side by side, and one that sends nonsense harms no other.
 */
#ifndef SPILE_RUNNER_REMOTE_VIEWER_H
#define SPILE_RUNNER_REMOTE_VIEWER_H

#include "runner/metadata.h"
#include "runner/options.h"

/*
 * Reads the wire on standard input, and returns the exit status. The script's output goes to
 * @output, or where the options say if that is -1. A byte on @ready says that it can.
 */
int remote_viewer_run(const struct run_options *options, const struct metadata *meta, int output,
		      int ready);

#endif

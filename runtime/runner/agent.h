/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The half of the runner that sits beside the script: it starts and stops it,
 * runs the command and empties the rings. What it reads goes to a sink.
 */
#ifndef SPILE_RUNNER_AGENT_H
#define SPILE_RUNNER_AGENT_H

#include "runner/device.h"
#include "runner/options.h"
#include "runner/sink.h"

/* Both return the exit status. */
int agent_run(const struct run_options *options, struct module *module, struct sink *sink);
int agent_resume(const struct run_options *options, struct device *device,
		 const struct metadata *meta, struct sink *sink);

#endif

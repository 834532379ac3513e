/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The half of the runner that sits beside the script: it starts and stops it,
 * runs the command and empties the rings. What it reads goes to a sink, which
 * is the viewer in this process or a wire to one elsewhere.
 */
#ifndef SPILE_RUNNER_AGENT_H
#define SPILE_RUNNER_AGENT_H

#include "runner/device.h"
#include "runner/options.h"

/* Has the agent run the handler for --metrics. */
#define SCRAPE_SIGNAL SIGUSR1

/* Each returns false once output can no longer be delivered. */
struct sink {
	bool (*records)(struct sink *sink, sp_u32 ring, const char *bytes, size_t size);
	/* Follows the records that its watermark covers. */
	bool (*status)(struct sink *sink, const struct sp_status *status);
	void (*next_file)(struct sink *sink);
};

/* Blocks the signals that the runner acts on, and returns a descriptor that delivers them. */
int agent_signals(void);
int agent_next_signal(int fd);

/* Both return the exit status. */
int agent_run(const struct run_options *options, struct module *module, struct sink *sink);
int agent_resume(const struct run_options *options, struct device *device,
		 const struct metadata *meta, struct sink *sink);

#endif

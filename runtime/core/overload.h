/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Stops a script whose event handlers take too much of a CPU, and finds the probe to blame. */
#ifndef SPILE_CORE_OVERLOAD_H
#define SPILE_CORE_OVERLOAD_H

#include "abi/script.h"

enum {
	SP_TIMED_PERIOD = 127, /* prime, so that it does not keep step with a workload */
	SP_SUSPECTS = 8,
};

/* A probe point, and the costliest of the sites that it stands for. */
struct sp_suspect {
	const struct sp_site *site;
	sp_long cycles, site_lead;
};

/* For one CPU. Times are in cycles. */
struct sp_overload {
	sp_bool is_suspect; /* samples point to overload, so every event is timed */
	sp_long start, cycles;
	sp_long slice_start, run_cycles; /* of the handler now running, once it has proved long */
	struct sp_suspect suspects[SP_SUSPECTS];
};

/* Takes the time of a handler that has just ended. */
void sp_overload_note(struct sp_ctx *c, sp_long now, sp_long cycles);
/* Called every few steps. Aborts a handler that has run for the whole threshold by itself. */
void sp_overload_look(struct sp_ctx *c);

#endif

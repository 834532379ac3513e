/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Stands before the viewer when a script was built with --format or --metrics. It gathers each
 * handler's prints into a hit, and takes out the scrapes. Plain text never comes this way.
 */
#ifndef SPILE_RUNNER_VIEWS_H
#define SPILE_RUNNER_VIEWS_H

#include "runner/merge.h"
#include "runner/options.h"
#include "runner/render.h"

struct views;

/* The viewer: where lines go, and the records that it is to deal with itself. */
struct views_owner {
	void *data;
	void (*put)(void *data, sp_u32 ring, const char *line);
	merge_visit_fn *pass;
	struct renderer *renderer;
	bool *damaged;
};

/* Sets @views to null if none are needed. Returns false after saying why the options cannot be met. */
bool views_open(struct views **views, const struct run_options *options,
		const struct metadata *meta, struct views_owner owner);
merge_visit_fn views_visit;
void views_status(struct views *views, const struct sp_status *status);
/* Completes the output file. After the last, nothing is held back. */
void views_end_file(struct views *views, bool is_last);
/* Returns false if the metrics could not be served. */
bool views_close(struct views *views);

#endif

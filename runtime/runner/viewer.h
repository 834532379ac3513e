/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The half of the runner that sits beside the user: it orders records, formats and writes them. */
#ifndef SPILE_RUNNER_VIEWER_H
#define SPILE_RUNNER_VIEWER_H

#include "runner/bulk.h"
#include "runner/flame.h"
#include "runner/merge.h"
#include "runner/sink.h"
#include "runner/views.h"

struct viewer {
	struct sink sink;
	struct merge merge;
	struct renderer renderer;
	struct output output;
	struct bulk *bulk;
	struct flame *flame;
	struct views *views;
	GString *text;
	struct sp_status status;
	sp_ulong errors_shown;
	bool failed, met_cut_file;
};

bool viewer_open(struct viewer *viewer, const struct run_options *options,
		 const struct metadata *meta);
/* Writes what is left and reports all losses. Returns false if output could not be written. */
bool viewer_close(struct viewer *viewer);

#endif

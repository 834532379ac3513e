/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The commands of system(). They start in the order of the calls, each when the
 * one before has ended or has proved to be slow. So short ones never overlap,
 * a long one holds nothing up, and a busy probe cannot flood the machine with shells.
 */
#ifndef SPILE_RUNNER_ERRANDS_H
#define SPILE_RUNNER_ERRANDS_H

#include "runner/merge.h"

struct errands {
	struct merge merge;
	GQueue waiting;
	GArray *running; /* of pid_t */
	pid_t latest;	 /* 0 once it has ended */
	gint64 latest_start;
	guint64 dropped;
};

void errands_init(struct errands *errands);
/* Picks the commands out of whole records of a ring. */
void errands_find(struct errands *errands, sp_u32 ring, const char *bytes, size_t size);
/* Queues those up to a watermark. */
void errands_admit(struct errands *errands, sp_ulong stamp, sp_ulong ring);
/* Starts what is due. Returns false once all have ended, or are slow ones. */
bool errands_advance(struct errands *errands);
/* Reports those that never ran. Those that run are left to run. */
void errands_clear(struct errands *errands);

#endif

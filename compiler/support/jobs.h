/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Work that is done in a copy of this process. The passes keep their state for the life of a
 * process, so this is how one command tries many scripts, and shares what it has read so far.
 */
#ifndef SPILE_SUPPORT_JOBS_H
#define SPILE_SUPPORT_JOBS_H

#include "support/arena.h"

/* These may hold NULs, and have one after them. */
struct bytes {
	const char *at;
	size_t size;
};

struct outcome {
	struct bytes output, messages;
	int status; /* as the shell gives it, with 128 added to a signal's number */
};

/* Its diagnostics are printed for it, and its status is 1 if it returns false or had errors. */
typedef bool job_work(int number, void *data);

struct jobs {
	int count;
	job_work *work;
	/* Called in this process, in the order of the numbers. */
	void (*take)(int number, struct outcome outcome, void *data);
	void *data;
	const char *title;    /* to show their progress under, or null */
	bool shares_messages; /* they write to this standard error, and none is collected */
};

/* Runs as many at once as there are processors. */
void jobs_run(struct jobs jobs);
struct outcome job_run(job_work *work, void *data);
/* For a job: becomes the program. Returns false, after reporting why, if it cannot. */
bool job_exec(string_list argv);

#endif

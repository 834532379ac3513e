/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Trying each alias and function of a tapset on one kernel. */
#ifndef SPILE_AUTHOR_TRIAL_H
#define SPILE_AUTHOR_TRIAL_H

#include "driver/options.h"

enum grade {
	GRADE_OK,
	GRADE_OPEN,    /* it is sound so far, and the rest depends on the script that uses it */
	GRADE_PARTIAL, /* an alias that cannot set all its variables */
	GRADE_ABSENT,  /* an alias that is made of optional points, of which none exists */
	GRADE_FAILED,
	GRADES,
};

struct finding {
	const char *name; /* as in "probe a.b" */
	const char *file;
	enum grade grade;
	const char *note; /* a few words, or "" */
	const char *messages;
};

typedef VEC(struct finding *) finding_list;

/* Of the library's files that are in or under @paths, on the chosen kernel. */
finding_list trials_run(const struct options *options, string_list paths, const char *title);

#endif

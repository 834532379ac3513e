/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A case of --test: a script, the files beside it that say what it should do, and its TAP line. */
#ifndef SPILE_AUTHOR_TEST_CASE_H
#define SPILE_AUTHOR_TEST_CASE_H

#include "support/jobs.h"

/* As timeout(1) gives them, after SIGTERM and after SIGKILL */
enum { STATUS_TIMED_OUT = 124, STATUS_KILLED = 137 };

struct test_case {
	const char *script;
	struct bytes output; /* NAME.out */
	const char *errors;  /* NAME.err, or null */
	int status;	     /* NAME.status */
	string_list words;   /* NAME.args */
	bool is_skipped;
	const char *trouble; /* why it fails whatever it printed, or null */
};

typedef VEC(struct test_case *) test_list;

/* Adds the script @path, or all those in and under that folder. */
void test_cases_find(test_list *cases, const char *path);
/* Prints the case's line and what differed. Returns false if it failed. */
bool test_case_report(const struct test_case *test, int number, struct outcome outcome);

#endif

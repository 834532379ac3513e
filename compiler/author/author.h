/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The tasks for those who write tapsets. Each returns false if the command is to fail. */
#ifndef SPILE_AUTHOR_AUTHOR_H
#define SPILE_AUTHOR_AUTHOR_H

#include "driver/options.h"

/* check.c: --check-tapset */
bool tapset_check(const struct options *options);
/* explain.c: --explain */
bool probe_explain(const struct options *options);
/* test.c: --test */
bool tests_run(const struct options *options, int argc, char **argv);

#endif

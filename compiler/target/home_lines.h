/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The source lines of the kernel or a module, as tables that are made once and kept in the cache. */
#ifndef SPILE_TARGET_HOME_LINES_H
#define SPILE_TARGET_HOME_LINES_H

#include "target/binary.h"

struct home_lines {
	const char *path; /* null after a failure has been reported */
	gint64 anchor;	  /* as in struct sp_kernel_lines */
};

/* For a home that has debug information. */
struct home_lines home_lines_get(struct index *home);

#endif

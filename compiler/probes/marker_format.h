/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The arguments that a kernel marker's format describes. */
#ifndef SPILE_PROBES_MARKER_FORMAT_H
#define SPILE_PROBES_MARKER_FORMAT_H

#include "support/arena.h"

enum { MARKER_ARGUMENTS_MOST = 12 };

struct marker_argument {
	int size; /* 0 for a string */
	bool is_signed;
};

struct marker_format {
	VEC(struct marker_argument) arguments;
	bool is_cut; /* more follow, which cannot be read */
};

struct marker_format marker_format_parse(const char *text);

#endif

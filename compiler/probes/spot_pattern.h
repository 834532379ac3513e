/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The text in function() and statement(): NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES. */
#ifndef SPILE_PROBES_SPOT_PATTERN_H
#define SPILE_PROBES_SPOT_PATTERN_H

#include "syntax/tree.h"

struct line_range {
	int first, last;
};

struct spot_pattern {
	const struct expr *written;
	const char *whole_name, *name;
	const char *scope; /* what stands before the last "::", or null */
	const char *file;  /* or null */
	VEC(struct line_range) lines;
	bool all_lines; /* "*" */
	bool relative;	/* lines count from that of the function's name */
};

/* Returns what is wrong with the text, or null. */
struct problem *pattern_parse(const struct expr *written, struct spot_pattern *pattern);
/* @qualified is @name with its namespaces and classes. */
bool pattern_has_name(const struct spot_pattern *pattern, const char *name, const char *qualified);
bool pattern_has_file(const struct spot_pattern *pattern, const char *file);
/* The characters that every name of the pattern starts with. */
const char *pattern_prefix(const struct spot_pattern *pattern);
/* What follows the last "::" that is not among a template's arguments. */
const char *name_unqualified(const char *name);
/* Whether a symbol is a piece that the compiler split off, which no call to the function enters. */
bool name_is_fragment(const char *name, const char *pattern);

#endif

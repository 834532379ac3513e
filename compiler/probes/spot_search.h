/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One point's search for its spots: first the functions that it names, then the places in them. */
#ifndef SPILE_PROBES_SPOT_SEARCH_H
#define SPILE_PROBES_SPOT_SEARCH_H

#include "probes/spot_pattern.h"
#include "probes/spots.h"
#include "target/dwarf/routine.h"

/* A function that a pattern names. One that DWARF does not describe has only its symbol. */
struct match {
	struct routine *routine;
	const struct binary_symbol *symbol;
	const char *name;
};

typedef VEC(struct match) match_list;

static inline Dwarf_Addr match_entry(struct match match)
{
	return match.routine ? match.routine->entry : match.symbol->address;
}

struct spot_search {
	struct binary *binary;
	const struct point *point;
	struct resolution *resolution;
	struct spot_pattern pattern;
	spot_list spots;
	GHashTable *taken;
};

/* spot_functions.c */
match_list matches_find(struct binary *binary, const struct spot_pattern *pattern);
/* Says why a pattern names no function at all. */
void matches_refuse(struct spot_search *search, const struct spot_pattern *pattern);
/* A spot at its first instruction, or with @in_body where its parameters can first be read. */
struct spot *match_spot(struct binary *binary, struct match match, bool in_body);

/* spots.c */
/* Leaves out a spot that is there already. */
void spot_add(struct spot_search *search, struct spot *spot);
/* Keeps the first reason that is given. */
void search_refuse(struct spot_search *search, const char *hint, const char *format, ...)
	G_GNUC_PRINTF(3, 4);
/* Refuses, and returns false, if the binary has no DWARF. */
bool search_needs_dwarf(struct spot_search *search, const char *what);
/* Whether a function is one that the point's .call, .inline, .exported and .return allow. */
bool search_allows(struct spot_search *search, struct match match);
/* "the kernel", or a module's or a file's name. */
const char *binary_title(const struct binary *binary);

/* spot_lines.c */
void statements_search(struct spot_search *search);
void address_search(struct spot_search *search, const struct component *component);
/* Whether one of the pattern's lines is in a function's text. */
bool routine_spans(struct routine *routine, const struct spot_pattern *pattern);
void labels_search(struct spot_search *search, match_list matches);

/* spot_callees.c */
void callees_search(struct spot_search *search, match_list matches);

#endif

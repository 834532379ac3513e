/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The two ways to a site in the kernel's code: by symbols, and by the source that DWARF describes. */
#ifndef SPILE_PROBES_FUNCTION_H
#define SPILE_PROBES_FUNCTION_H

#include "probes/family.h"

/* function.c. Returns why a function cannot be probed, to follow its name, or null. */
const char *function_objection(const struct symbol *symbol, bool is_return, bool wildcard);
/* A site at the start of one of @symbols, which hold all of its name. */
struct site *function_site_add(struct index *home, symbol_list symbols, int at,
			       component_list components, struct resolution *resolution);

/* function_source.c */
bool point_needs_source(const struct point *point);
void source_search(const struct point *point, struct index *home, struct resolution *resolution);
/* Adds the inlined copies of a plain function() point, in those homes whose DWARF is installed. */
void copies_search(const struct point *point, index_list homes, struct resolution *resolution);

#endif

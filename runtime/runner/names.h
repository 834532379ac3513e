/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Prints user stacks. A level mostly comes with its file and place. A bare address is looked for in
 * what its process is known to have mapped.
 */
#ifndef SPILE_RUNNER_NAMES_H
#define SPILE_RUNNER_NAMES_H

#include <glib.h>
#include <stdbool.h>

#include "abi/transport.h"

struct names {
	GHashTable *processes, *files;
};

void names_init(struct names *names);
void names_clear(struct names *names);
void names_add_mapping(struct names *names, const struct sp_mapping_record *record,
		       const char *path);
/* The levels are known to lie within the payload's @size. Returns false if their strings do not. */
bool names_show_levels(struct names *names, const struct sp_stack_record *stack, size_t size,
		       GString *to);
/* For the modules of earlier releases, which record only addresses. */
void names_show_stack(struct names *names, const struct sp_stack_record *stack,
		      const sp_ulong *frames, GString *to);

#endif

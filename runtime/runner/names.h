/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Names for the addresses of user processes, from the ELF symbols of the files that they mapped. */
#ifndef SPILE_RUNNER_NAMES_H
#define SPILE_RUNNER_NAMES_H

#include <glib.h>

#include "abi/transport.h"

struct names {
	GHashTable *processes, *files;
};

void names_init(struct names *names);
void names_clear(struct names *names);
void names_add_mapping(struct names *names, const struct sp_mapping_record *record,
		       const char *path);
void names_show_stack(struct names *names, const struct sp_stack_record *stack,
		      const sp_ulong *frames, GString *to);

#endif

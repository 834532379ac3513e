/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Data of a program or library whose address only the dynamic loader knows. */
#ifndef SPILE_TARGET_PROGRAM_DATA_H
#define SPILE_TARGET_PROGRAM_DATA_H

#include "target/dwarf/variables.h"

/* The address that the binary's own code uses for a symbol, or null if it has no slot for it. */
struct expr *data_slot(const struct viewpoint *view, struct binary *binary, const char *symbol);
/* Where the current thread has the binary's thread-local variables. Gives null, and says why. */
struct expr *thread_block(const struct viewpoint *view, struct binary *binary,
			  const char **why_not);

#endif

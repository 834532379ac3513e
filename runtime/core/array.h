/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Array operations that only the runtime itself uses. */
#ifndef SPILE_CORE_ARRAY_H
#define SPILE_CORE_ARRAY_H

#include "core/table.h"

/* Moves the value of a node of another table into @table. The node stays where it is. */
void sp_array_absorb(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
		     struct sp_node *from);
/* Takes one place of a declared size, if any is left. */
sp_bool sp_array_claim_place(const struct sp_global *g);
void sp_array_fail_memory(struct sp_ctx *c, const struct sp_global *g);
/* Charges a handler for looking at one more element. */
sp_bool sp_array_step(struct sp_ctx *c, sp_ulong *steps);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A walk up a user stack. Nothing in the stack, the registers or the tables is trusted: each read
 * may fail, and all work comes out of one budget.
 */
#ifndef SPILE_CORE_WALK_H
#define SPILE_CORE_WALK_H

#include "abi/transport.h"
#include "core/cfi.h"

enum { SP_WALK_BUDGET = 50000, SP_WALK_ROW_BITS = 8, SP_EXPRESSION_DEPTH = 16 };

/* An address, and what is known of it. */
struct sp_level {
	sp_ulong address;
	const struct sp_image *image;	/* the platform's, or null */
	const struct sp_tables *tables; /* null unless the place is known */
	sp_u32 place;
	sp_u32 flags; /* enum sp_level_flag */
};

/* A saved register is read only once it is needed, and until then its value is where it is. */
struct sp_registers {
	sp_ulong values[SP_COLUMNS];
	sp_u32 known, saved; /* by column */
};

struct sp_known_row {
	const struct sp_image *image;
	sp_u32 place;
	enum sp_row_result result;
	struct sp_row row;
};

/* It is large, and keeps the rows of earlier walks. It starts zeroed. */
struct sp_walk {
	/* Fills in a level for the byte at @address. Returns false if that is not code. */
	sp_bool (*locate)(struct sp_walk *walk, sp_ulong address, struct sp_level *level);
	/* The return address that belongs at @slot, which a return probe may have replaced. */
	sp_ulong (*restore)(struct sp_walk *walk, sp_ulong slot, sp_ulong address);
	sp_u32 word;
	sp_ulong bottom; /* the stack pointer that the process started with */
	sp_bool ignores_rules;
	struct sp_registers registers;

	sp_long budget;
	struct sp_registers caller; /* only those that a step changes */
	sp_ulong operands[SP_EXPRESSION_DEPTH];
	struct sp_row_scratch scratch;
	struct sp_known_row rows[1 << SP_WALK_ROW_BITS];
};

static inline sp_u32 sp_stack_column(const struct sp_walk *walk)
{
	return walk->word == 8 ? 7 : 4;
}

static inline sp_u32 sp_frame_column(const struct sp_walk *walk)
{
	return walk->word == 8 ? 6 : 5;
}

static inline sp_u32 sp_code_column(const struct sp_walk *walk)
{
	return walk->word == 8 ? 16 : 8;
}

/* Returns the number of levels. A stack whose end was not reached ends with the address 0. */
sp_u32 sp_walk_run(struct sp_walk *walk, struct sp_level *levels, sp_u32 most);

sp_bool sp_walk_register(struct sp_walk *walk, sp_ulong column, sp_ulong *value);
sp_bool sp_walk_read(sp_ulong address, sp_u32 size, sp_ulong *value);
/* expression.c. It starts with @cfa on its stack, unless that is null. */
sp_bool sp_expression_run(struct sp_walk *walk, struct sp_reader expression, const sp_ulong *cfa,
			  sp_ulong *result);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * DWARF's call frame information, read as it stands in the file. Turning it into rows ahead of time
 * would hold a new process up for as long as its largest library takes, for rows that mostly no
 * stack ever passes through.
 */
#ifndef SPILE_CORE_CFI_H
#define SPILE_CORE_CFI_H

#include "core/file_tables.h"

/* The general registers and the return address, by DWARF's numbers. */
enum { SP_COLUMNS = 17, SP_STATES_MOST = 4 };

/* .eh_frame and .debug_frame, as SP_PART_FRAMES has them. */
struct sp_cfi {
	const sp_u8 *bytes;
	sp_ulong size, eh_frame_size, eh_frame_address;
	sp_u32 word;
};

/* An FDE, with what its CIE adds. */
struct sp_fde {
	sp_ulong start, size;
	sp_ulong code_factor, data_factor, return_column;
	sp_u8 encoding;
	sp_bool has_data, is_signal;
	struct sp_reader initial, steps;
};

/* Returns false for a CIE or a damaged entry. @next is 0 at the end of the entry's section. */
sp_bool sp_fde_read(const struct sp_cfi *cfi, sp_ulong offset, struct sp_fde *fde, sp_ulong *next);

enum sp_rule_kind {
	SP_RULE_SAME,
	SP_RULE_UNDEFINED,
	SP_RULE_AT_OFFSET, /* from the CFA */
	SP_RULE_IS_OFFSET,
	SP_RULE_REGISTER,      /* plus the value, for the CFA */
	SP_RULE_AT_EXPRESSION, /* the value is where its length stands in SP_PART_FRAMES */
	SP_RULE_IS_EXPRESSION,
};

struct sp_rule {
	sp_u8 kind, column;
	int value;
};

/* How to find the caller's registers from one place. */
struct sp_row {
	struct sp_rule cfa, rules[SP_COLUMNS];
	sp_u32 touched; /* by column; the rest have SP_RULE_SAME */
	sp_u8 return_column;
	sp_bool is_signal;
};

/* Too much for a kernel's stack. */
struct sp_row_scratch {
	struct sp_row initial, states[SP_STATES_MOST];
};

enum sp_row_result { SP_ROW_FOUND, SP_ROW_NONE, SP_ROW_FAILED };

/* Each instruction costs one of @budget. */
enum sp_row_result sp_row_find(const struct sp_tables *tables, sp_u32 place, struct sp_row *row,
			       struct sp_row_scratch *scratch, sp_long *budget);

#endif

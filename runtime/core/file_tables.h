/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Look-ups in a file's tables. Once those pass the check, no content leads a look-up outside them. */
#ifndef SPILE_CORE_FILE_TABLES_H
#define SPILE_CORE_FILE_TABLES_H

#include "abi/tables.h"
#include "core/reader.h"

sp_bool sp_tables_check(const struct sp_tables *tables, sp_ulong size);

/* From an offset in a part to its end. */
struct sp_reader sp_tables_reader(const struct sp_tables *tables, enum sp_part_kind kind,
				  sp_ulong offset);
const char *sp_tables_string(const struct sp_tables *tables, sp_ulong offset);
/* The last mark that is not past @place, or null. */
const struct sp_mark *sp_tables_mark(const struct sp_tables *tables, enum sp_part_kind kind,
				     sp_u32 place);

/* The place of the byte at an offset in the file. */
sp_bool sp_tables_place(const struct sp_tables *tables, sp_ulong offset, sp_u32 *place);
/* A segment of code that has bytes in a range of the file, or null. */
const struct sp_segment *sp_tables_code(const struct sp_tables *tables, sp_ulong offset,
					sp_ulong size);
/* These return null if nothing covers the place. */
const struct sp_symbol *sp_tables_symbol(const struct sp_tables *tables, sp_u32 place);
const char *sp_tables_line(const struct sp_tables *tables, sp_u32 place, sp_u32 *line);

#endif

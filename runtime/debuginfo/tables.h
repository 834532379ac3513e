/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Writes the tables of abi/tables.h. */
#ifndef SPILE_DEBUGINFO_TABLES_H
#define SPILE_DEBUGINFO_TABLES_H

#include "abi/tables.h"
#include "debuginfo/debuginfo.h"

struct table_writer {
	struct sp_tables head;
	GString *parts[SP_PARTS];
};

void table_writer_init(struct table_writer *writer, GElf_Addr base, sp_u32 word);
void table_writer_add(struct table_writer *writer, enum sp_part_kind kind, const void *bytes,
		      size_t size);
/* Whatever lies 4 GiB or more past the base is left out. */
bool table_writer_place(const struct table_writer *writer, GElf_Addr address, sp_u32 *place);
void table_writer_add_segments(struct table_writer *writer, Elf *elf);
void table_writer_add_symbols(struct table_writer *writer, struct debug_symbols symbols,
			      bool demangles);
void table_writer_add_lines(struct table_writer *writer, Dwarf *dwarf);
/* Clears the writer. The tables come out empty if they would pass 4 GiB. */
GString *table_writer_finish(struct table_writer *writer);

/* The start of the page of a program's or library's lowest segment. */
GElf_Addr elf_base(Elf *elf);
/* Returns null for a name that is not mangled. The caller frees the result with free(). */
char *symbol_demangled(const char *name);

#endif

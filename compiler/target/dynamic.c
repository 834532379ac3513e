// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/dynamic.h"

#include <string.h>

#include "support/names.h"

static bool table_read(Elf *elf, Elf_Scn *table, GElf_Word link, relocation_list *relocations)
{
	Elf_Data *entries = elf_getdata(table, NULL);
	Elf_Scn *symbols = elf_getscn(elf, link);
	GElf_Shdr header;
	GElf_Rela entry;

	for (int i = 0; gelf_getrela(entries, i, &entry); i++) {
		struct relocation each = { entry.r_offset, GELF_R_TYPE(entry.r_info),
					   entry.r_addend, .name = "" };
		int number = (int)GELF_R_SYM(entry.r_info);

		if (each.type == R_X86_64_RELATIVE)
			continue;
		/* A program that is linked statically may have no symbols at all. */
		if (number && (!gelf_getshdr(symbols, &header) ||
			       !gelf_getsym(elf_getdata(symbols, NULL), number, &each.symbol) ||
			       !(each.name = elf_strptr(elf, header.sh_link, each.symbol.st_name))))
			return false;
		vec_push(relocations, each);
	}
	return entries;
}

relocation_list dynamic_relocations(struct binary *binary)
{
	static GHashTable *known;
	relocation_list *relocations = names_get(known, binary->file);
	GElf_Shdr header;

	if (relocations)
		return *relocations;
	relocations = arena_alloc(sizeof(*relocations));
	names_put(&known, binary->file, relocations);
	for (Elf_Scn *table = NULL; (table = elf_nextscn(binary->elf, table));) {
		if (!gelf_getshdr(table, &header) || header.sh_type != SHT_RELA ||
		    !(header.sh_flags & SHF_ALLOC) ||
		    table_read(binary->elf, table, header.sh_link, relocations))
			continue;
		binary_report_own_damage(binary, "its dynamic relocations cannot be read");
		relocations->count = 0;
		break;
	}
	return *relocations;
}

Dwarf_Addr dynamic_slot(struct binary *binary, const char *name)
{
	relocation_list relocations = dynamic_relocations(binary);

	vec_each(each, relocations)
		if (each.type == R_X86_64_GLOB_DAT && !strcmp(each.name, name))
			return each.slot;
	return 0;
}

/* The block ends where the thread pointer points, less what aligns its start. */
bool dynamic_own_block(const struct binary *binary, gint64 *offset)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		guint64 padding = -(segment.p_vaddr + segment.p_memsz) % MAX(segment.p_align, 1);

		if (segment.p_type != PT_TLS)
			continue;
		*offset = (gint64)(0 - segment.p_memsz - padding);
		return true;
	}
	return false;
}

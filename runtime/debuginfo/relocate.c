// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/relocate.h"

#include <string.h>

/* Returns -1 for a type that DWARF has no use for. */
static int relocation_width(int type)
{
	switch (type) {
	case R_X86_64_NONE:
		return 0;
	case R_X86_64_32:
	case R_X86_64_32S:
		return 4;
	case R_X86_64_64:
		return 8;
	default:
		return -1;
	}
}

static bool relocation_apply(Elf *elf, Elf_Data *target, Elf_Data *symbols, const GElf_Rela *entry)
{
	int width = relocation_width(GELF_R_TYPE(entry->r_info));
	GElf_Shdr home = { 0 };
	GElf_Sym symbol;
	guint64 value;

	if (width < 0 || entry->r_offset > target->d_size ||
	    (size_t)width > target->d_size - entry->r_offset ||
	    !gelf_getsym(symbols, (int)GELF_R_SYM(entry->r_info), &symbol))
		return false;
	if (symbol.st_shndx < SHN_LORESERVE &&
	    !gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &home))
		return false;
	/* What the module only imports has no address here, and must not seem to be near 0. */
	value = symbol.st_shndx == SHN_UNDEF ? 0 : home.sh_addr + symbol.st_value + entry->r_addend;
	memcpy((char *)target->d_buf + entry->r_offset, &value, width);
	return true;
}

static bool table_apply(Elf *elf, Elf_Scn *table, const GElf_Shdr *header)
{
	Elf_Data *target = elf_getdata(elf_getscn(elf, header->sh_info), NULL);
	Elf_Data *symbols = elf_getdata(elf_getscn(elf, header->sh_link), NULL);
	Elf_Data *entries = elf_getdata(table, NULL);
	GElf_Rela entry;

	if (!target || !target->d_buf || !symbols || !entries)
		return false;
	for (int i = 0; gelf_getrela(entries, i, &entry); i++)
		if (!relocation_apply(elf, target, symbols, &entry))
			return false;
	return true;
}

bool debug_sections_relocate(Elf *elf, char **why_not)
{
	GElf_Ehdr file;

	if (!gelf_getehdr(elf, &file) || file.e_type != ET_REL)
		return true;
	for (Elf_Scn *table = NULL; (table = elf_nextscn(elf, table));) {
		const char *name;
		GElf_Shdr header;

		if (!gelf_getshdr(table, &header) || header.sh_type != SHT_RELA)
			continue;
		name = elf_section_name(elf, elf_getscn(elf, header.sh_info));
		if ((g_str_has_prefix(name, ".debug_") || g_str_has_prefix(name, ".zdebug_")) &&
		    !table_apply(elf, table, &header)) {
			*why_not = g_strdup_printf(
				"the relocations of its section %s are not valid", name);
			return false;
		}
	}
	return true;
}

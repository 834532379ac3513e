// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/symbols.h"

#include <stdlib.h>
#include <string.h>

static int symbol_compare(const void *left, const void *right)
{
	const struct binary_symbol *a = left, *b = right;
	size_t a_hidden, b_hidden;

	if (a->address != b->address)
		return a->address < b->address ? -1 : 1;
	if (a->is_global != b->is_global)
		return b->is_global - a->is_global;
	/* malloc is a better name than __libc_malloc. */
	a_hidden = strspn(a->name, "_");
	b_hidden = strspn(b->name, "_");
	return a_hidden != b_hidden ? (a_hidden < b_hidden ? -1 : 1) : strcmp(a->name, b->name);
}

static const char *without_version(const char *name)
{
	g_autofree char *plain = strchr(name, '@') ? g_strndup(name, strcspn(name, "@")) : NULL;

	return plain ? g_intern_string(plain) : name;
}

static bool table_add(struct debug_symbols *symbols, Elf *elf, Elf_Scn *table, size_t names)
{
	Elf_Data *data = elf_getdata(table, NULL);
	GElf_Ehdr header;
	GElf_Sym symbol;

	if (!data || !gelf_getehdr(elf, &header))
		return false;
	symbols->at = g_renew(struct binary_symbol, symbols->at,
			      symbols->count + data->d_size / sizeof(Elf32_Sym));
	for (int i = 1; gelf_getsym(data, i, &symbol); i++) {
		int type = GELF_ST_TYPE(symbol.st_info);
		const char *name;
		GElf_Shdr home;

		if ((type != STT_FUNC && type != STT_GNU_IFUNC && type != STT_OBJECT) ||
		    symbol.st_shndx == SHN_UNDEF || symbol.st_shndx == SHN_ABS)
			continue;
		name = elf_strptr(elf, names, symbol.st_name);
		if (!name)
			return false;
		if (header.e_type == ET_REL) {
			if (!gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &home))
				continue;
			symbol.st_value += home.sh_addr;
		}
		symbols->at[symbols->count++] =
			(struct binary_symbol){ without_version(name),
						symbol.st_value,
						symbol.st_size,
						.is_function = type != STT_OBJECT,
						.is_global =
							GELF_ST_BIND(symbol.st_info) != STB_LOCAL,
						.is_indirect = type == STT_GNU_IFUNC };
	}
	return true;
}

bool debug_symbols_add(struct debug_symbols *symbols, Elf *elf)
{
	bool is_sound = true;
	GElf_Shdr header;
	int kept = 0;

	for (Elf_Scn *table = NULL; (table = elf_nextscn(elf, table));)
		if (gelf_getshdr(table, &header) &&
		    (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM))
			is_sound &= table_add(symbols, elf, table, header.sh_link);
	if (symbols->count)
		qsort(symbols->at, symbols->count, sizeof(*symbols->at), symbol_compare);
	for (int i = 0; i < symbols->count; i++)
		if (!kept || symbol_compare(&symbols->at[kept - 1], &symbols->at[i]))
			symbols->at[kept++] = symbols->at[i];
	symbols->count = kept;
	return is_sound;
}

const struct binary_symbol *debug_symbol_at(struct debug_symbols symbols, GElf_Addr address)
{
	const struct binary_symbol *found = NULL;
	int low = 0, high = symbols.count;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (symbols.at[middle].address <= address)
			low = middle + 1;
		else
			high = middle;
	}
	for (int i = low - 1; i >= 0 && symbols.at[i].address == symbols.at[low - 1].address; i--)
		if (address - symbols.at[i].address < MAX(symbols.at[i].size, 1))
			found = &symbols.at[i];
	return found;
}

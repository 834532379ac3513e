// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/home_address.h"

#include <string.h>

#include "syntax/printer.h"
#include "target/image.h"
#include "target/place.h"

#define unavailable(loc, hint, ...) \
	expr_problem(EXPR_UNAVAILABLE, problem_new(loc, __VA_ARGS__), hint)

gint64 home_offset(struct binary *binary, Dwarf_Addr address)
{
	static gint64 start_offset;

	if (binary->home->module)
		return (gint64)(address - IMAGE_MODULE_START);
	if (!start_offset) {
		symbol_list start = index_symbols(binary->home, "_stext");

		start_offset = start.count ? start.at[0].offset : 0;
	}
	return (gint64)(address - elf_text_start(binary->elf)) + start_offset;
}

static bool section_find(Elf *elf, Dwarf_Addr address, GElf_Shdr *header, const char **name)
{
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		if (!gelf_getshdr(section, header) || !(header->sh_flags & SHF_ALLOC) ||
		    address - header->sh_addr > header->sh_size)
			continue;
		*name = elf_section_name(elf, section);
		return true;
	}
	return false;
}

static bool has_namesake(binary_symbol_list symbols, const struct binary_symbol *symbol)
{
	vec_each(other, symbols)
		if (other.address != symbol->address && !strcmp(other.name, symbol->name))
			return true;
	return false;
}

/* The loader places each section by itself, so any symbol in it that is alone with its name will do. */
static const struct binary_symbol *landmark_find(struct binary *binary, Dwarf_Addr address,
						 const GElf_Shdr *section)
{
	const struct binary_symbol *own = binary_symbol_at(binary, address);
	binary_symbol_list symbols = binary_symbols(binary);

	if (own && !has_namesake(symbols, own))
		return own;
	for (int i = 0; i < symbols.count; i++)
		if (symbols.at[i].address - section->sh_addr < section->sh_size &&
		    !has_namesake(symbols, &symbols.at[i]))
			return &symbols.at[i];
	return NULL;
}

/* A $ would be taken for one of the expression's operands. */
static const char *symbol_literal(const char *name)
{
	GString *text = g_string_new(string_literal(name));

	g_string_replace(text, "$", "\\044", 0);
	return arena_finish(text);
}

static struct expr *module_address(struct binary *binary, Dwarf_Addr address, struct loc loc)
{
	const char *module = binary->home->module, *section = "";
	const struct binary_symbol *landmark;
	struct expr *found;
	GElf_Shdr header;

	if (!section_find(binary->elf, address, &header, &section))
		return unavailable(loc, "name the module that defines it",
				   "it is not in the module %s", module);
	if (address >= IMAGE_INIT_START)
		return unavailable(loc, NULL, "it is in %s, which is freed once %s has loaded",
				   section, module);
	landmark = landmark_find(binary, address, &header);
	if (!landmark)
		return unavailable(
			loc, NULL,
			"it is in %s of %s, which has no symbol to be found by once loaded",
			section, module);
	found = place_word("SP_MODULE_ADDRESS(c, %s, %s, %" G_GUINT64_FORMAT
			   "ULL, %" G_GINT64_FORMAT "LL)",
			   symbol_literal(module), symbol_literal(landmark->name), landmark->size,
			   (gint64)(address - landmark->address));
	found->own_effects = EFFECT_FAILS;
	found->loc = loc;
	return found;
}

struct expr *home_address(struct binary *binary, Dwarf_Addr address, struct loc loc)
{
	if (binary->home->module)
		return module_address(binary, address, loc);
	/* The kernel's per-CPU section is linked at 0, and does not move with the rest. */
	if ((gint64)address >= 0)
		return expr_number(loc, (gint64)address);
	return place_word("sp_kernel_address(%" G_GINT64_FORMAT "LL)",
			  home_offset(binary, address));
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* From a type to its name, and from a name to its type. */
#include <dwarf.h>
#include <string.h>

#include "target/dwarf/directory.h"
#include "target/dwarf/types.h"
#include "target/dwarf/variables.h"

static const struct keyword {
	const char *word;
	int tag;
} keywords[] = { { "struct ", DW_TAG_structure_type },
		 { "class ", DW_TAG_class_type },
		 { "union ", DW_TAG_union_type },
		 { "enum ", DW_TAG_enumeration_type } };

static const char *keyword_of(int tag)
{
	for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
		if (keywords[i].tag == tag)
			return keywords[i].word;
	return "";
}

static const char *suffix_of(Dwarf_Die *die, int dimension)
{
	const char *bounds = "[]";
	int count = 0;

	switch (dwarf_tag(die)) {
	case DW_TAG_pointer_type:
		return "*";
	case DW_TAG_reference_type:
		return "&";
	case DW_TAG_rvalue_reference_type:
		return "&&";
	case DW_TAG_ptr_to_member_type:
		return " ::*";
	case DW_TAG_const_type:
		return " const";
	case DW_TAG_volatile_type:
	case DW_TAG_restrict_type:
	case DW_TAG_atomic_type:
		return "";
	case DW_TAG_subroutine_type:
	case DW_TAG_subprogram:
		return "()";
	case DW_TAG_array_type:
		entry_each(bound, die)
			if (++count > dimension + 1 && count < ENTRY_DEPTH_MAX)
				bounds = arena_printf("%s[]", bounds);
		return bounds;
	default:
		return NULL;
	}
}

const char *entry_spelling(struct binary *binary, Dwarf_Die *die, int dimension)
{
	const char *suffixes = "", *suffix, *name;
	Dwarf_Die at = *die;

	for (int steps = 0; (suffix = suffix_of(&at, steps ? 0 : dimension)); steps++) {
		suffixes = arena_printf("%s%s", suffix, suffixes);
		if (steps == ENTRY_DEPTH_MAX)
			binary_report_damage(binary, "a type is defined in terms of itself");
		if (steps == ENTRY_DEPTH_MAX || !entry_type(binary, &at, &at))
			return arena_printf("void%s", suffixes);
	}
	name = entry_qualified_name(&at);
	return arena_printf("%s%s%s", keyword_of(dwarf_tag(&at)), name ? name : "{...}", suffixes);
}

/* C++ lets a class be declared with one keyword and defined with the other. */
static int tag_family(int tag)
{
	return tag == DW_TAG_class_type ? DW_TAG_structure_type : tag;
}

static bool has_tag(Dwarf_Die *die, int tag)
{
	int own = dwarf_tag(die);

	if (tag)
		return tag_family(own) == tag_family(tag);
	return *keyword_of(own) || own == DW_TAG_typedef || own == DW_TAG_base_type;
}

/* As with BTF, a name alone means a structure before it means a typedef. Returns how many tie. */
static int definition_choose(die_list found, int tag, Dwarf_Die *chosen)
{
	for (int typedefs = 0; typedefs < 2; typedefs++) {
		int count = 0;

		vec_each(die, found) {
			if (!has_tag(&die, tag) || dwarf_hasattr(&die, DW_AT_declaration) ||
			    (dwarf_tag(&die) == DW_TAG_typedef) != typedefs)
				continue;
			if (!count)
				*chosen = die;
			count += !count || definition_size(&die) != definition_size(chosen);
		}
		if (count)
			return count;
	}
	return 0;
}

bool entry_complete(struct binary *binary, Dwarf_Die *die)
{
	const char *name = dwarf_hasattr(die, DW_AT_declaration) && *keyword_of(dwarf_tag(die)) ?
				   entry_qualified_name(die) :
				   NULL;
	Dwarf_Die defined;

	if (!name || definition_choose(directory_definitions(binary, NAME_TYPE, name),
				       dwarf_tag(die), &defined) != 1)
		return false;
	*die = defined;
	return true;
}

const struct c_type *dwarf_find_type(struct binary *binary, const struct spot *spot,
				     const char *name, bool *is_ambiguous)
{
	string_list names;
	Dwarf_Die chosen;
	int tag = 0;

	for (size_t i = 0; !tag && i < G_N_ELEMENTS(keywords); i++) {
		if (g_str_has_prefix(name, keywords[i].word)) {
			tag = keywords[i].tag;
			name += strlen(keywords[i].word);
		}
	}
	names = spot_name_meanings(spot, name);
	vec_each(each, names) {
		int count;

		if (spot && definition_choose(spot_entries_named(spot, each), tag, &chosen))
			return dwarf_type(binary, &chosen);
		count = definition_choose(directory_definitions(binary, NAME_TYPE, each), tag,
					  &chosen);
		*is_ambiguous = count > 1;
		if (count)
			return count == 1 ? dwarf_type(binary, &chosen) : NULL;
	}
	return NULL;
}

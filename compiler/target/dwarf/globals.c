// SPDX-License-Identifier: GPL-2.0-or-later
/* Variables outside functions, by name. */
#include <dwarf.h>
#include <string.h>

#include "target/dwarf/directory.h"
#include "target/dwarf/routine.h"
#include "target/dwarf/variables.h"

static const char *unit_file(Dwarf_Die *unit)
{
	const char *path = unit_path(unit, dwarf_diename(unit));

	return path ? path : "";
}

static const struct source_variable *variable_new(const struct global_search *search, Dwarf_Die die)
{
	return arena_new(struct source_variable, search->binary, search->name, die);
}

/* Of a unit's entries for one variable, the one that says most. */
static bool entry_choose(die_list dies, Dwarf_Die *chosen)
{
	int best = 0;

	vec_each(die, dies) {
		int worth = entry_has_value(&die)		   ? 3 :
			    dwarf_hasattr(&die, DW_AT_declaration) ? 1 :
								     2;

		if ((dwarf_tag(&die) == DW_TAG_variable ||
		     (dwarf_tag(&die) == DW_TAG_member &&
		      dwarf_hasattr(&die, DW_AT_declaration))) &&
		    worth > best) {
			best = worth;
			*chosen = die;
		}
	}
	return best;
}

/* Each unit may describe its own copy of an external one, of which the linker keeps one. */
static void candidate_add(die_list *candidates, Dwarf_Die die)
{
	vec_each(known, *candidates)
		if (entry_flag(&known, DW_AT_external) && entry_flag(&die, DW_AT_external))
			return;
	vec_push(candidates, die);
}

static die_list definitions_of(struct binary *binary, const char *name)
{
	static GHashTable *known;
	const char *key = arena_printf("%p %s", (void *)binary, name);
	die_list found;

	if (!names_get(known, key)) {
		found = directory_definitions(binary, NAME_VARIABLE, name);
		names_put(&known, key, arena_copy(&found, sizeof(found)));
	}
	return *(die_list *)names_get(known, key);
}

/* @own is the entry that the spot's unit has for it, or null. */
static const struct source_variable *definition_find(struct global_search *search, const char *name,
						     Dwarf_Die *own)
{
	die_list all = definitions_of(search->binary, name);
	die_list externals = { 0 }, statics = { 0 }, *chosen;
	bool wants_static = own && !entry_flag(own, DW_AT_external);

	vec_each(die, all) {
		Dwarf_Die unit = entry_source_unit(&die);

		if (own && entry_origin(&die).addr == entry_origin(own).addr)
			return variable_new(search, die);
		if (!search->file || path_matches(search->file, unit_file(&unit)) ||
		    path_matches(search->file, entry_file(&die)))
			candidate_add(entry_flag(&die, DW_AT_external) ? &externals : &statics,
				      die);
	}
	chosen = externals.count || !search->takes_statics || own ? &externals : &statics;
	if (chosen->count == 1 && !wants_static &&
	    !(search->file && externals.count && statics.count))
		return variable_new(search, chosen->at[0]);
	search->is_ambiguous = chosen->count;
	vec_each(die, all) {
		Dwarf_Die unit = entry_source_unit(&die);

		vec_push(&search->others, unit_file(&unit));
	}
	return own ? variable_new(search, *own) : NULL;
}

/* A file may only declare it, as when a linker script defines it, or may have optimised it out. */
static const struct source_variable *declaration_find(struct global_search *search)
{
	Dwarf_Die unit, die;

	for (int number = 0; unit_numbered(search->binary, number, &unit); number++)
		if ((!search->file || path_matches(search->file, unit_file(&unit))) &&
		    entry_choose(unit_entries_named(&unit, search->name), &die) &&
		    (dwarf_hasattr(&die, DW_AT_declaration) || !entry_has_value(&die)))
			return definition_find(
				&(struct global_search){ search->binary, NULL, search->name },
				search->name, &die);
	return NULL;
}

/* Without one, a look through every unit would be for nothing. */
static bool has_symbol(const struct global_search *search)
{
	struct index *home = search->binary->home;
	binary_symbol_list symbols = { 0 };

	if (home && !home->module) {
		symbol_list known = { 0 };

		if (name_is_identifier(search->name))
			known = index_symbols(home, search->name);
		return known.count == 1 && known.at[0].class == SYMBOL_DATA;
	}
	symbols = binary_symbols(search->binary);
	vec_each(symbol, symbols)
		if (symbol.is_global && !symbol.is_function && !strcmp(symbol.name, search->name))
			return true;
	return false;
}

const struct source_variable *global_search(struct global_search *search)
{
	const struct spot *spot = search->file ? NULL : search->spot;
	string_list names = spot_name_meanings(spot, search->name);

	vec_each(name, names) {
		const struct source_variable *found = spot ? spot_enumerator(spot, name) : NULL;
		Dwarf_Die own;
		bool has_own = spot && entry_choose(spot_entries_named(spot, name), &own);

		if (has_own && entry_has_value(&own))
			return variable_new(search, own);
		if (has_own || !found)
			found = definition_find(search, name, has_own ? &own : NULL);
		if (found)
			return found;
	}
	return search->file || (!search->others.count && has_symbol(search)) ?
		       declaration_find(search) :
		       NULL;
}

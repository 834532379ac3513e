// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The names that a place in the code sees. A copy of a function has entries only for what the
 * compiler kept, so the rest come from the abstract function that it is a copy of.
 */
#include <dwarf.h>
#include <string.h>

#include "target/dwarf/routine.h"
#include "target/dwarf/types.h"
#include "target/dwarf/variables.h"

static Dwarf_Die abstract_of(Dwarf_Die *die)
{
	Dwarf_Die origin = *die, next;
	Dwarf_Attribute attribute;

	for (int i = 0; i < ORIGINS_MAX && dwarf_attr(&origin, DW_AT_abstract_origin, &attribute) &&
			dwarf_formref_die(&attribute, &next);
	     i++)
		origin = next;
	return origin;
}

static bool is_routine(Dwarf_Die *scope)
{
	return dwarf_tag(scope) == DW_TAG_subprogram ||
	       dwarf_tag(scope) == DW_TAG_inlined_subroutine;
}

/* An inlined function does not see its caller's names. */
static die_list own_scopes(const struct spot *spot)
{
	vec_each(scope, spot->scopes)
		if (is_routine(&scope))
			return (die_list){ spot->scopes.at, scope_at + 1 };
	return (die_list){ 0 };
}

static die_list scope_variables(Dwarf_Die *scope)
{
	die_list dies = entry_parameters(scope);

	entry_each(child, scope)
		if (dwarf_tag(&child) == DW_TAG_variable)
			vec_push(&dies, child);
	return dies;
}

static void variable_add(source_variable_list *variables, struct source_variable variable)
{
	Dwarf_Die origin = abstract_of(&variable.die);

	variable.name = dwarf_diename(&variable.die);
	variable.is_parameter = dwarf_tag(&variable.die) == DW_TAG_formal_parameter;
	/* clang's __vla_expr0 is the length of an array, and no part of the source. */
	if (!variable.name || dwarf_hasattr(&origin, DW_AT_declaration) ||
	    g_str_has_prefix(variable.name, "__vla_expr"))
		return;
	for (int i = 0; i < variables->count; i++) {
		struct source_variable *known = &variables->at[i];

		if (strcmp(known->name, variable.name) != 0)
			continue;
		if (known->is_abstract && known->die.addr == origin.addr)
			*known = variable;
		return;
	}
	vec_push(variables, variable);
}

source_variable_list spot_variables(const struct spot *spot)
{
	die_list scopes = own_scopes(spot);
	source_variable_list variables = { 0 };

	vec_each(scope, scopes) {
		Dwarf_Die abstract = abstract_of(&scope);
		die_list declared = { 0 }, kept = scope_variables(&scope);

		/* gcc may wrap an inlined function's body in a block that is a copy of the whole. */
		if (abstract.addr != scope.addr && (is_routine(&scope) || !is_routine(&abstract)))
			declared = scope_variables(&abstract);
		vec_each(die, declared)
			variable_add(&variables, (struct source_variable){ spot->binary, .die = die,
									   .is_abstract = true });
		vec_each(die, kept)
			variable_add(&variables,
				     (struct source_variable){ spot->binary, .die = die });
	}
	return variables;
}

struct walk {
	die_list found;
	Dwarf_Die enumeration; /* of the first enumerator among those */
	GHashTable *imported;
};

/* What follows "scope::" in a name, or null. */
static const char *name_within(const char *name, const char *scope)
{
	return g_str_has_prefix(name, scope) && g_str_has_prefix(name + strlen(scope), "::") ?
		       name + strlen(scope) + 2 :
		       NULL;
}

static void scope_search(struct walk *walk, Dwarf_Die *scope, const char *wanted, int depth)
{
	Dwarf_Attribute attribute;
	Dwarf_Die imported;

	entry_each(child, scope) {
		int tag = dwarf_tag(&child);
		bool is_enum = tag == DW_TAG_enumeration_type;
		const char *name, *rest;

		if (tag == DW_TAG_subprogram || depth >= ENTRY_DEPTH_MAX)
			continue;
		/* dwz moves what units have in common into one that they import. */
		if (tag == DW_TAG_imported_unit && dwarf_attr(&child, DW_AT_import, &attribute) &&
		    dwarf_formref_die(&attribute, &imported) &&
		    g_hash_table_add(walk->imported, imported.addr))
			scope_search(walk, &imported, wanted, depth + 1);
		name = tag == DW_TAG_imported_unit ? NULL : dwarf_diename(&child);
		/* A definition may stand outside the namespace or class that declares it. */
		if (name && !depth && dwarf_hasattr(&child, DW_AT_specification) &&
		    g_str_has_suffix(wanted, name))
			name = entry_qualified_name(&child);
		if (name && !strcmp(name, wanted)) {
			vec_push(&walk->found, child);
			if (tag == DW_TAG_enumerator && !walk->enumeration.addr)
				walk->enumeration = *scope;
		}
		rest = name ? name_within(wanted, name) : NULL;
		if (rest && (is_enum || entry_is_name_scope(&child)))
			scope_search(walk, &child, rest, depth + 1);
		else if (is_enum ? !entry_flag(&child, DW_AT_enum_class) :
				   tag == DW_TAG_namespace &&
					   (!name || entry_flag(&child, DW_AT_export_symbols)))
			scope_search(walk, &child, wanted, depth + 1);
	}
}

/* A wildcard asks one unit for the same name at each of its sites. */
static const struct walk *scope_walk(Dwarf_Die *scope, const char *name)
{
	static GHashTable *known;
	const char *key = arena_printf("%p %s", scope->addr, name);
	struct walk *walk = names_get(known, key);

	if (walk)
		return walk;
	walk = arena_new(struct walk, .imported = g_hash_table_new(NULL, NULL));
	scope_search(walk, scope, name, 0);
	g_clear_pointer(&walk->imported, g_hash_table_unref);
	names_put(&known, key, walk);
	return walk;
}

static struct walk scopes_search(die_list scopes, const char *name)
{
	struct walk all = { 0 };

	vec_each(scope, scopes) {
		const struct walk *walk = scope_walk(&scope, name);

		vec_each(die, walk->found)
			vec_push(&all.found, die);
		all.enumeration = all.enumeration.addr ? all.enumeration : walk->enumeration;
	}
	return all;
}

Dwarf_Die entry_source_unit(Dwarf_Die *die)
{
	Dwarf_Die abstract = abstract_of(die), unit = *die;

	/* What dwz has moved belongs to no one file. */
	if (!dwarf_diecu(&abstract, &unit, NULL, NULL) || dwarf_tag(&unit) == DW_TAG_partial_unit)
		dwarf_diecu(die, &unit, NULL, NULL);
	return unit;
}

static die_list naming_scopes(const struct spot *spot, bool with_unit)
{
	die_list own = own_scopes(spot), scopes = { 0 };

	vec_each(scope, own) {
		Dwarf_Die abstract = abstract_of(&scope);

		vec_push(&scopes, scope);
		if (abstract.addr != scope.addr)
			vec_push(&scopes, abstract);
	}
	if (own.count && with_unit)
		vec_push(&scopes, entry_source_unit(&own.at[own.count - 1]));
	return scopes;
}

die_list unit_entries_named(Dwarf_Die *unit, const char *name)
{
	return scopes_search((die_list){ unit, 1 }, name).found;
}

die_list spot_entries_named(const struct spot *spot, const char *name)
{
	return scopes_search(naming_scopes(spot, true), name).found;
}

static const struct source_variable *enumerator_find(const struct spot *spot, const char *name,
						     bool with_unit)
{
	struct walk walk = scopes_search(naming_scopes(spot, with_unit), name);

	vec_each(die, walk.found)
		if (dwarf_tag(&die) == DW_TAG_enumerator)
			return arena_new(struct source_variable, spot->binary, name, die,
					 .enumeration =
						 dwarf_type(spot->binary, &walk.enumeration));
	return NULL;
}

const struct source_variable *spot_enumerator(const struct spot *spot, const char *name)
{
	return enumerator_find(spot, name, true);
}

const struct source_variable *spot_local(const struct spot *spot, const char *name)
{
	source_variable_list variables = spot_variables(spot);

	for (int i = 0; i < variables.count; i++)
		if (!strcmp(variables.at[i].name, name))
			return &variables.at[i];
	return enumerator_find(spot, name, false);
}

string_list spot_name_meanings(const struct spot *spot, const char *name)
{
	const char *function = spot && spot->routine && !g_str_has_prefix(name, "::") ?
				       entry_qualified_name(routine_die(spot->routine)) :
				       NULL;
	string_list meanings = { 0 };
	int nesting = 0;

	/* From the function's class outwards, passing over the arguments of templates */
	for (int at = function ? (int)(strlen(function) - strlen(spot->routine->name)) : 0; at > 1;
	     at--) {
		nesting += (function[at - 1] == '>') - (function[at - 1] == '<');
		if (!nesting && !strncmp(function + at - 2, "::", 2))
			vec_push(&meanings, arena_printf("%.*s%s", at, function, name));
	}
	vec_push(&meanings, name + (g_str_has_prefix(name, "::") ? 2 : 0));
	return meanings;
}

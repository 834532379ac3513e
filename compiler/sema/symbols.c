// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/symbols.h"

#include <string.h>

#include "syntax/printer.h"

/* What one file declares, by name. */
struct table {
	GHashTable *globals, *functions, *aliases;
	bool included;
};

static struct script *script;
static unit_list user_units, unindexed;
static GHashTable *tables, *variables;
static probe_list probes;

static void *list_for(GHashTable **table, const char *name)
{
	void *list = names_get(*table, name);

	if (!list) {
		list = arena_alloc(sizeof(probe_list));
		names_put(table, name, list);
	}
	return list;
}

static void global_declared_twice(const struct global_decl *decl, const struct global_decl *first)
{
	diag_error(decl->head.loc, "the global '%s' is declared twice", decl->head.name);
	diag_note(first->head.loc, "first declared here");
	diag_hint("remove one, or give it another name");
}

static struct table *table_of(struct unit *unit)
{
	struct table *table = g_hash_table_lookup(tables, unit);

	if (table)
		return table;
	table = arena_alloc(sizeof(*table));
	g_hash_table_insert(tables, unit, table);
	vec_each(decl, unit->globals) {
		const struct global_decl *first = names_get(table->globals, decl->head.name);

		if (first)
			global_declared_twice(decl, first);
		else
			names_put(&table->globals, decl->head.name, decl);
	}
	vec_each(decl, unit->functions) {
		overload_list *list = list_for(&table->functions, decl->head.name);

		vec_push(list, decl);
	}
	vec_each(decl, unit->aliases) {
		vec_each(name, decl->names) {
			probe_list *list =
				list_for(&table->aliases,
					 decl->is_binding ? "" : components_text(name.components));

			vec_push(list, decl);
		}
	}
	return table;
}

static void embedded_include(const struct unit *unit, struct embedded *embedded)
{
	if (unit->source->library || script->settings.guru) {
		vec_push(&script->embedded, embedded);
		return;
	}
	diag_error(embedded->loc, "embedded C needs guru mode");
	diag_hint("pass -g, if you trust this C with the kernel");
}

void unit_include(struct unit *unit)
{
	struct table *table = table_of(unit);

	if (table->included)
		return;
	table->included = true;
	vec_each(probe, unit->probes)
		vec_push(&probes, probe);
	vec_each(embedded, unit->embedded)
		embedded_include(unit, embedded);
}

const probe_list *symbols_probes(void)
{
	return &probes;
}

static const struct global_decl *public_global(unit_list units, const char *name)
{
	vec_each(unit, units) {
		const struct global_decl *decl = names_get(table_of(unit)->globals, name);

		if (decl && !decl->is_private)
			return decl;
	}
	return NULL;
}

void symbols_open(struct script *owner, unit_list units)
{
	script = owner;
	user_units = units;
	tables = g_hash_table_new(NULL, NULL);
	variables = g_hash_table_new(NULL, NULL);
	unindexed = library_unindexed();
	vec_each(unit, units) {
		unit_include(unit);
		vec_each(decl, unit->globals) {
			const struct global_decl *first = public_global(units, decl->head.name);

			if (!decl->is_private && first && first->unit != unit)
				global_declared_twice(decl, first);
		}
	}
}

static unit_list library_units_for(enum library_kind kind, const char *name)
{
	unit_list units = library_units(kind, name);
	int indexed = units.count;

	vec_each(unit, unindexed) {
		bool listed = false;

		for (int i = 0; i < indexed; i++)
			listed |= units.at[i] == unit;
		if (!listed)
			vec_push(&units, unit);
	}
	return units;
}

static struct variable *global_of(const struct global_decl *decl)
{
	struct variable *variable = g_hash_table_lookup(variables, decl);

	if (variable)
		return variable;
	variable = arena_new(struct variable, VARIABLE_GLOBAL, decl->head.name, decl->head.loc);
	variable->global = arena_new(struct global, decl, script->globals.count, .keys = -1);
	g_hash_table_insert(variables, (void *)decl, variable);
	vec_push(&script->globals, variable);
	unit_include(decl->unit);
	return variable;
}

struct variable *global_find(struct unit *from, const char *name, bool own_side_only)
{
	const struct global_decl *decl = names_get(table_of(from)->globals, name);

	if (!decl && !from->source->library)
		decl = public_global(user_units, name);
	if (!decl)
		decl = public_global(library_units_for(LIBRARY_GLOBAL, name), name);
	if (!decl && !own_side_only)
		decl = public_global(user_units, name);
	return decl ? global_of(decl) : NULL;
}

static bool global_is_declared(const char *name)
{
	GHashTableIter each;
	struct table *table;

	g_hash_table_iter_init(&each, tables);
	while (g_hash_table_iter_next(&each, NULL, (void **)&table))
		if (names_get(table->globals, name))
			return true;
	return public_global(library_units_for(LIBRARY_GLOBAL, name), name);
}

const char *local_name_spare(const char *stem)
{
	while (global_is_declared(stem))
		stem = arena_printf("%s_", stem);
	return stem;
}

static void overloads_add(overload_list *list, unit_list units, const char *name, bool is_private)
{
	vec_each(unit, units) {
		const overload_list *own = names_get(table_of(unit)->functions, name);

		for (int i = 0; own && i < own->count; i++) {
			int at = list->count;

			if (own->at[i]->is_private != is_private)
				continue;
			vec_push(list, NULL);
			for (; at && list->at[at - 1]->priority > own->at[i]->priority; at--)
				list->at[at] = list->at[at - 1];
			list->at[at] = own->at[i];
		}
	}
}

overload_list overloads_find(struct unit *from, const char *name)
{
	overload_list list = { 0 };

	overloads_add(&list, (unit_list){ &from, 1 }, name, true);
	if (list.count)
		return list;
	if (!from->source->library)
		overloads_add(&list, user_units, name, false);
	overloads_add(&list, library_units_for(LIBRARY_FUNCTION, name), name, false);
	/* The library's own calls reach a user's function only if it has none, or only a default. */
	if (from->source->library && (!list.count || list.at[0]->priority > 1))
		overloads_add(&list, user_units, name, false);
	return list;
}

bool function_is_declared(const char *name)
{
	string_list names = library_names(LIBRARY_FUNCTION);

	vec_each(unit, user_units)
		vec_each(decl, unit->functions)
			vec_push(&names, decl->head.name);
	vec_each(each, names)
		if (!strcmp(each, name))
			return true;
	return false;
}

static void aliases_add(probe_list *list, unit_list units, const char *name)
{
	vec_each(unit, units) {
		const probe_list *own = names_get(table_of(unit)->aliases, name);

		for (int i = 0; own && i < own->count; i++)
			vec_push(list, own->at[i]);
	}
}

static const char *marker_of(const struct probe_decl *decl)
{
	const struct expr *name =
		decl->is_binding ? decl->names.at[0].components.at[1].argument : NULL;

	return name ? name->text : "";
}

static probe_list declarations_find(enum library_kind kind, const char *name)
{
	g_autoptr(GHashTable) firsts = NULL;
	probe_list all = { 0 }, list = { 0 };

	aliases_add(&all, library_units_for(kind, name), name);
	aliases_add(&all, user_units, name);
	vec_each(decl, all) {
		const struct probe_decl *first = names_get(firsts, marker_of(decl));

		if (!first || decl->priority < first->priority)
			names_put(&firsts, marker_of(decl), decl);
	}
	vec_each(decl, all)
		if (decl->priority ==
		    ((const struct probe_decl *)names_get(firsts, marker_of(decl)))->priority)
			vec_push(&list, decl);
	return list;
}

probe_list aliases_find(const char *name)
{
	return declarations_find(LIBRARY_ALIAS, name);
}

probe_list bindings_find(void)
{
	return declarations_find(LIBRARY_BINDING, "");
}

static void alias_names_add(string_list *names, unit_list units)
{
	vec_each(unit, units)
		vec_each(decl, unit->aliases)
			vec_each(name, decl->names)
				if (!decl->is_binding)
					vec_push(names, components_text(name.components));
}

string_list alias_names(void)
{
	string_list names = library_names(LIBRARY_ALIAS);

	alias_names_add(&names, unindexed);
	alias_names_add(&names, user_units);
	return names;
}

static void library_offer(struct nearest *nearest, enum library_kind kind)
{
	string_list names = library_names(kind);

	vec_each(name, names)
		nearest_offer(nearest, name);
}

/* Each search looks at every name, and only the first few mistakes are shown. */
static bool searches_are_spent(void)
{
	enum { SEARCHES_MAX = 100 };
	static int searches;

	return ++searches > SEARCHES_MAX;
}

void globals_offer(struct nearest *nearest)
{
	if (searches_are_spent())
		return;
	vec_each(unit, user_units)
		vec_each(decl, unit->globals)
			nearest_offer(nearest, decl->head.name);
	library_offer(nearest, LIBRARY_GLOBAL);
}

void functions_offer(struct nearest *nearest)
{
	if (searches_are_spent())
		return;
	vec_each(unit, user_units)
		vec_each(decl, unit->functions)
			nearest_offer(nearest, decl->head.name);
	library_offer(nearest, LIBRARY_FUNCTION);
}

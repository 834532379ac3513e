// SPDX-License-Identifier: GPL-2.0-or-later
/* Types and symbols by name, for @cast, @enumname and &@var. */
#include <string.h>

#include "sema/scope.h"

/* A header after a module only says where the type is declared, which BTF makes needless. */
static index_list homes_named(const char *modules)
{
	g_auto(GStrv) names = g_strsplit(modules, ":", 0);
	index_list homes = { 0 };

	for (char **name = names; *name; name++) {
		index_list found = { 0 };

		(*name)[strcspn(*name, "<")] = '\0';
		if (!strcmp(*name, "kernel"))
			vec_push(&homes, index_of_kernel());
		else if (**name && (!strchr(*name, '/') || strstr(*name, ".ko")))
			found = modules_matching(*name);
		vec_each(home, found)
			vec_push(&homes, home);
	}
	return homes;
}

struct expr *type_find(struct scope *scope, const struct expr *name, const struct expr *modules,
		       const struct c_type **type)
{
	struct nearest nearest = { .wanted = name->text };
	struct index *own = scope->visit ? scope->visit->site->home : NULL;
	index_list homes = { 0 };

	if (scope->script->settings.user_runtime || !index_types())
		return expr_unavailable(name->loc, "run the script with --vm",
					"a type's name needs a kernel");
	if (modules && *modules->text) {
		homes = homes_named(modules->text);
	} else if (own && own->module && index_types_of(own)) {
		scope->visit->depends = true;
		vec_push(&homes, own);
	} else {
		vec_push(&homes, index_of_kernel());
	}
	if (modules && !homes.count)
		return expr_unavailable(
			modules->loc,
			"leave it out if the kernel itself has the type; the types of programs are not supported by this version of spile",
			"no module matches '%s'", modules->text);
	vec_each(home, homes) {
		*type = index_types_of(home) ? btf_find_type(home->types, name->text) : NULL;
		if (*type)
			return NULL;
	}
	vec_each(home, homes)
		btf_offer_types(home->types ? home->types : index_types(), &nearest);
	return expr_unavailable(
		name->loc,
		nearest_hint(
			&nearest,
			"only types that the kernel itself uses are in its BTF; name a module after the type"),
		"the kernel has no type '%s'", name->text);
}

struct expr *cast_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct c_type *type = NULL;
	struct expr *pointer =
		type_find(scope, operand(parsed, 1),
			  parsed->operands.count > 2 ? operand(parsed, 2) : NULL, &type);

	if (pointer)
		return pointer;
	pointer =
		expr_native(parsed->loc, 0, "$0", expr_elaborate(scope, operand(parsed, 0)), NULL);
	pointer->c_type = c_type_pointer_to(type);
	return pointer;
}

struct expr *symbol_elaborate(struct scope *scope, const struct expr *name)
{
	const char *wanted = arena_strndup(name->text, strcspn(name->text, "@"));
	symbol_list symbols = { 0 };

	if (scope->script->settings.user_runtime || !index_of_kernel())
		return expr_unavailable(name->loc, "run the script with --vm",
					"a symbol's address needs a kernel");
	if (!name_is_pattern(wanted))
		symbols = index_symbols(index_of_kernel(), wanted);
	if (!symbols.count)
		return expr_unavailable(name->loc, "/proc/kallsyms lists the symbols",
					"the kernel has no symbol '%s'", wanted);
	if (symbols.count > 1)
		return expr_unavailable(name->loc, "telling them apart needs DWARF",
					"the kernel has several symbols called '%s'", wanted);
	return expr_native(
		name->loc, 0,
		arena_printf("sp_kernel_address(%" G_GINT64_FORMAT "LL)", symbols.at[0].offset),
		NULL, NULL);
}

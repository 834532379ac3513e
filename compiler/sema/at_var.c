// SPDX-License-Identifier: GPL-2.0-or-later
/* @var("NAME@FILE", "MODULE"): globals and file statics, from any probe. */
#include <string.h>

#include "sema/access.h"
#include "target/dwarf/directory.h"
#include "target/dwarf/variables.h"

struct wanted {
	const char *name, *file;
	struct loc loc;
	owner_list owners;
	struct global_search search; /* the last that found namesakes */
};

/* Returns the problem if it finds nowhere to look. */
static struct expr *wanted_parse(struct scope *scope, const struct expr *parsed,
				 struct wanted *wanted)
{
	const struct expr *text = operand(parsed, 0);
	const char *at = strchr(text->text, '@');
	struct expr *problem;

	*wanted = (struct wanted){ arena_strndup(text->text, strcspn(text->text, "@")),
				   at && at[1] ? at + 1 : NULL, text->loc };
	if (scope->script->settings.user_runtime)
		return expr_unavailable(text->loc, "run the script with --vm",
					"a variable of the traced code needs a kernel");
	problem = owners_find(scope, text->loc,
			      parsed->operands.count > 1 ? operand(parsed, 1) : NULL,
			      &wanted->owners);
	if (!problem && !wanted->owners.count)
		return expr_unavailable(text->loc, NULL,
					"a variable of the traced code needs a kernel");
	return problem;
}

static const struct source_variable *wanted_find(struct wanted *wanted)
{
	vec_each(owner, wanted->owners) {
		struct global_search search = { owner_binary(owner, wanted->loc), NULL,
						wanted->name, wanted->file, true };
		const struct source_variable *found = search.binary ? global_search(&search) : NULL;

		if (found)
			return found;
		if (search.others.count) {
			wanted->search = search;
			break;
		}
	}
	return NULL;
}

static struct expr *wanted_unknown(const struct wanted *wanted)
{
	const char *title = owner_title(wanted->owners.at[0]);
	struct nearest nearest = { .wanted = wanted->name };
	const char *lack = owners_lack(wanted->owners, wanted->loc);
	struct binary *binary = owner_binary(wanted->owners.at[0], wanted->loc);
	string_list files = wanted->search.others;

	if (files.count)
		return expr_unavailable(wanted->loc,
					arena_printf("write @var(\"%s@FILE\") with one of %s",
						     wanted->name, names_join(files)),
					wanted->search.is_ambiguous ?
						"several files have a variable '%s'" :
						"'%s' is in no file that matches",
					wanted->name);
	if (!binary)
		return expr_unavailable(wanted->loc, lack,
					"the type of '%s' needs DWARF, and there is none for %s",
					wanted->name, title);
	directory_offer(binary, NAME_VARIABLE, &nearest);
	return expr_unavailable(
		wanted->loc,
		nearest_hint(
			&nearest,
			lack ? lack :
			       "name the module or library that defines it, as in @var(\"NAME\", \"PATH\")"),
		"%s has no variable '%s'", title, wanted->name);
}

struct place at_var_place(struct scope *scope, const struct expr *parsed)
{
	const struct source_variable *variable;
	struct wanted wanted;
	struct expr *problem = wanted_parse(scope, parsed, &wanted);

	if (!wanted.owners.count)
		return place_problem(problem);
	variable = wanted_find(&wanted);
	if (!variable)
		return place_problem(wanted_unknown(&wanted));
	return global_place(scope, variable, arena_printf("'%s'", wanted.name), parsed->loc);
}

/* A pointer to a kernel symbol. DWARF is opened only if the script goes on to use its type. */
struct symbol_pointer {
	struct c_type type;
	struct wanted wanted;
};

static const struct c_type *symbol_target(const struct c_type *type)
{
	const struct source_variable *variable =
		wanted_find(&((struct symbol_pointer *)type)->wanted);

	return variable ? variable_type(variable) : c_type_basic(C_VOID, 0, false, false);
}

static const char *symbol_spelling(const struct c_type *type)
{
	return arena_printf("%s*", c_type_spelling(symbol_target(type)));
}

static struct expr *symbol_address(const struct wanted *wanted, const struct symbol *symbol)
{
	static const struct c_source source = { symbol_spelling, symbol_target };
	struct expr *address = expr_native(
		wanted->loc, 0,
		arena_printf("sp_kernel_address(%" G_GINT64_FORMAT "LL)", symbol->offset), NULL,
		NULL);

	if (!library_is_standard(wanted->loc.source))
		address->c_type =
			&arena_new(struct symbol_pointer,
				   { C_POINTER, sizeof(void *), .source = &source }, *wanted)
				 ->type;
	return address;
}

struct expr *at_var_address(struct scope *scope, const struct expr *parsed)
{
	symbol_list symbols = { 0 };
	struct wanted wanted;
	struct expr *problem = wanted_parse(scope, parsed, &wanted);
	struct index *home;

	if (!wanted.owners.count)
		return problem;
	home = wanted.owners.at[wanted.owners.count - 1].home;
	if (home && !home->module && !name_is_pattern(wanted.name))
		symbols = index_symbols(home, wanted.name);
	/* The site's own module or program may have one of the same name. */
	if (symbols.count == 1 &&
	    !wanted_find(&(struct wanted){ wanted.name,
					   wanted.file,
					   wanted.loc,
					   { wanted.owners.at, wanted.owners.count - 1 } }))
		return symbol_address(&wanted, symbols.at);
	if (home && !home->module && wanted.owners.count == 1 &&
	    !owner_binary(wanted.owners.at[0], wanted.loc))
		return symbols.count ?
			       expr_unavailable(
				       wanted.loc,
				       arena_printf("telling them apart needs DWARF: %s",
						    owners_lack(wanted.owners, wanted.loc)),
				       "the kernel has several symbols called '%s'", wanted.name) :
			       expr_unavailable(wanted.loc, "/proc/kallsyms lists the symbols",
						"the kernel has no symbol '%s'", wanted.name);
	return place_address(at_var_place(scope, parsed), parsed->loc);
}

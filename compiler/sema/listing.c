// SPDX-License-Identifier: GPL-2.0-or-later
/* -l, -L and the --dump options. */
#include <string.h>

#include "sema/scope.h"
#include "sema/sema.h"
#include "sema/types.h"
#include "syntax/printer.h"

static bool is_spoiled(const struct expr *expr, const void *variable)
{
	return expr->kind == EXPR_ASSIGN && operand(expr, 0)->variable == variable &&
	       expr_find_problem(operand(expr, 1));
}

static string_list site_variables(struct site *site, const struct handler *handler)
{
	struct context context = site_context(site);
	context_variable_list variables = { 0 };
	string_list words = { 0 };

	vec_each(variable, context.variables)
		vec_push(&variables, variable);
	if (context.locate && !context.is_user_marker)
		source_variables_add(&variables, NULL, site, context.locate(site), site->loc);
	vec_each(variable, handler->body.locals)
		if (variable->assigned && !stmt_any(handler->body.stmt, is_spoiled, variable))
			vec_push(&words, arena_printf("%s:%s", variable->name,
						      type_name(slot_root(&variable->slot)->type)));
	vec_each(variable, variables)
		if (!variable.text && !variable.place.problem)
			vec_push(&words, arena_printf("%s:%s", variable.name,
						      !variable.formula ?
							      c_type_spelling(variable.place.type) :
						      variable.place.type ? "long" :
									    "string"));
	return words;
}

static string_list words_common(string_list first, string_list second)
{
	string_list common = { 0 };

	vec_each(word, first)
		vec_each(other, second)
			if (!strcmp(word, other))
				vec_push(&common, word);
	return common;
}

/* A name that stands for several sites offers the variables that they all have. */
static void listing_add(GHashTable **listing, string_list *names, const char *name,
			string_list words)
{
	string_list *known = names_get(*listing, name);

	if (known) {
		*known = words_common(*known, words);
		return;
	}
	names_put(listing, name, arena_copy(&words, sizeof(words)));
	vec_push(names, name);
}

static string_list listing_lines(GHashTable *listing, string_list names)
{
	string_list lines = { 0 };

	names_sort(&names);
	vec_each(name, names) {
		const string_list *words = names_get(listing, name);
		GString *line = g_string_new(name);

		vec_each(word, *words)
			g_string_append_printf(line, " %s", word);
		vec_push(&lines, arena_finish(line));
	}
	return lines;
}

string_list probes_list(unit_list units, const struct settings *settings, bool with_variables)
{
	struct script *script = arena_new(struct script, *settings);
	GHashTable *listing = NULL;
	string_list names = { 0 };
	binding_list bindings;

	symbols_open(script, units);
	bindings = points_resolve(units.at[units.count - 1]->probes.at[0], settings);
	vec_each(binding, bindings) {
		if (with_variables) {
			binding_elaborate(script, binding);
			continue;
		}
		vec_each(site, binding.sites)
			listing_add(&listing, &names, site->name, (string_list){ 0 });
	}
	calls_analyse(script);
	types_infer(script);
	vec_each(handler, script->handlers)
		vec_each(site, handler->sites)
			listing_add(&listing, &names, site->name, site_variables(site, handler));
	return listing_lines(listing, names);
}

void probes_list_explain(unit_list units, const struct settings *settings)
{
	const struct probe_decl *probe = units.at[units.count - 1]->probes.at[0];

	for (int i = 0; i < probe->points.count; i++)
		probe->points.at[i].quiet = false;
	points_resolve(probe, settings);
}

string_list probe_types_list(void)
{
	string_list lines = { 0 };

	for (const struct family *const *family = families; *family; family++)
		for (const char *const *pattern = (*family)->patterns; *pattern; pattern++)
			vec_push(&lines, *pattern);
	names_sort(&lines);
	return lines;
}

string_list probe_aliases_list(bool with_hidden)
{
	unit_list units = library_all();
	string_list lines = { 0 };

	vec_each(unit, units)
		vec_each(alias, unit->aliases)
			vec_each(name, alias->names)
				if (with_hidden || *name.components.at[0].name != '_')
					vec_push(&lines, arena_printf("%s %s %s", point_text(&name),
								      alias->body ? "=" : "+=",
								      points_text(alias->points)));
	names_sort(&lines);
	return lines;
}

static const char *function_line(const struct function_decl *decl)
{
	GString *line = g_string_new(NULL);

	g_string_printf(line, "%s:%s (", decl->head.name, type_name(decl->head.type));
	for (int i = 0; i < decl->parameters.count; i++)
		g_string_append_printf(line, "%s%s:%s", i ? ", " : "", decl->parameters.at[i].name,
				       type_name(decl->parameters.at[i].type));
	g_string_append(line, decl->embedded && decl->embedded->pragmas & PRAGMA_GURU ?
				      ") /* guru */" :
				      ")");
	return arena_finish(line);
}

string_list functions_list(bool with_hidden)
{
	unit_list units = library_all();
	string_list lines = { 0 };

	vec_each(unit, units)
		vec_each(decl, unit->functions)
			if (!decl->is_private && (with_hidden || *decl->head.name != '_'))
				vec_push(&lines, function_line(decl));
	names_sort(&lines);
	return lines;
}

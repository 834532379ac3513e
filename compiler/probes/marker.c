// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * kernel.mark: the markers of modules built with spile-marker.h, and the names
 * that tapsets bind to other probe points. Arguments are typed by the format.
 */
#include <fnmatch.h>
#include <string.h>

#include "abi/spile-marker.h"
#include "probes/family.h"
#include "probes/marker_format.h"

struct marker {
	const char *name, *format;
};

static const struct c_type *integer_type(struct marker_argument argument)
{
	static const char *const names[][2] = { [1] = { "unsigned char", "signed char" },
						[2] = { "unsigned short", "short" },
						[4] = { "unsigned", "int" },
						[8] = { "unsigned long", "long" } };

	return btf_find_type(index_types(), names[argument.size][argument.is_signed]);
}

static struct expr *formula_of(const struct probe_decl *binding, const char *name, int index,
			       bool is_string)
{
	struct expr *value;

	if (binding) {
		vec_each(formula, binding->formulas)
			if (!strcmp(operand(formula, 0)->text, name))
				return operand(formula, 1);
		return expr_problem(EXPR_UNAVAILABLE,
				    problem_new(binding->names.at[0].loc,
						"the marker's binding does not set %s", name),
				    arena_printf("add %s = VALUE to it", name));
	}
	value = place_word("c->args[%d]", index);
	return is_string ? expr_with(expr_text(EXPR_APPLY, LOC_NONE, "kernel_string"),
				     (expr_list){ &value, 1 }) :
			   value;
}

static struct context marker_variables(struct marker marker, const struct probe_decl *binding)
{
	struct context context = { 0 };
	struct marker_format format = marker_format_parse(marker.format);

	vec_each(argument, format.arguments) {
		struct context_variable variable = {
			arena_printf("$arg%d", context.variables.count + 1), .is_parameter = true
		};

		if (argument.size)
			variable.place.type = integer_type(argument);
		variable.formula =
			formula_of(binding, variable.name, context.variables.count, !argument.size);
		variable.unit = binding ? binding->unit : NULL;
		vec_push(&context.variables, variable);
	}
	if (format.is_cut)
		context.missing =
			"the format's arguments cannot be read past the twelfth, or from a conversion other than an integer, %p or %s on";
	context_add_text(&context, "$name", marker.name);
	context_add_text(&context, "$format", marker.format);
	context_add_text(&context, "$$marker", marker.name);
	context_add_text(&context, "$$format", marker.format);
	return context;
}

static struct context marker_context(struct site *site)
{
	struct context context = marker_variables(*(const struct marker *)site->data, NULL);

	site->args[0] = 0;
	vec_each(variable, context.variables)
		site->args[0] += variable.is_parameter;
	return context;
}

/* One search: what it asks for, and what it has come across. */
struct query {
	const struct point *point;
	const struct expr *name, *format;
	struct nearest nearest;
	string_list other_formats;
};

/* Returns the marker's own probe point if it is one that is asked for. */
static component_list query_match(struct query *query, struct marker marker)
{
	component_list components = { 0 };

	nearest_offer(&query->nearest, marker.name);
	if (fnmatch(query->name->text, marker.name, 0))
		return components;
	if (query->format && strcmp(query->format->text, marker.format) != 0 &&
	    fnmatch(query->format->text, marker.format, FNM_NOESCAPE)) {
		vec_push(&query->other_formats, string_literal(marker.format));
		return components;
	}
	components = components_with(query->point->components, "mark", marker.name);
	if (!query->format)
		vec_push(&components, ((struct component){ query->name->loc, "format", NULL }));
	return components_with(components, "format", marker.format);
}

static void module_search(struct query *query, struct index *module, GHashTable **real,
			  struct resolution *resolution)
{
	string_list texts = index_markers(module);
	GHashTable *seen = NULL;

	vec_each(text, texts) {
		size_t length = strcspn(text, ":");
		struct marker marker = { arena_strndup(text, length),
					 text + length + !!text[length] };
		component_list components = { 0 };
		struct site *site;

		/* One site serves every marker of a module that has this name and format. */
		if (!names_get(seen, text))
			components = query_match(query, marker);
		names_put(&seen, text, text);
		names_put(real, marker.name, text);
		if (!components.count)
			continue;
		site = site_add(resolution, &marker_family, &tracepoint_attachment, components);
		site_set_home(site, module);
		site->symbol = arena_printf(SPILE_MARKER_PREFIX "%s", text);
		site->data = arena_copy(&marker, sizeof(marker));
	}
}

static void query_refuse(const struct query *query, struct resolution *resolution)
{
	if (query->other_formats.count)
		resolution_refuse(resolution,
				  problem_new(query->format->loc, "no marker '%s' has this format",
					      query->name->text),
				  arena_printf("it has %s", names_join(query->other_formats)));
	else
		resolution_refuse(
			resolution,
			problem_new(query->name->loc, "no marker matches '%s'", query->name->text),
			nearest_hint(
				&query->nearest,
				"name a module that is not installed with -d FILE.ko; list markers with -l 'kernel.mark(\"*\")'"));
}

static void marker_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *format = point_component(point, "format");
	const struct expr *name = point_component(point, "mark")->argument;
	struct query query = { point, name, format ? format->argument : NULL, { name->text } };
	bool anywhere = point_component(point, "kernel");
	GHashTable *real = NULL;
	index_list modules;

	if (!index_types())
		return;
	modules = anywhere ? modules_foreign() : point_homes(point, resolution);
	vec_each(module, modules)
		module_search(&query, module, &real, resolution);
	vec_each(binding, resolution->bindings) {
		const struct component *parts = binding->names.at[0].components.at;
		struct marker marker = { parts[1].argument->text, parts[2].argument->text };
		component_list components = { 0 };
		struct context view;

		if (anywhere && !names_get(real, marker.name))
			components = query_match(&query, marker);
		if (!components.count)
			continue;
		view = marker_variables(marker, binding);
		vec_push(&resolution->stand_ins,
			 ((struct stand_in){ binding, components_text(components),
					     arena_copy(&view, sizeof(view)) }));
	}
	if (!resolution->sites.count && !resolution->stand_ins.count && !resolution->problem)
		query_refuse(&query, resolution);
}

const struct family marker_family = {
	.patterns =
		(const char *const[]){ "kernel.mark(string)", "kernel.mark(string).format(string)",
				       "module(string).mark(string)",
				       "module(string).mark(string).format(string)", NULL },
	.takes_bindings = true,
	.resolve = marker_resolve,
	.context = marker_context,
};

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * kernel.trace, whose arguments go by name, and kernel.tracepoint, whose
 * arguments go by number. BTF has a typedef btf_trace_NAME for each
 * tracepoint, and names its arguments on the function __traceiter_NAME.
 */
#include <fnmatch.h>
#include <string.h>

#include "probes/family.h"
#include "target/index.h"

static const struct attachment attachment = { "sp_family_tracepoint", 30, PHASE_EVENT, false,
					      false };

enum { WORD = 8, WORDS_MOST = 12 };

struct tracepoint_site {
	const char *system;
	bool numbered;
};

static void refuse_unknown(const struct expr *pattern, string_list names,
			   struct resolution *resolution)
{
	struct nearest nearest = { .wanted = pattern->text };
	const char *colon = strchr(pattern->text, ':');

	vec_each(name, names) {
		const char *full = arena_printf("%s:%s", index_tracepoint_system(name), name);

		nearest_offer(&nearest, colon ? full : name);
		if (colon && !strcmp(colon + 1, name)) {
			nearest.best = full;
			break;
		}
	}
	resolution_refuse(resolution,
			  problem_new(pattern->loc, "no tracepoint matches '%s'", pattern->text),
			  nearest_hint(&nearest, "list tracepoints with -l 'kernel.trace(\"*\")'"));
}

static void tracepoint_resolve(const struct point *point, struct resolution *resolution)
{
	static string_list names;
	const struct component *component = &point->components.at[1];
	const char *pattern = component->argument->text, *colon = strchr(pattern, ':');
	const char *system_pattern = colon ? arena_strndup(pattern, colon - pattern) : "*";

	if (!index_types())
		return;
	if (!names.count)
		names = btf_typedefs_after(index_types(), "btf_trace_");
	vec_each(name, names) {
		const char *system, *full;
		struct site *site;

		if (fnmatch(colon ? colon + 1 : pattern, name, 0))
			continue;
		system = index_tracepoint_system(name);
		if (fnmatch(system_pattern, system, 0))
			continue;
		full = *system ? arena_printf("%s:%s", system, name) : name;
		site = site_add(resolution, &tracepoint_family, &attachment,
				components_with(point->components, component->name, full));
		site->symbol = name;
		site->data = arena_new(struct tracepoint_site, system,
				       !strcmp(component->name, "tracepoint"));
	}
	if (!resolution->sites.count)
		refuse_unknown(component->argument, names, resolution);
}

static c_member_list tracepoint_parameters(const char *name)
{
	bool ambiguous;
	const struct c_type *named =
		btf_find_function(index_types(), arena_printf("__traceiter_%s", name), &ambiguous);

	if (!named)
		named = c_type_target(
			btf_find_type(index_types(), arena_printf("btf_trace_%s", name)));
	return c_type_members(named);
}

static void context_add_text(struct context *context, const char *name, const char *text)
{
	vec_push(&context->variables, ((struct context_variable){ .name = name, .text = text }));
}

static struct context tracepoint_context(struct site *site)
{
	const struct tracepoint_site *tracepoint = site->data;
	c_member_list parameters = tracepoint_parameters(site->symbol);
	struct context context = { 0 };

	/* The first parameter is the probe's own data. */
	for (int i = 1; i < parameters.count; i++) {
		struct c_member parameter = parameters.at[i];
		struct place place = { .type = parameter.type,
				       .words[0] = place_word("c->args[%d]", i - 1) };
		bool numbered = tracepoint->numbered || !*parameter.name;

		if (parameter.type->size > WORD || i > WORDS_MOST) {
			context.missing =
				"arguments past the twelfth, or from one wider than a word on, cannot be read";
			break;
		}
		site->args[0] = i;
		vec_push(&context.variables,
			 ((struct context_variable){ numbered ? arena_printf("$arg%d", i) :
								arena_printf("$%s", parameter.name),
						     place, NULL, false, true }));
	}
	context_add_text(&context, "$$name", site->symbol);
	context_add_text(&context, "$$system", tracepoint->system);
	return context;
}

const struct family tracepoint_family = {
	.patterns =
		(const char *const[]){ "kernel.trace(string)", "kernel.tracepoint(string)", NULL },
	.resolve = tracepoint_resolve,
	.context = tracepoint_context,
};

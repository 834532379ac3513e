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

static const char *tracepoint_describe(const struct site *site)
{
	return arena_printf("a callback on the tracepoint %s%s", site->symbol,
			    site_home_text(site));
}

const struct attachment tracepoint_attachment = {
	"sp_family_tracepoint",		30, PHASE_EVENT, false, false, .disarms = true,
	.describe = tracepoint_describe
};

enum { WORD = 8, WORDS_MOST = 12 };

struct tracepoint_site {
	const char *system;
	bool numbered;
};

struct query {
	const struct point *point;
	const struct component *component;
	const char *system, *name; /* patterns */
	bool has_system;	   /* a home that was searched has the system that is asked for */
};

static void refuse_unknown(const struct query *query, struct index *home,
			   struct resolution *resolution)
{
	const struct expr *pattern = query->component->argument;
	struct nearest nearest = { .wanted = pattern->text };
	tracepoint_list all = index_tracepoints(home);
	bool colon = strchr(pattern->text, ':');

	vec_each(each, all) {
		const char *full = arena_printf("%s:%s", each.system, each.name);

		nearest_offer(&nearest, colon ? full : each.name);
		if (colon && !strcmp(query->name, each.name)) {
			nearest.best = full;
			break;
		}
	}
	resolution_refuse(resolution,
			  problem_new(pattern->loc, "no tracepoint matches '%s'", pattern->text),
			  nearest_hint(&nearest, "list tracepoints with -l 'kernel.trace(\"*\")'"));
}

static void home_search(struct query *query, struct index *home, struct resolution *resolution)
{
	tracepoint_list all = index_tracepoints(home);

	vec_each(each, all) {
		const char *full;
		struct site *site;

		query->has_system |= !strcmp(query->system, each.system);
		if (fnmatch(query->name, each.name, 0) || fnmatch(query->system, each.system, 0))
			continue;
		full = *each.system ? arena_printf("%s:%s", each.system, each.name) : each.name;
		site = site_add(
			resolution, &tracepoint_family, &tracepoint_attachment,
			components_with(query->point->components, query->component->name, full));
		site_set_home(site, home);
		site->symbol = each.name;
		site->data = arena_new(struct tracepoint_site, each.system,
				       !strcmp(query->component->name, "tracepoint"));
	}
}

static void tracepoint_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *component = &point->components.at[1];
	const char *pattern = component->argument->text, *colon = strchr(pattern, ':');
	struct query query = { point, component,
			       colon ? arena_strndup(pattern, colon - pattern) : "*",
			       colon ? colon + 1 : pattern };
	index_list homes = index_types() ? point_homes(point, resolution) : (index_list){ 0 },
		   modules = { 0 };

	vec_each(home, homes)
		home_search(&query, home, resolution);
	/* kernel.trace looks in modules for what the kernel itself cannot have. */
	if (homes.count && !homes.at[0]->module && !resolution->sites.count && !query.has_system)
		modules = modules_with_tracepoints(query.system, query.name);
	vec_each(module, modules)
		home_search(&query, module, resolution);
	if (homes.count && !resolution->sites.count)
		refuse_unknown(&query, homes.at[0], resolution);
}

static c_member_list tracepoint_parameters(const struct btf *btf, const char *name)
{
	bool ambiguous;
	const struct c_type *named =
		btf_find_function(btf, arena_printf("__traceiter_%s", name), &ambiguous);

	if (!named)
		named = c_type_target(btf_find_type(btf, arena_printf("btf_trace_%s", name)));
	return c_type_members(named);
}

static struct context tracepoint_context(struct site *site)
{
	const struct tracepoint_site *tracepoint = site->data;
	const struct btf *btf = index_types_of(site->home);
	c_member_list parameters =
		btf ? tracepoint_parameters(btf, site->symbol) : (c_member_list){ 0 };
	struct context context = { .missing = btf ? NULL : "the module was built without BTF" };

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
	.patterns = (const char *const[]){ "kernel.trace(string)", "kernel.tracepoint(string)",
					   "module(string).trace(string)", NULL },
	.resolve = tracepoint_resolve,
	.context = tracepoint_context,
};

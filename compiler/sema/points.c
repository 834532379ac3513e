// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A written point is walked down the tree of all points, and a wildcard takes each child that it
 * matches. At a built-in point the family makes the sites. At an alias the search starts again
 * from each of the alias's own points. Of the problems met, the one from furthest down is kept.
 */
#include "sema/points.h"

#include <fnmatch.h>
#include <string.h>

#include "sema/library.h"
#include "sema/point_tree.h"
#include "sema/symbols.h"
#include "syntax/printer.h"
#include "target/processor.h"

enum { ALIAS_DEPTH_MAX = 100, STEPS_MAX = 250000 };

struct resolver {
	const struct settings *settings;
	binding_list bindings;
	int steps;
};

/* One written point, on its way down the tree. */
struct search {
	struct resolver *resolver;
	const struct point *point;
	struct route route;
	int depth;
	bool optional;
	const char *name; /* for pn(); null in the probe's own point */
	struct loc loc;	  /* the probe's own point */
	struct component found[2 * POINT_COMPONENTS_MAX]; /* with wildcards filled in */
	struct problem *problem;
	int progress;	   /* how far the search had come when it met that problem */
	struct step *step; /* null unless the search is being traced */
};

static const struct probe_decl *traced;
static struct step *trace;

static struct step *step_add(struct step *outer, const char *text)
{
	struct step *step = arena_new(struct step, text);

	vec_push(&outer->steps, step);
	return step;
}

static int points_search(struct search *outer, const struct probe_decl *decl, component_list suffix,
			 const char *name);

static void search_fail(struct search *search, int progress, struct problem *problem)
{
	if (search->problem && search->progress >= progress)
		return;
	search->problem = problem;
	search->progress = progress;
}

static const char *point_marked(const struct point *point, const char *text)
{
	struct point marks = *point;

	marks.components.count = 0;
	return marks.optional || marks.condition ? arena_printf("%s%s", text, point_text(&marks)) :
						   text;
}

static int search_alias(struct search *search, const struct probe_decl *alias, const char *title,
			component_list suffix, const char *name);

/* A binding whose own points this kernel lacks is as if it were not there. */
static int search_stand_in(struct search *search, struct stand_in stand_in)
{
	const char *point = point_marked(search->point, stand_in.point);
	const binding_list *found = &search->resolver->bindings;
	bool optional = search->optional;
	int first = found->count, sites;

	search->optional = true;
	sites = search_alias(search, stand_in.binding, stand_in.point, (component_list){ 0 },
			     search->name ? search->name : point);
	search->optional = optional;
	for (int i = first; i < found->count; i++) {
		vec_each(site, found->at[i].sites) {
			site->point = point;
			site->view = stand_in.view;
		}
	}
	if (sites)
		unit_include(stand_in.binding->unit);
	return sites;
}

static int search_family(struct search *search, const struct family *family, int count)
{
	struct resolution resolution = { .optional = search->optional,
					 .guru = search->resolver->settings->guru,
					 .is_standard =
						 library_is_standard(search->point->loc.source),
					 .defines = search->resolver->settings->defines };
	struct point point = { .loc = search->point->loc, .components = { search->found, count } };
	int bound = 0;

	if (family->takes_bindings)
		resolution.bindings = bindings_find();
	if (search->resolver->settings->user_runtime && !family->in_user_runtime)
		resolution_refuse(
			&resolution,
			problem_new(point.loc, "'%s' needs a kernel",
				    components_text(point.components)),
			"--runtime=user has only begin, end and timer probes; use --vm instead");
	else if (processor_lacks(point.components))
		resolution_refuse(&resolution,
				  problem_new(point.loc, "'%s' is not supported on %s",
					      components_text(point.components), processor()->name),
				  NULL);
	else
		family->resolve(&point, &resolution);
	vec_each(stand_in, resolution.stand_ins)
		bound += search_stand_in(search, stand_in);
	if (!resolution.sites.count) {
		search_fail(search, G_MAXINT, resolution.problem);
		return bound;
	}
	vec_each(site, resolution.sites) {
		site->point = point_marked(search->point, site->point);
		site->name = search->name ? search->name : site->point;
		site->loc = search->loc;
		if (search->step)
			vec_push(&search->step->sites, site);
	}
	vec_push(&search->resolver->bindings,
		 ((struct binding){ arena_copy(&search->route, sizeof(search->route)),
				    resolution.sites }));
	return bound + resolution.sites.count;
}

static bool alias_can_expand(struct search *search, const struct probe_decl *alias,
			     const char *name)
{
	bool is_too_deep = search->depth >= ALIAS_DEPTH_MAX;

	for (const struct route *route = &search->route; route; route = route->outer) {
		if (route->decl != alias)
			continue;
		diag_error(search->point->loc, "the alias '%s' is defined in terms of itself",
			   name);
		diag_hint("an alias has to lead to a built-in probe point");
		return false;
	}
	if (!is_too_deep)
		return true;
	diag_error(search->point->loc, "aliases nest deeper than the limit of %d", ALIAS_DEPTH_MAX);
	return false;
}

static int search_alias(struct search *search, const struct probe_decl *alias, const char *title,
			component_list suffix, const char *name)
{
	struct step *outer = search->step;
	int sites;

	if (!alias_can_expand(search, alias, title))
		return 0;
	if (outer) {
		search->step = step_add(outer, title);
		search->step->alias = alias;
	}
	sites = points_search(search, alias, suffix, name);
	search->step = outer;
	return sites;
}

/* What follows an alias's name is added to each of its points. */
static int search_aliases(struct search *search, const struct point_node *node, int count,
			  component_list suffix)
{
	probe_list aliases = aliases_find(node->path);
	const char *name = search->name;
	int sites = 0;

	if (!name) {
		name = components_text((component_list){ search->found, count });
		if (suffix.count)
			name = arena_printf("%s.%s", name, components_text(suffix));
	}
	vec_each(alias, aliases) {
		int more = search_alias(search, alias, node->path, suffix, name);

		if (more)
			unit_include(alias->unit);
		sites += more;
	}
	return sites;
}

static bool has_double_star(component_list components)
{
	vec_each(component, components)
		if (strstr(component.name, "**"))
			return true;
	return false;
}

static int search_node(struct search *search, const struct point_node *node, int count,
		       component_list rest);

/* "a**b" is "a*b", or "a*" and then "**b". */
static int search_double_star(struct search *search, const struct point_node *node, int count,
			      component_list rest)
{
	struct component first = rest.at[0];
	const char *stars = strstr(first.name, "**"), *after = stars + strspn(stars, "*");
	int before = (int)(stars - first.name), sites;
	component_list parts = { 0 };

	vec_push(&parts, ((struct component){ first.loc, arena_printf("%.*s*", before, first.name),
					      NULL }));
	vec_each(component, rest)
		vec_push(&parts, component);
	parts.at[1].name = arena_printf("%.*s*%s", before, first.name, after);
	sites = search_node(search, node, count, (component_list){ parts.at + 1, rest.count });
	parts.at[1].name = arena_printf("**%s", after);
	return sites + search_node(search, node, count, parts);
}

static int search_child(struct search *search, const struct point_node *child, int count,
			component_list rest)
{
	search->found[count] = rest.at[0];
	search->found[count].name = child->name;
	return search_node(search, child, count + 1,
			   (component_list){ rest.at + 1, rest.count - 1 });
}

static int search_children(struct search *search, const struct point_node *node, int count,
			   component_list rest)
{
	const char *pattern = rest.at[0].name;
	char argument = component_argument(&rest.at[0]);
	bool optional = search->optional;
	const struct point_node *exact;
	int sites = 0;

	if (strstr(pattern, "**"))
		return node->children.count ? search_double_star(search, node, count, rest) : 0;
	if (!strchr(pattern, '*')) {
		exact = point_node_child(node, pattern, argument);
		return exact ? search_child(search, exact, count, rest) : 0;
	}
	/* It is enough for some of a wildcard's matches to resolve. */
	search->optional = true;
	vec_each(child, node->children)
		if (child->argument == argument && !fnmatch(pattern, child->name, 0))
			sites += search_child(search, child, count, rest);
	search->optional = optional;
	return sites;
}

static bool search_step(struct search *search)
{
	if (++search->resolver->steps == STEPS_MAX) {
		diag_error(search->loc,
			   "aliases and wildcards expand to more than the limit of %d points",
			   STEPS_MAX);
		diag_hint("name fewer probe points");
	}
	return search->resolver->steps < STEPS_MAX;
}

static int search_node(struct search *search, const struct point_node *node, int count,
		       component_list rest)
{
	int sites = 0;

	if (!search_step(search) || count >= (int)G_N_ELEMENTS(search->found))
		return 0;
	if (rest.count)
		sites = search_children(search, node, count, rest);
	else if (node->family)
		sites = search_family(search, node->family, count);
	if (node->has_aliases && (!rest.count || (!sites && !has_double_star(rest))))
		sites += search_aliases(search, node, count, rest);
	if (!sites && (!search->problem || search->progress < count)) {
		component_list all = search->point->components;

		search_fail(search, count,
			    point_unknown(node, all, MAX(all.count - rest.count, 0),
					  search->resolver->settings->user_runtime));
	}
	return sites;
}

static struct point point_with(struct point point, component_list suffix)
{
	component_list all = { 0 };

	if (!suffix.count)
		return point;
	vec_each(component, point.components)
		vec_push(&all, component);
	vec_each(component, suffix)
		vec_push(&all, component);
	point.components = all;
	return point;
}

/* Returns the number of sites. The problem of a point that may fail is passed outwards. */
static int points_search(struct search *outer, const struct probe_decl *decl, component_list suffix,
			 const char *name)
{
	bool is_enough = false;
	int sites = 0;

	vec_each(written, decl->points) {
		struct point point = point_with(written, suffix);
		struct step untraced = { 0 };
		struct step *step =
			outer->step ? step_add(outer->step, point_text(&point)) : &untraced;
		int errors = diag_error_count(), more;
		struct search *search;
		struct loc origin;

		step->is_skipped = is_enough;
		if (is_enough)
			continue;
		search = g_new(struct search, 1);
		*search = (struct search){
			.resolver = outer->resolver,
			.point = &point,
			.route = { name ? arena_copy(&outer->route, sizeof(outer->route)) : NULL,
				   decl, point.condition },
			.depth = outer->depth + 1,
			.optional = outer->optional || point.optional || point.quiet,
			.name = name,
			.loc = name ? outer->loc : point.loc,
			.step = outer->step ? step : NULL,
		};
		origin = diag_set_origin(search->loc);
		more = search_node(search, point_tree(), 0, point.components);
		if (!more && search->problem && errors == diag_error_count()) {
			if (search->optional)
				search_fail(outer, G_MAXINT, search->problem);
			else
				diag_problem(search->problem);
		}
		diag_set_origin(origin);
		step->problem = search->problem;
		step->site_count = more;
		step->is_sufficient = is_enough = more && point.sufficient;
		g_free(search);
		sites += more;
	}
	return sites;
}

binding_list bindings_prune(binding_list bindings)
{
	g_autoptr(GHashTable) firmest = NULL;

	vec_each(binding, bindings) {
		vec_each(site, binding.sites) {
			const struct site *known =
				site->event ? names_get(firmest, site->event) : site;

			if (!known || site->yielding < known->yielding)
				names_put(&firmest, site->event, site);
		}
	}
	for (int i = 0; firmest && i < bindings.count; i++) {
		site_list kept = { 0 };

		vec_each(site, bindings.at[i].sites)
			if (!site->yielding || names_get(firmest, site->event) == site)
				vec_push(&kept, site);
		bindings.at[i].sites = kept;
	}
	return bindings;
}

void points_trace(const struct probe_decl *probe, struct step *top)
{
	traced = probe;
	trace = top;
}

binding_list points_resolve(const struct probe_decl *probe, const struct settings *settings)
{
	struct resolver resolver = { .settings = settings };
	struct search outermost = { .resolver = &resolver, .step = probe == traced ? trace : NULL };

	points_search(&outermost, probe, (component_list){ 0 }, NULL);
	return resolver.bindings;
}

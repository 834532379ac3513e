// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/sketch.h"

#include <string.h>

#include "sema/point_tree.h"
#include "sema/scope.h"
#include "sema/types.h"

enum { PREFIX_DEPTH_MAX = 8 };

void sketch_prepare(void)
{
	symbols_open(arena_alloc(sizeof(struct script)), (unit_list){ 0 });
	point_tree();
}

static bool depends_on_site(struct loc loc)
{
	return loc.source &&
	       g_regex_match_simple("^(\\$|@(entry|kregister|probewrite)\\b)",
				    arena_strndup(loc.source->text + loc.offset, loc.length),
				    G_REGEX_RAW, 0);
}

static void problem_note(struct expr *expr, void *data)
{
	struct sketch *sketch = data;

	vec_each(each, expr->operands)
		problem_note(each, sketch);
	if (!expr_is_problem(expr))
		return;
	if (depends_on_site(expr->problem->loc))
		sketch->lacks_variable = true;
	else if (expr->kind == EXPR_UNAVAILABLE)
		sketch->lacks_other = true;
	else
		diag_problem(expr->problem);
}

static void handler_sketch(struct sketch *sketch, const struct handler *handler, GHashTable **named)
{
	stmt_walk(handler->body.stmt, problem_note, sketch);
	vec_each(variable, handler->body.locals) {
		if (!names_get(*named, variable->name))
			vec_push(&sketch->locals, variable);
		names_put(named, variable->name, variable);
	}
	if (handler->body.callees.count && handler->body.callees.at[0]->returns_value)
		sketch->result = &handler->body.callees.at[0]->result;
}

static void probe_elaborate(struct script *script, const struct probe_decl *probe)
{
	binding_list bindings = points_resolve(probe, &script->settings);

	vec_each(binding, bindings)
		binding_elaborate(script, binding);
}

struct sketch script_sketch(unit_list units, const struct settings *settings)
{
	struct script *script = arena_new(struct script, *settings);
	g_autoptr(GHashTable) named = NULL;
	struct sketch sketch = { 0 };

	symbols_open(script, units);
	probe_elaborate(script, symbols_probes()->at[0]);
	calls_analyse(script);
	sketch.has_sites = script->handlers.count;
	vec_each(handler, script->handlers)
		handler_sketch(&sketch, handler, &named);
	vec_each(function, script->functions)
		stmt_walk(function->body.stmt, problem_note, &sketch);
	/* The library's own probes have a say in the types. */
	for (int i = 1; i < symbols_probes()->count; i++)
		probe_elaborate(script, symbols_probes()->at[i]);
	calls_analyse(script);
	types_infer(script);
	vec_each(variable, sketch.locals)
		variable->type = slot_root(&variable->slot)->type;
	if (sketch.result)
		sketch.result->type = slot_root(&sketch.result->slot)->type;
	return sketch;
}

static bool points_are_prefixes(point_list points, int depth)
{
	vec_each(point, points) {
		const struct point_node *node = point_tree();
		probe_list aliases;

		vec_each(part, point.components)
			node = node ? point_node_child(node, part.name, component_argument(&part)) :
				      NULL;
		if (!node || node->family || depth > PREFIX_DEPTH_MAX)
			return false;
		aliases = aliases_find(node->path);
		vec_each(alias, aliases)
			if (!points_are_prefixes(alias->points, depth + 1))
				return false;
	}
	return true;
}

bool alias_is_prefix(const struct probe_decl *alias)
{
	return points_are_prefixes(alias->points, 0);
}

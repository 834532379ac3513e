// SPDX-License-Identifier: GPL-2.0-or-later
/* Handlers: a probe's body between the prologues and epilogues of its aliases. */
#include "sema/scope.h"

static void handler_add(struct scope *scope, const struct route *route, const struct stmt *parsed)
{
	scope->unit = route->decl->unit;
	scope->beneath = false;
	for (; route; route = route->outer)
		scope->beneath |= route->decl->is_binding;
	if (parsed)
		stmt_add(scope->body->stmt, stmt_elaborate(scope, parsed));
}

static bool is_context(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_CONTEXT;
}

static void handler_add_conditions(struct scope *scope, const struct route *route)
{
	struct expr *condition;

	if (!route)
		return;
	handler_add_conditions(scope, route->outer);
	if (!route->condition)
		return;
	condition = expr_op(EXPR_UNARY, OP_NOT, route->condition->loc, route->condition, NULL);
	if (expr_any(condition, is_context, NULL)) {
		diag_error(condition->loc, "a probe point's condition cannot use $variables");
		diag_hint("test them inside the handler");
		return;
	}
	handler_add(scope, route,
		    stmt_new(STMT_IF, condition->loc, condition,
			     stmt_new(STMT_NEXT, condition->loc, NULL, NULL, NULL), NULL));
}

static void handler_add_code(struct scope *scope, const struct route *route)
{
	handler_add(scope, route, route->decl->body);
	if (route->outer)
		handler_add_code(scope, route->outer);
	handler_add(scope, route, route->decl->epilogue);
}

static struct handler *handler_new(struct script *script, struct loc loc)
{
	struct handler *handler = arena_new(struct handler, .loc = loc, .body.origin = loc);

	handler->body.stmt = stmt_new(STMT_BLOCK, loc, NULL, NULL, NULL);
	vec_push(&script->handlers, handler);
	return handler;
}

struct expr *entry_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct scope inner = *scope;
	struct handler *handler;
	struct variable *saved;
	struct expr *value, *problem;

	if (!scope->visit || !scope->visit->site->is_return)
		return expr_unavailable(parsed->loc,
					"add .return to the probe point, or drop the @entry",
					"@entry needs a return probe");
	if (scope->at_entry)
		return expr_invalid(parsed->loc, "remove the inner one",
				    "@entry cannot be inside @entry");
	handler = scope->visit->handler;
	if (!handler->entry)
		handler->entry = handler_new(scope->script, handler->loc);
	inner.at_entry = true;
	inner.function = NULL;
	inner.body = &handler->entry->body;
	value = expr_elaborate(&inner, parsed);
	problem = expr_find_problem(value);
	if (problem)
		return problem;
	saved = arena_new(struct variable, VARIABLE_SAVED,
			  arena_printf("entry%d", handler->saved.count), parsed->loc,
			  .c_type = value->c_type, .assigned = true);
	vec_push(&handler->saved, saved);
	stmt_add(inner.body->stmt, stmt_new(STMT_EXPR, parsed->loc,
					    expr_op(EXPR_ASSIGN, OP_NONE, parsed->loc,
						    expr_variable(saved, parsed->loc), value),
					    NULL, NULL));
	return expr_variable(saved, parsed->loc);
}

/* A handler that never asks about its site serves all of a wildcard's sites. */
void binding_elaborate(struct script *script, struct binding binding)
{
	struct handler *shared = NULL;

	vec_each(site, binding.sites) {
		struct visit visit = { .site = site, .route = binding.route };
		struct scope scope = { .script = script, .visit = &visit };
		struct loc origin;

		if (shared) {
			vec_push(&shared->sites, site);
			continue;
		}
		visit.handler = handler_new(script, site->loc);
		vec_push(&visit.handler->sites, site);
		scope.body = &visit.handler->body;
		origin = diag_set_origin(site->loc);
		handler_add_conditions(&scope, binding.route);
		handler_add_code(&scope, binding.route);
		functions_finish();
		diag_set_origin(origin);
		g_clear_pointer(&visit.functions, g_hash_table_unref);
		if (!visit.depends)
			shared = visit.handler;
	}
}

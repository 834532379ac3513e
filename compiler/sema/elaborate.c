// SPDX-License-Identifier: GPL-2.0-or-later
/* Handlers: a probe's body between the prologues and epilogues of its aliases. */
#include "sema/scope.h"

static const struct stmt *handler_add(struct scope *scope, const struct route *route,
				      const struct stmt *parsed)
{
	struct stmt *stmt;

	scope->unit = route->decl->unit;
	scope->beneath = false;
	for (; route; route = route->outer)
		scope->beneath |= route->decl->is_binding;
	stmt = parsed ? stmt_elaborate(scope, parsed) : NULL;
	stmt_add(scope->body->stmt, stmt);
	return stmt;
}

static bool is_context(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_CONTEXT;
}

static void handler_add_conditions(struct scope *scope, const struct route *route)
{
	const struct stmt *test;

	if (!route)
		return;
	handler_add_conditions(scope, route->outer);
	if (!route->condition)
		return;
	if (expr_any(route->condition, is_context, NULL)) {
		diag_error(route->condition->loc,
			   "a probe point's condition cannot use $variables");
		diag_hint("test them inside the handler");
		return;
	}
	test = handler_add(scope, route, stmt_next_unless(route->condition, route->condition->loc));
	/* Otherwise @defined or its like has settled it. */
	if (test->kind == STMT_IF)
		vec_push(&scope->visit->handler->refusals, test->expr);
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

	handler->body.stmt = stmt_block(loc);
	vec_push(&script->handlers, handler);
	return handler;
}

static struct variable *saved_new(struct handler *handler, const struct c_type *type,
				  struct loc loc)
{
	struct variable *saved = arena_new(struct variable, VARIABLE_SAVED,
					   arena_printf("entry%d", handler->saved.count), loc,
					   .c_type = type, .assigned = true);

	vec_push(&handler->saved, saved);
	return saved;
}

static struct stmt *assignment(struct variable *saved, struct expr *value)
{
	return stmt_of(
		expr_op(EXPR_ASSIGN, OP_NONE, saved->loc, expr_variable(saved, saved->loc), value));
}

static bool is_load(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_LOAD;
}

static bool is_user_load(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_LOAD && expr->load.user;
}

/* The handler may test a pointer before it follows it, so a fault waits until the value is used. */
static struct expr *save_carefully(struct handler *handler, struct variable *saved,
				   struct expr *value)
{
	struct loc loc = saved->loc;
	struct variable *is_read = saved_new(handler, NULL, loc);
	struct stmt *attempt = stmt_block(loc);
	struct expr *use = expr_native(loc, EFFECT_FAILS,
				       expr_any(value, is_user_load, NULL) ?
					       "sp_entry_value(c, SP_USER, $0, $1)" :
					       "sp_entry_value(c, SP_KERNEL, $0, $1)",
				       expr_variable(is_read, loc), expr_variable(saved, loc));

	stmt_add(attempt, assignment(saved, value));
	stmt_add(attempt, assignment(is_read, expr_number(loc, 1)));
	stmt_add(handler->entry->body.stmt, assignment(is_read, expr_number(loc, 0)));
	stmt_add(handler->entry->body.stmt,
		 stmt_new(STMT_TRY, loc, NULL, attempt, stmt_block(loc)));
	use->c_type = value->c_type;
	return use;
}

struct expr *entry_elaborate(struct scope *scope, const struct expr *parsed, bool implied)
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
	saved = saved_new(handler, value->c_type, parsed->loc);
	if (implied && value->kind != EXPR_PRINT && expr_any(value, is_load, NULL))
		return save_carefully(handler, saved, value);
	stmt_add(inner.body->stmt, assignment(saved, value));
	return expr_variable(saved, parsed->loc);
}

/* A handler that never asks about its site serves all of a wildcard's sites. */
void binding_elaborate(struct script *script, struct binding binding)
{
	struct handler *shared = NULL;

	if (binding.sites.count && binding.sites.at[0]->family->rewind &&
	    route_takes_arguments(binding.route))
		vec_each(site, binding.sites)
			site->family->rewind(site);
	vec_each(site, binding.sites) {
		struct visit visit = { .site = site, .route = binding.route };
		struct scope scope = { .script = script, .visit = &visit };
		struct stmt *check = callers_check(site);
		struct loc origin;

		if (shared && !check) {
			vec_push(&shared->sites, site);
			continue;
		}
		visit.handler = handler_new(script, site->loc);
		vec_push(&visit.handler->sites, site);
		scope.body = &visit.handler->body;
		origin = diag_set_origin(site->loc);
		handler_add(&scope, binding.route, check);
		handler_add_conditions(&scope, binding.route);
		handler_add_code(&scope, binding.route);
		functions_finish();
		diag_set_origin(origin);
		g_clear_pointer(&visit.functions, g_hash_table_unref);
		g_clear_pointer(&visit.variables, g_hash_table_unref);
		if (!visit.depends && !check)
			shared = visit.handler;
	}
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Mistakes that show only once the whole script is known. */
#include <string.h>

#include "sema/passes.h"
#include "sema/scope.h"

struct check {
	struct script *script;
	struct body *body;
	const struct handler *handler; /* null in a function */
	enum expr_kind kind;
	const struct variable *array;
	struct loc loop;
	bool found;
};

static void bodies_check(struct check *check, void (*run)(struct check *check))
{
	struct loc origin = diag_origin();

	vec_each(handler, check->script->handlers) {
		check->handler = handler;
		check->body = &handler->body;
		diag_set_origin(check->body->origin);
		run(check);
	}
	check->handler = NULL;
	vec_each(function, check->script->functions) {
		check->body = &function->body;
		diag_set_origin(check->body->origin);
		run(check);
	}
	diag_set_origin(origin);
}

static void problem_visit(struct expr *expr, void *data)
{
	const struct check *check = data;

	vec_each(each, expr->operands)
		problem_visit(each, data);
	if (expr->kind != check->kind)
		return;
	if (expr->kind == EXPR_UNAVAILABLE && check->script->settings.skip_bad_variables)
		*expr = *expr_number(expr->loc, 0);
	else
		diag_problem(expr->problem);
}

static void body_report(struct check *check)
{
	stmt_walk(check->body->stmt, problem_visit, check);
}

void problems_report(struct script *script, enum expr_kind kind)
{
	bodies_check(&(struct check){ .script = script, .kind = kind }, body_report);
}

static void write_note(struct use_visitor *visitor, struct variable *variable, guint access,
		       struct loc loc)
{
	struct check *check = visitor->data;

	check->found |= variable == check->array && access & ACCESS_WRITE;
}

static void loop_explain(const struct check *check)
{
	diag_note(check->loop, "the loop is here");
	diag_hint("collect the keys in another array, and make the changes after the loop");
}

static void loop_write(struct use_visitor *visitor, struct variable *variable, guint access,
		       struct loc loc)
{
	const struct check *check = visitor->data;

	if (variable != check->array || !(access & ACCESS_WRITE))
		return;
	diag_error(loc, "'%s' is changed inside a foreach over it", variable->name);
	loop_explain(check);
}

static void loop_call(struct use_visitor *visitor, struct function *function, struct loc loc)
{
	struct check *check = visitor->data;
	function_list reached = { 0 };

	if (!(function->body.effects & EFFECT_WRITES_GLOBAL))
		return;
	check->found = false;
	functions_reached(check->script, (function_list){ &function, 1 }, &reached);
	vec_each(each, reached)
		uses_in_function(&(struct use_visitor){ write_note, NULL, check }, each);
	if (!check->found)
		return;
	diag_error(loc, "'%s' changes '%s' inside a foreach over it", function->decl->head.name,
		   check->array->name);
	loop_explain(check);
}

static void loops_visit(struct check *check, const struct stmt *stmt)
{
	const struct expr *source;

	if (!stmt)
		return;
	vec_each(inner, stmt->block)
		loops_visit(check, inner);
	loops_visit(check, stmt->body);
	loops_visit(check, stmt->otherwise);
	if (!stmt->foreach)
		return;
	source = stmt->foreach->source;
	if (source->kind == EXPR_HISTOGRAM)
		source = operand(source, 0);
	if (source->kind != EXPR_VARIABLE)
		return;
	check->array = source->variable;
	check->loop = stmt->loc;
	uses_in_stmt(&(struct use_visitor){ loop_write, loop_call, check }, stmt->body);
}

static void body_check_loops(struct check *check)
{
	loops_visit(check, check->body->stmt);
}

void loops_check(struct script *script)
{
	bodies_check(&(struct check){ .script = script }, body_check_loops);
}

static bool user_assigns(const struct script *script, const char *name)
{
	vec_each(handler, script->handlers) {
		const struct variable *variable = names_get(handler->body.names, name);

		if (variable && variable->assigned && loc_user(variable->loc).source)
			return true;
	}
	return false;
}

static bool site_has_variable(struct site *site, const char *name)
{
	struct context context = site_context(site);

	vec_each(variable, context.variables)
		if (!strcmp(variable.name + 1, name))
			return true;
	return false;
}

/* For a name that is spelt well but lacks a sign, or is another language's. Otherwise null. */
static const char *misuse_hint(const struct check *check, const struct variable *variable)
{
	static const char *const constants[] = { "true", "false", "NULL", "null", NULL };
	struct site *site =
		check->handler && check->handler->sites.count ? check->handler->sites.at[0] : NULL;
	const char *name = variable->name;
	int argument = variable->loc.source ? variable->loc.source->argument : 0;

	if (!loc_user(variable->loc).source || user_assigns(check->script, name))
		return NULL;
	if (argument)
		return arena_printf("$%d pastes the argument in as code; @%d gives it as a string",
				    argument, argument);
	if (site && site_has_variable(site, name))
		return arena_printf("the probe point's variable is $%s", name);
	if (function_is_declared(name))
		return arena_printf("to call the function, write %s()", name);
	if (site && !site->is_return && (!strcmp(name, "retval") || !strcmp(name, "retstr")))
		return "a call has its result only in a .return probe";
	return g_strv_contains(constants, name) ? "write 1 for true, and 0 for false or null" :
						  NULL;
}

static void body_check_unassigned(struct check *check)
{
	enum { HINTS_MAX = 25 }; /* each costs a look at every other name */
	int hints = 0;

	vec_each(variable, check->body->locals) {
		struct nearest nearest = { .wanted = variable->name };
		GHashTableIter others;
		struct variable *other;
		const char *misuse;

		if (variable->assigned || !variable->reads || ++hints > HINTS_MAX)
			continue;
		g_hash_table_iter_init(&others, check->body->names);
		while (g_hash_table_iter_next(&others, NULL, (void **)&other))
			if (other->assigned)
				nearest_offer(&nearest, other->name);
		globals_offer(&nearest);
		if (variable->slot.type)
			diag_warning(variable->loc, "'%s' is never assigned", variable->name);
		else
			diag_error(variable->loc, "'%s' is never assigned", variable->name);
		misuse = misuse_hint(check, variable);
		diag_hint(
			"%s",
			misuse ?
				misuse :
				nearest_hint(
					&nearest,
					"to share a value between handlers, declare it with 'global'"));
	}
}

void unassigned_check(struct script *script)
{
	bodies_check(&(struct check){ .script = script }, body_check_unassigned);
}

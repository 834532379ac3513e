// SPDX-License-Identifier: GPL-2.0-or-later
/* The script's own variables: what a name means, the elements of arrays, and assignments. */
#include <string.h>

#include "sema/scope.h"

struct variable *local_add(struct body *body, enum variable_kind kind, const char *name,
			   struct loc loc)
{
	struct variable *variable =
		arena_new(struct variable, kind, name, loc, .assigned = kind == VARIABLE_PARAMETER);

	names_put(&body->names, name, variable);
	if (kind == VARIABLE_LOCAL)
		vec_push(&body->locals, variable);
	return variable;
}

struct expr *expr_variable(struct variable *variable, struct loc loc)
{
	struct expr *expr = expr_new(EXPR_VARIABLE, loc);

	expr->variable = variable;
	expr->c_type = variable->mixes_c_types ? NULL : variable->c_type;
	return expr;
}

static bool is_name(const struct expr *expr, const char *name)
{
	return expr && (expr->kind == EXPR_NAME || expr->kind == EXPR_CONTEXT) &&
	       !strcmp(expr->text, name);
}

static bool expr_assigns(const struct expr *expr, const void *name)
{
	return (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_STEP) &&
	       is_name(operand(expr, 0), name);
}

static bool stmt_binds(const struct stmt *stmt, const char *name)
{
	if (!stmt)
		return false;
	if ((stmt->kind == STMT_TRY || stmt->kind == STMT_DELETE) && is_name(stmt->expr, name))
		return true;
	if (stmt->foreach) {
		if (is_name(stmt->foreach->value, name))
			return true;
		vec_each(key, stmt->foreach->keys)
			if (is_name(key, name))
				return true;
	}
	vec_each(inner, stmt->block)
		if (stmt_binds(inner, name))
			return true;
	return stmt_binds(stmt->body, name) || stmt_binds(stmt->otherwise, name);
}

bool stmt_assigns(const struct stmt *parsed, const char *name)
{
	return stmt_any((struct stmt *)parsed, expr_assigns, name) || stmt_binds(parsed, name);
}

/* A scalar that a library function assigns is its own, whatever globals the user has. */
static struct variable *name_find(struct scope *scope, const char *name)
{
	struct variable *local = names_get(scope->body->names, name), *global;

	if (local && local->kind == VARIABLE_PARAMETER)
		return local;
	global = global_find(scope->unit, name, true);
	if (global || !scope->unit->source->library)
		return global ? global : local;
	if (scope->function && (local || stmt_assigns(scope->function->decl->body, name)))
		return local;
	global = global_find(scope->unit, name, false);
	return global ? global : local;
}

struct expr *name_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct variable *variable = name_find(scope, parsed->text);

	if (!variable)
		variable = local_add(scope->body, VARIABLE_LOCAL, parsed->text, parsed->loc);
	return expr_variable(variable, parsed->loc);
}

static const struct expr *index_base(const struct expr *parsed)
{
	while (parsed->kind == EXPR_INDEX)
		parsed = operand(parsed, 0);
	return parsed;
}

bool expr_names_global(struct scope *scope, const struct expr *parsed)
{
	const struct expr *base = index_base(parsed);
	const struct variable *variable =
		base->kind == EXPR_NAME ? name_find(scope, base->text) : NULL;

	return variable && variable->global;
}

static struct expr *array_unknown(const struct expr *name)
{
	struct nearest nearest = { .wanted = name->text };

	globals_offer(&nearest);
	return expr_invalid(
		name->loc,
		nearest_hint(&nearest,
			     arena_printf("arrays are global; add 'global %s' to the script",
					  name->text)),
		"'%s' is used as an array, but is not declared global", name->text);
}

static void keys_add(struct scope *scope, struct expr *element, const struct expr *parsed,
		     bool slices)
{
	for (int i = 1; i < parsed->operands.count; i++) {
		const struct expr *key = operand(parsed, i);

		expr_add(element, slices && key->kind == EXPR_WILDCARD ?
					  expr_new(EXPR_WILDCARD, key->loc) :
					  expr_elaborate(scope, key));
	}
}

/* a[i][j] means a[i, j]. */
static struct expr *element_elaborate(struct scope *scope, const struct expr *parsed, bool slices)
{
	struct expr *element;

	if (parsed->kind == EXPR_NAME)
		return name_elaborate(scope, parsed);
	element = element_elaborate(scope, operand(parsed, 0), slices);
	keys_add(scope, element, parsed, slices);
	return element;
}

static bool names_plain_local(struct scope *scope, const struct expr *parsed)
{
	const struct expr *base = index_base(parsed);
	const struct variable *variable =
		base->kind == EXPR_NAME ? name_find(scope, base->text) : NULL;

	return base->kind == EXPR_NAME && (!variable || (!variable->global && !variable->c_type));
}

struct expr *target_elaborate(struct scope *scope, const struct expr *parsed, bool slices)
{
	if (parsed->kind == EXPR_NAME || expr_names_global(scope, parsed))
		return element_elaborate(scope, parsed, slices);
	if (names_plain_local(scope, parsed))
		return array_unknown(index_base(parsed));
	return expr_invalid(parsed->loc, NULL,
			    "only a variable or an array's element can be changed");
}

struct expr *index_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *histogram;

	if (expr_names_global(scope, parsed) || names_plain_local(scope, parsed))
		return target_elaborate(scope, parsed, false);
	if (parsed->operands.count != 2)
		return expr_invalid(parsed->loc, "write one index in each pair of brackets",
				    "only a script's arrays take several keys");
	if (!expr_is_histogram(operand(parsed, 0)))
		return context_elaborate(scope, parsed);
	histogram = histogram_elaborate(scope, operand(parsed, 0));
	expr_add(histogram, expr_elaborate(scope, operand(parsed, 1)));
	return histogram;
}

struct expr *in_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *test;

	if (!expr_names_global(scope, operand(parsed, 0)))
		return array_unknown(operand(parsed, 0));
	test = name_elaborate(scope, operand(parsed, 0));
	test->kind = EXPR_CONTAINS;
	keys_add(scope, test, parsed, true);
	return test;
}

void variable_note_c_type(struct variable *variable, const struct expr *value)
{
	const struct c_type *type = expr_c_type(value);

	if (variable->global || !type || (type->kind != C_POINTER && !type->is_enum))
		return;
	if (variable->c_type && !c_types_agree(variable->c_type, type))
		variable->mixes_c_types = true;
	variable->c_type = type;
}

static bool is_traced(struct scope *scope, const struct expr *parsed)
{
	if (parsed->kind == EXPR_INDEX)
		return !expr_names_global(scope, parsed) && !names_plain_local(scope, parsed) &&
		       !expr_is_histogram(operand(parsed, 0));
	return parsed->kind == EXPR_CONTEXT || parsed->kind == EXPR_MEMBER ||
	       (parsed->kind == EXPR_AT && !strcmp(parsed->text, "@var"));
}

struct expr *assign_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *target, *value, *expr;

	if (is_traced(scope, operand(parsed, 0)))
		return context_assign(scope, parsed);
	if (parsed->kind == EXPR_ASSIGN && parsed->op == OP_NONE &&
	    operand(parsed, 0)->kind == EXPR_APPLY)
		return expr_invalid(operand(parsed, 0)->loc, "to compare, write ==",
				    "a call's result cannot be assigned to");
	target = target_elaborate(scope, operand(parsed, 0), false);
	value = parsed->kind == EXPR_ASSIGN ? expr_elaborate(scope, operand(parsed, 1)) : NULL;
	if (target->kind != EXPR_VARIABLE)
		return target;
	target->variable->assigned = true;
	if (parsed->op == OP_SAMPLE && !target->variable->global)
		return expr_invalid(
			target->loc,
			arena_printf("aggregates are global; add 'global %s' to the script",
				     target->variable->name),
			"'%s' is used as an aggregate, but is not declared global",
			target->variable->name);
	if (parsed->op == OP_SAMPLE)
		target->variable->global->is_aggregate = true;
	expr = expr_op(parsed->kind, parsed->op, parsed->loc, target, value);
	if (!value) {
		expr->prefix = parsed->prefix;
	} else if (parsed->op == OP_NONE) {
		variable_note_c_type(target->variable, value);
		expr->c_type = value->c_type;
	}
	return expr;
}

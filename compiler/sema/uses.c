// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/uses.h"

static guint keys_access(const struct expr *element)
{
	guint access = ACCESS_ANY_KEY;

	for (int i = 0; i < MIN(element->operands.count, SP_MAX_KEYS); i++) {
		if (operand(element, i)->identity == IDENTITY_THREAD)
			access &= ~(ACCESS_ANY_THREAD << i);
		else if (operand(element, i)->identity == IDENTITY_CPU && !i)
			access &= ~ACCESS_ANY_CPU;
	}
	return access;
}

static void uses_in_operands(struct use_visitor *visitor, const struct expr *expr, int first)
{
	for (int i = first; i < expr->operands.count; i++)
		uses_in_expr(visitor, operand(expr, i), true);
}

static void use(struct use_visitor *visitor, const struct expr *target, guint access)
{
	if (!target || (target->kind != EXPR_VARIABLE && target->kind != EXPR_CONTAINS)) {
		uses_in_expr(visitor, target, true);
		return;
	}
	uses_in_operands(visitor, target, 0);
	if (visitor->variable)
		visitor->variable(visitor, target->variable, access | keys_access(target),
				  target->loc);
}

static guint assignment_access(enum op op, bool value_used)
{
	if (op == OP_NONE)
		return ACCESS_SET;
	if (op == OP_SAMPLE || (!value_used && (op == OP_ADD || op == OP_SUBTRACT)))
		return ACCESS_ADD;
	return value_used ? ACCESS_CHANGE | ACCESS_READ : ACCESS_CHANGE;
}

void uses_in_expr(struct use_visitor *visitor, const struct expr *expr, bool value_used)
{
	if (!expr)
		return;
	switch (expr->kind) {
	case EXPR_VARIABLE:
	case EXPR_CONTAINS:
		use(visitor, expr, ACCESS_READ);
		break;
	case EXPR_ASSIGN:
	case EXPR_STEP:
		use(visitor, operand(expr, 0), assignment_access(expr->op, value_used));
		uses_in_operands(visitor, expr, 1);
		break;
	default:
		uses_in_operands(visitor, expr, 0);
		if (expr->kind == EXPR_CALL && visitor->call)
			visitor->call(visitor, expr->function, expr->loc);
	}
}

void uses_in_stmt(struct use_visitor *visitor, const struct stmt *stmt)
{
	if (!stmt)
		return;
	if (stmt->foreach) {
		use(visitor, stmt->foreach->source, ACCESS_READ | ACCESS_LIST);
		uses_in_expr(visitor, stmt->foreach->limit, true);
		use(visitor, stmt->foreach->value, ACCESS_CHANGE);
		vec_each(key, stmt->foreach->keys)
			use(visitor, key, ACCESS_CHANGE);
	}
	if (stmt->kind == STMT_DELETE || stmt->kind == STMT_TRY)
		use(visitor, stmt->expr, ACCESS_CHANGE);
	else
		uses_in_expr(visitor, stmt->expr, stmt->kind != STMT_EXPR);
	vec_each(inner, stmt->block)
		uses_in_stmt(visitor, inner);
	uses_in_stmt(visitor, stmt->body);
	uses_in_stmt(visitor, stmt->otherwise);
	uses_in_expr(visitor, stmt->step, false);
}

void uses_in_function(struct use_visitor *visitor, const struct function *function)
{
	struct loc loc = function->decl->head.loc;

	uses_in_stmt(visitor, function->body.stmt);
	if (function->fallback && visitor->call)
		visitor->call(visitor, function->fallback, loc);
	if (!visitor->variable)
		return;
	vec_each(variable, function->reads)
		visitor->variable(visitor, variable, ACCESS_READ | ACCESS_EMBEDDED | ACCESS_ANY_KEY,
				  loc);
	vec_each(variable, function->writes)
		visitor->variable(visitor, variable,
				  ACCESS_READ | ACCESS_CHANGE | ACCESS_EMBEDDED | ACCESS_ANY_KEY,
				  loc);
}

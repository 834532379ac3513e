// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Finds the values that are certain to be cpu() or tid(): the calls themselves, a local after
 * its only assignment, and a parameter to which every caller passes one.
 */
#include "sema/passes.h"

static void parameter_pass(struct variable *parameter, enum identity identity)
{
	bool agrees = !parameter->is_passed || parameter->identity == identity;

	parameter->identity = agrees && !parameter->writes ? identity : IDENTITY_NONE;
	parameter->is_passed = true;
}

static void expr_mark(struct expr *expr)
{
	guint pragmas;

	if (!expr)
		return;
	vec_each(each, expr->operands)
		expr_mark(each);
	if (expr->kind == EXPR_VARIABLE)
		expr->identity = expr->variable->identity;
	if (expr->kind != EXPR_CALL)
		return;
	pragmas = expr->function->passes ? 0 : function_pragmas(expr->function);
	expr->identity = pragmas & PRAGMA_CPU	 ? IDENTITY_CPU :
			 pragmas & PRAGMA_THREAD ? IDENTITY_THREAD :
						   IDENTITY_NONE;
	for (int i = 0; i < expr->operands.count; i++)
		parameter_pass(expr->function->parameters.at[i], operand(expr, i)->identity);
}

static void assignment_note(const struct expr *expr, variable_list *known)
{
	struct variable *variable;

	if (expr->kind != EXPR_ASSIGN || expr->op != OP_NONE || !operand(expr, 1)->identity ||
	    operand(expr, 0)->kind != EXPR_VARIABLE)
		return;
	variable = operand(expr, 0)->variable;
	if (variable->kind != VARIABLE_LOCAL || variable->writes != 1)
		return;
	variable->identity = operand(expr, 1)->identity;
	vec_push(known, variable);
}

static void branch_mark(struct stmt *stmt);

static void stmt_mark(struct stmt *stmt, variable_list *known)
{
	if (stmt->foreach) {
		expr_mark(stmt->foreach->source);
		expr_mark(stmt->foreach->limit);
	}
	expr_mark(stmt->expr);
	expr_mark(stmt->step);
	if (stmt->kind == STMT_EXPR)
		assignment_note(stmt->expr, known);
	vec_each(inner, stmt->block)
		stmt_mark(inner, known);
	branch_mark(stmt->body);
	branch_mark(stmt->otherwise);
}

/* What it assigns is not known after it, since it may not have run to its end. */
static void branch_mark(struct stmt *stmt)
{
	variable_list known = { 0 };

	if (stmt)
		stmt_mark(stmt, &known);
	vec_each(variable, known)
		variable->identity = IDENTITY_NONE;
}

static void parameters_forget(const struct function *function)
{
	vec_each(parameter, function->parameters)
		parameter_pass(parameter, IDENTITY_NONE);
}

void identities_mark(struct script *script)
{
	vec_each(handler, script->handlers)
		branch_mark(handler->body.stmt);
	/* Callers first, which recursion does not allow. */
	for (int i = script->functions.count; i--;) {
		const struct function *function = script->functions.at[i];

		if (function->recursive)
			parameters_forget(function);
		if (function->fallback)
			parameters_forget(function->fallback);
		branch_mark(function->body.stmt);
	}
}

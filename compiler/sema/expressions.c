// SPDX-License-Identifier: GPL-2.0-or-later
/* Expressions: the ordinary operators, and where each other kind goes. */
#include "sema/regex.h"
#include "sema/scope.h"

static struct expr *match_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *pattern = operand(parsed, 1);
	struct problem *problem = NULL;
	struct expr *match;

	if (pattern->kind != EXPR_STRING)
		return expr_invalid(
			pattern->loc,
			"it is compiled with the script; to take it from the command line, use @1",
			"a regular expression must be a string literal");
	match = expr_op(EXPR_MATCH, parsed->op, parsed->loc,
			expr_elaborate(scope, operand(parsed, 0)), NULL);
	match->regex = regex_compile(pattern->text, pattern->loc, &problem);
	return problem ? expr_problem(EXPR_INVALID, problem, problem->hint) : match;
}

static struct expr *binary_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *left, *right;

	if (parsed->op == OP_MATCH || parsed->op == OP_MISMATCH)
		return match_elaborate(scope, parsed);
	left = expr_elaborate(scope, operand(parsed, 0));
	if ((parsed->op == OP_OR || parsed->op == OP_AND) &&
	    condition_verdict(operand(parsed, 0), left) ==
		    (parsed->op == OP_OR ? VERDICT_TRUE : VERDICT_FALSE))
		right = expr_number(parsed->loc, parsed->op == OP_OR);
	else
		right = expr_elaborate(scope, operand(parsed, 1));
	return texts_fold(expr_op(EXPR_BINARY, parsed->op, parsed->loc, left, right),
			  scope->script->settings.limits.string_size);
}

static struct expr *ternary_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *condition = expr_elaborate(scope, operand(parsed, 0));
	enum verdict verdict = condition_verdict(operand(parsed, 0), condition);
	int yes = verdict == VERDICT_FALSE ? 2 : 1, no = verdict == VERDICT_TRUE ? 1 : 2;
	const struct c_type *first, *second;
	struct expr *expr = expr_elaborate(scope, operand(parsed, yes));

	if (verdict && condition->kind == EXPR_NUMBER)
		return expr;
	/* A settled condition still runs for its effects, with the one branch on both sides. */
	expr = expr_op(EXPR_TERNARY, OP_NONE, parsed->loc, condition, expr);
	expr_add(expr, expr_elaborate(scope, operand(parsed, no)));
	first = operand(expr, 1)->c_type;
	second = operand(expr, 2)->c_type;
	if (!first || !second || c_types_agree(first, second))
		expr->c_type = first ? first : second;
	return expr;
}

expr_list exprs_elaborate(struct scope *scope, expr_list parsed)
{
	expr_list list = { 0 };

	vec_each(each, parsed)
		vec_push(&list, expr_elaborate(scope, each));
	return list;
}

struct expr *expr_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *print;

	switch (parsed->kind) {
	case EXPR_UNARY:
		if (parsed->op == OP_ADDRESS)
			return context_elaborate(scope, parsed);
		return expr_fold(expr_op(EXPR_UNARY, parsed->op, parsed->loc,
					 expr_elaborate(scope, operand(parsed, 0)), NULL));
	case EXPR_BINARY:
		return binary_elaborate(scope, parsed);
	case EXPR_TERNARY:
		return ternary_elaborate(scope, parsed);
	case EXPR_ASSIGN:
	case EXPR_STEP:
		return assign_elaborate(scope, parsed);
	case EXPR_WILDCARD:
		return expr_invalid(parsed->loc, "a slice goes with foreach, in or delete",
				    "a key cannot be * here");
	case EXPR_EMBEDDED:
		return embedded_elaborate(scope, parsed);
	case EXPR_NAME:
		return name_elaborate(scope, parsed);
	case EXPR_CONTEXT:
	case EXPR_MEMBER:
	case EXPR_PRETTY:
		return context_elaborate(scope, parsed);
	case EXPR_INDEX:
		return index_elaborate(scope, parsed);
	case EXPR_IN:
		return in_elaborate(scope, parsed);
	case EXPR_APPLY:
		print = print_elaborate(scope, parsed);
		return print ? print : call_elaborate(scope, parsed);
	case EXPR_AT:
		return operator_elaborate(scope, parsed);
	default:
		return arena_copy(parsed, sizeof(*parsed));
	}
}

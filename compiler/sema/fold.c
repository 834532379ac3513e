// SPDX-License-Identifier: GPL-2.0-or-later
/* Operators on constants, with the same results as at run time, and conditions that they settle. */
#include "sema/scope.h"

#include <string.h>

#include "abi/handler.h"

static gint64 unary_value(enum op op, guint64 value)
{
	switch (op) {
	case OP_NEGATE:
		return (gint64)(0 - value);
	case OP_NOT:
		return !value;
	case OP_COMPLEMENT:
		return (gint64)~value;
	default:
		return (gint64)value;
	}
}

static bool binary_value(enum op op, gint64 a, gint64 b, gint64 *value)
{
	bool divisible = b && b != -1;
	const gint64 values[] = {
		[OP_ADD] = (gint64)((guint64)a + (guint64)b),
		[OP_SUBTRACT] = (gint64)((guint64)a - (guint64)b),
		[OP_MULTIPLY] = (gint64)((guint64)a * (guint64)b),
		[OP_DIVIDE] = divisible ? a / b : (gint64)(0 - (guint64)a),
		[OP_MODULO] = divisible ? a % b : 0,
		[OP_SHIFT_LEFT] = sp_shift_left(a, b),
		[OP_SHIFT_RIGHT] = sp_shift_right(a, b),
		[OP_BIT_AND] = a & b,
		[OP_BIT_OR] = a | b,
		[OP_BIT_XOR] = a ^ b,
		[OP_AND] = a && b,
		[OP_OR] = a || b,
		[OP_EQUAL] = a == b,
		[OP_UNEQUAL] = a != b,
		[OP_LESS] = (a < b),
		[OP_LESS_EQUAL] = a <= b,
		[OP_GREATER] = (a > b),
		[OP_GREATER_EQUAL] = a >= b,
	};

	*value = values[op];
	return op != OP_CONCAT && (b || (op != OP_DIVIDE && op != OP_MODULO));
}

struct expr *expr_fold(struct expr *expr)
{
	gint64 value;

	vec_each(each, expr->operands)
		if (each->kind != EXPR_NUMBER)
			return expr;
	if (expr->kind == EXPR_UNARY)
		return expr_number(expr->loc, unary_value(expr->op, operand(expr, 0)->number));
	if (binary_value(expr->op, operand(expr, 0)->number, operand(expr, 1)->number, &value))
		return expr_number(expr->loc, value);
	return expr;
}

struct expr *texts_fold(struct expr *expr, gint64 string_size)
{
	const struct expr *left = operand(expr, 0), *right = operand(expr, 1);
	g_autofree char *joined = NULL;
	gint64 value;

	if (left->kind != EXPR_STRING || right->kind != EXPR_STRING)
		return expr_fold(expr);
	switch (expr->op) {
	case OP_CONCAT:
		joined = g_strconcat(left->text, right->text, NULL);
		return expr_text(EXPR_STRING, expr->loc,
				 arena_strndup(joined, strnlen(joined, string_size - 1)));
	case OP_EQUAL:
	case OP_UNEQUAL:
	case OP_LESS:
	case OP_LESS_EQUAL:
	case OP_GREATER:
	case OP_GREATER_EQUAL:
		binary_value(expr->op, strncmp(left->text, right->text, string_size - 1), 0,
			     &value);
		return expr_number(expr->loc, value);
	default:
		return expr;
	}
}

static bool is_static_test(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_AT &&
	       (!strcmp(expr->text, "@defined") || !strcmp(expr->text, "@probewrite"));
}

/* One side of && or || can settle it, whatever the other gives. */
static enum verdict verdict_of(const struct expr *expr)
{
	enum verdict settling = expr->op == OP_OR ? VERDICT_TRUE : VERDICT_FALSE, left, right;

	if (expr->kind == EXPR_NUMBER)
		return expr->number ? VERDICT_TRUE : VERDICT_FALSE;
	if (expr->kind == EXPR_UNARY && expr->op == OP_NOT)
		return -verdict_of(operand(expr, 0));
	if (expr->kind != EXPR_BINARY || (expr->op != OP_AND && expr->op != OP_OR))
		return VERDICT_OPEN;
	right = verdict_of(operand(expr, 1));
	left = right == settling ? right : verdict_of(operand(expr, 0));
	return left == settling || left == right ? left : VERDICT_OPEN;
}

enum verdict condition_verdict(const struct expr *parsed, const struct expr *condition)
{
	enum verdict verdict = verdict_of(condition);

	return verdict && expr_any(parsed, is_static_test, NULL) ? verdict : VERDICT_OPEN;
}

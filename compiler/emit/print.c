// SPDX-License-Identifier: GPL-2.0-or-later
/* Printing, statistics and matching: the expressions that are one call into the runtime. */
#include <string.h>

#include "emit/emitter.h"
#include "syntax/printer.h"

static const char *stat_arguments(struct emitter *e, const struct expr *expr)
{
	const struct expr *aggregate = operand(expr, 0);
	guint later = expr->operands.count > 1 ? operand(expr, 1)->effects : 0;

	return arena_printf("%s, &%s.shape",
			    aggregate_text(e, aggregate, exprs_emit(e, aggregate->operands, later)),
			    global_name("g", aggregate->variable));
}

struct value statistic_emit(struct emitter *e, const struct expr *expr)
{
	static const char *const extractors[] = { "SP_COUNT", "SP_SUM", "SP_MIN",
						  "SP_MAX",   "SP_AVG", "SP_VARIANCE" };
	const char *arguments = stat_arguments(e, expr);
	struct value value = { NULL, false };

	if (expr->kind == EXPR_EXTRACT)
		value.text = arena_printf("sp_stat_get(c, %s, %s)", arguments,
					  extractors[expr->extractor]);
	else
		value.text = arena_printf("sp_stat_bucket(c, %s, %s)", arguments,
					  expr_emit(e, operand(expr, 1)).text);
	value = value_keep(e, value, TYPE_LONG);
	if (expr->kind != EXPR_EXTRACT || expr->extractor > SP_SUM)
		emit_check(e, expr->loc);
	return value;
}

static void histogram_emit(struct emitter *e, const struct expr *expr, const char *to)
{
	const char *arguments = stat_arguments(e, operand(expr, 0));

	if (to)
		emit_line(e, "sp_stat_sprint(c, %s, %s);", to, arguments);
	else
		emit_line(e, "sp_stat_print(c, %s);", arguments);
	emit_check(e, operand(expr, 0)->loc);
}

struct value print_emit(struct emitter *e, const struct expr *expr)
{
	const struct print *print = expr->print;
	const char *to = print->to_string ? frame_string(e) : NULL, *values;
	struct value result = { to ? to : "0LL", true };
	gint64 used = e->frame.used;

	if (expr_prints_histogram(expr)) {
		histogram_emit(e, expr, to);
		return result;
	}
	values = values_text(expr->operands, exprs_emit(e, expr->operands, 0));
	if (print->is_layout)
		emit_line(e, "sp_describe(%s, %s, %s);", to, print->format, values);
	else if (to)
		emit_line(e, "sp_sprint(c, %s, %s, %s);", to, string_literal(print->format),
			  values);
	else
		emit_line(e, "sp_print(c, %d, \"%s\", %s);",
			  table_number(&e->formats, print->format), print->signature, values);
	if (strpbrk(print->signature, "ku"))
		emit_check(e, expr->loc);
	e->frame.used = used;
	return result;
}

struct value match_emit(struct emitter *e, const struct expr *expr)
{
	const char *text = expr_emit(e, operand(expr, 0)).text;
	struct value value = { arena_printf("%ssp_regex_match(c, &regex%d, %s)",
					    expr->op == OP_MISMATCH ? "!" : "", e->regexes.count,
					    text),
			       false };

	vec_push(&e->regexes, expr->regex);
	value = value_keep(e, value, TYPE_LONG);
	emit_check(e, expr->loc);
	return value;
}

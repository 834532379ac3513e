// SPDX-License-Identifier: GPL-2.0-or-later
/* Operators and calls. */
#include "emit/emitter.h"

struct value value_keep(struct emitter *e, struct value value, enum value_type type)
{
	const char *name;

	if (value.stable)
		return value;
	if (type == TYPE_STRING) {
		name = frame_string(e);
		emit_line(e, "sp_str_set(%s, %s);", name, value.text);
	} else {
		name = fresh_name(e, "t");
		emit_line(e, "sp_long %s = %s;", name, value.text);
	}
	return (struct value){ name, true };
}

struct value *exprs_emit(struct emitter *e, expr_list exprs, guint later)
{
	struct value *values = arena_alloc(exprs.count * sizeof(*values));
	int last_local = later & EFFECT_WRITES_LOCAL ? exprs.count : -1;
	int last_global = later & EFFECT_WRITES_GLOBAL ? exprs.count : -1;

	for (int i = 0; i < exprs.count; i++) {
		if (exprs.at[i]->effects & EFFECT_WRITES_LOCAL)
			last_local = MAX(last_local, i);
		if (exprs.at[i]->effects & EFFECT_WRITES_GLOBAL)
			last_global = MAX(last_global, i);
	}
	for (int i = 0; i < exprs.count; i++) {
		values[i] = expr_emit(e, exprs.at[i]);
		if (i < last_local ||
		    (i < last_global && exprs.at[i]->effects & EFFECT_READS_GLOBAL))
			values[i] = value_keep(e, values[i], exprs.at[i]->type);
	}
	return values;
}

const char *values_text(expr_list exprs, const struct value *values)
{
	GString *text;

	if (!exprs.count)
		return "SP_NULL";
	text = g_string_new("((const union sp_value[]){");
	for (int i = 0; i < exprs.count; i++)
		g_string_append_printf(text, "%s { .%s = %s }", i ? "," : "",
				       type_word(exprs.at[i]->type), values[i].text);
	return arena_finish(g_string_append(text, " })"));
}

static struct value checked(struct emitter *e, const char *text, struct loc loc)
{
	struct value value = value_keep(e, (struct value){ text, false }, TYPE_LONG);

	emit_check(e, loc);
	return value;
}

struct value arithmetic_emit(struct emitter *e, enum op op, struct value left, struct value right,
			     const struct expr *expr)
{
	const struct expr *divisor = operand(expr, expr->operands.count - 1);
	bool stable = left.stable && right.stable;

	if ((op == OP_DIVIDE || op == OP_MODULO) &&
	    (divisor->kind != EXPR_NUMBER || divisor->number <= 0))
		return checked(e,
			       arena_printf("sp_%s(c, %s, %s)",
					    op == OP_DIVIDE ? "divide" : "modulo", left.text,
					    right.text),
			       expr->loc);
	if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
		return (struct value){ arena_printf("sp_shift_%s(%s, %s)",
						    op == OP_SHIFT_LEFT ? "left" : "right",
						    left.text, right.text),
				       stable };
	return (struct value){ arena_printf("(%s %s %s)", left.text, op_spelling(op), right.text),
			       stable };
}

static void concat_flatten(struct expr *expr, expr_list *parts)
{
	if (expr->kind != EXPR_BINARY || expr->op != OP_CONCAT) {
		vec_push(parts, expr);
		return;
	}
	concat_flatten(operand(expr, 0), parts);
	concat_flatten(operand(expr, 1), parts);
}

static struct value concat_emit(struct emitter *e, const struct expr *expr)
{
	g_autoptr(GString) list = g_string_new(NULL);
	const char *result = frame_string(e);
	gint64 used = e->frame.used;
	expr_list parts = { 0 };
	struct value *values;

	vec_each(each, expr->operands)
		concat_flatten(each, &parts);
	values = exprs_emit(e, parts, 0);
	for (int i = 0; i < parts.count; i++)
		g_string_append_printf(list, "%s%s", i ? ", " : "", values[i].text);
	emit_line(e, "sp_str_join(%s, (const char *const[]){ %s }, %d);", result, list->str,
		  parts.count);
	e->frame.used = used;
	return (struct value){ result, true };
}

static struct value logic_emit(struct emitter *e, const struct expr *expr)
{
	struct value left = expr_emit(e, operand(expr, 0)), right;
	GString *outer = capture_begin(e);
	const char *steps, *name;

	right = expr_emit(e, operand(expr, 1));
	steps = capture_end(e, outer);
	if (!*steps)
		return (struct value){ arena_printf("(sp_long)(%s %s %s)", left.text,
						    op_spelling(expr->op), right.text),
				       left.stable && right.stable };
	name = fresh_name(e, "t");
	emit_line(e, "sp_long %s = !!%s;", name, left.text);
	emit_open(e, "if (%s%s) {", expr->op == OP_OR ? "!" : "", name);
	g_string_append(e->out, steps);
	emit_line(e, "%s = !!%s;", name, right.text);
	emit_close(e, "}");
	return (struct value){ name, true };
}

static struct value ternary_emit(struct emitter *e, const struct expr *expr)
{
	struct value condition = expr_emit(e, operand(expr, 0)), values[2];
	const char *steps[2], *name;
	gint64 used = e->frame.used, most = used;

	for (int i = 0; i < 2; i++) {
		GString *outer = capture_begin(e);

		e->frame.used = used;
		values[i] = expr_emit(e, operand(expr, i + 1));
		steps[i] = capture_end(e, outer);
		most = MAX(most, e->frame.used);
	}
	e->frame.used = most;
	if (!*steps[0] && !*steps[1])
		return (struct value){ arena_printf("(%s ? %s : %s)", condition.text,
						    values[0].text, values[1].text),
				       condition.stable && values[0].stable && values[1].stable };
	name = fresh_name(e, "t");
	emit_line(e, "%s%s;", type_in_c(expr->type), name);
	emit_open(e, "if (%s) {", condition.text);
	for (int i = 0; i < 2; i++) {
		g_string_append(e->out, steps[i]);
		emit_line(e, "%s = %s;", name, values[i].text);
		emit_close(e, i ? "}" : "} else {");
		e->indent += !i;
	}
	return (struct value){ name, expr->type != TYPE_STRING ||
					     (values[0].stable && values[1].stable) };
}

static struct value binary_emit(struct emitter *e, const struct expr *expr)
{
	struct value *values;
	const char *op = op_spelling(expr->op);

	if (expr->op == OP_CONCAT)
		return concat_emit(e, expr);
	if (expr->op == OP_AND || expr->op == OP_OR)
		return logic_emit(e, expr);
	values = exprs_emit(e, expr->operands, 0);
	if (!op_compares(expr->op))
		return arithmetic_emit(e, expr->op, values[0], values[1], expr);
	return (struct value){ operand(expr, 0)->type == TYPE_STRING ?
				       arena_printf("(sp_long)(sp_str_compare(%s, %s) %s 0)",
						    values[0].text, values[1].text, op) :
				       arena_printf("(sp_long)(%s %s %s)", values[0].text, op,
						    values[1].text),
			       values[0].stable && values[1].stable };
}

/* Strings go by address, so one in a global is copied first if the function might change it. */
static struct value call_emit(struct emitter *e, const struct expr *expr)
{
	const struct function *function = expr->function;
	g_autoptr(GString) call = g_string_new(NULL);
	const char *text = expr->type == TYPE_STRING ? frame_string(e) : NULL;
	gint64 used = e->frame.used;
	struct value *arguments = exprs_emit(e, expr->operands, function->body.effects);
	struct value result = { text, true };

	g_string_printf(call, "%s(c, s + %" G_GINT64_FORMAT "%s%s", function_name(function),
			e->frame.used, text ? ", " : "", text ? text : "");
	for (int i = 0; i < expr->operands.count; i++)
		g_string_append_printf(call, ", %s", arguments[i].text);
	g_string_append_c(call, ')');
	if (function_is_lasting(function))
		emit_line(e, "const char *%s = %s;", result.text = fresh_name(e, "t"), call->str);
	else if (text)
		emit_line(e, "%s;", call->str);
	else
		result = value_keep(e, (struct value){ call->str, false }, TYPE_LONG);
	if (function->body.effects & EFFECT_FAILS)
		emit_check(e, expr->loc);
	e->frame.used = used;
	return result;
}

static struct value load_emit(struct emitter *e, const struct expr *expr)
{
	const struct load *load = &expr->load;
	const char *text =
		arena_printf("sp_load(c, %s, %s, %d)", load->user ? "SP_USER" : "SP_KERNEL",
			     expr_emit(e, operand(expr, 0)).text, load->size);
	struct value value;

	if (load->width < 64)
		text = arena_printf("sp_bits(%s, %d, %d, %d)", text, load->shift, load->width,
				    load->is_signed);
	if (!e->script->settings.skip_bad_variables)
		return checked(e, text, expr->loc);
	value = value_keep(e, (struct value){ text, false }, TYPE_LONG);
	emit_line(e, "if (c->failed) { %s = 0; sp_catch(c, SP_NULL); }", value.text);
	return value;
}

static struct value native_emit(struct emitter *e, const struct expr *expr)
{
	struct value *values = exprs_emit(e, expr->operands, expr->own_effects);
	GString *text = g_string_new("(sp_long)");
	struct value value;

	for (const char *at = expr->text; *at; at++) {
		if (*at == '$')
			g_string_append(text, values[*++at - '0'].text);
		else
			g_string_append_c(text, *at);
	}
	value = (struct value){ arena_finish(text), false };
	if (expr->own_effects & EFFECT_FAILS)
		return checked(e, value.text, expr->loc);
	return expr->own_effects & EFFECT_ACTS ? value_keep(e, value, TYPE_LONG) : value;
}

struct value expr_emit(struct emitter *e, const struct expr *expr)
{
	struct value value;

	switch (expr->kind) {
	case EXPR_NUMBER:
		return (struct value){ number_literal(expr->number), true };
	case EXPR_STRING:
		return (struct value){ text_literal(e, expr->text), true };
	case EXPR_WILDCARD:
		return (struct value){ "0", true };
	case EXPR_UNARY:
		value = expr_emit(e, operand(expr, 0));
		return (struct value){ arena_printf("(sp_long)(%s%s)", op_spelling(expr->op),
						    value.text),
				       value.stable };
	case EXPR_BINARY:
		return binary_emit(e, expr);
	case EXPR_TERNARY:
		return ternary_emit(e, expr);
	case EXPR_ASSIGN:
	case EXPR_STEP:
		return assignment_emit(e, expr, true);
	case EXPR_VARIABLE:
		return variable_emit(e, expr);
	case EXPR_CONTAINS:
		return contains_emit(e, expr);
	case EXPR_CALL:
		return call_emit(e, expr);
	case EXPR_PRINT:
		return print_emit(e, expr);
	case EXPR_EXTRACT:
	case EXPR_HISTOGRAM:
		return statistic_emit(e, expr);
	case EXPR_MATCH:
		return match_emit(e, expr);
	case EXPR_LOAD:
		return load_emit(e, expr);
	case EXPR_NATIVE:
		return native_emit(e, expr);
	default:
		g_error("%s: an expression was not elaborated", loc_name(expr->loc));
	}
}

void expr_emit_unused(struct emitter *e, const struct expr *expr)
{
	if (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_STEP)
		assignment_emit(e, expr, false);
	else
		expr_emit(e, expr);
}

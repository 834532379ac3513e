// SPDX-License-Identifier: GPL-2.0-or-later
#include "syntax/printer.h"

#include <string.h>

void (*print_elaborated)(GString *to, const struct expr *expr);

const char *string_literal(const char *text)
{
	GString *to = g_string_new("\"");

	for (const char *at = text; *at; at++) {
		guchar byte = *at;

		if (byte == '\n' || byte == '\t')
			g_string_append(to, byte == '\n' ? "\\n" : "\\t");
		else if (byte == '"' || byte == '\\' ||
			 (byte == '?' && at != text && at[-1] == '?'))
			g_string_append_printf(to, "\\%c", byte);
		else if (g_ascii_isprint(byte))
			g_string_append_c(to, (char)byte);
		else
			g_string_append_printf(to, "\\%03o", byte);
	}
	return arena_finish(g_string_append_c(to, '"'));
}

void print_operands(GString *to, const struct expr *expr, int first, const char *brackets)
{
	g_string_append_c(to, brackets[0]);
	for (int i = first; i < expr->operands.count; i++) {
		g_string_append(to, i > first ? ", " : "");
		print_expr(to, operand(expr, i));
	}
	g_string_append_c(to, brackets[1]);
}

/* Operators inside operators get parentheses, which shows how the text was understood. */
static void print_inner(GString *to, const struct expr *expr, int index, const char *after)
{
	const struct expr *inner = operand(expr, index);
	bool wrap = (inner->kind >= EXPR_UNARY && inner->kind <= EXPR_STEP) ||
		    inner->kind == EXPR_IN || inner->kind == EXPR_CONTAINS ||
		    inner->kind == EXPR_MATCH;

	g_string_append(to, wrap ? "(" : "");
	print_expr(to, inner);
	g_string_append_printf(to, "%s%s", wrap ? ")" : "", after);
}

void print_expr(GString *to, const struct expr *expr)
{
	const char *op = op_spelling(expr->op);

	switch (expr->kind) {
	case EXPR_NUMBER:
		g_string_append_printf(to, "%" G_GINT64_FORMAT, expr->number);
		break;
	case EXPR_STRING:
		g_string_append(to, string_literal(expr->text));
		break;
	case EXPR_UNARY:
		g_string_append(to, op);
		print_inner(to, expr, 0, "");
		break;
	case EXPR_BINARY:
	case EXPR_ASSIGN:
		print_inner(to, expr, 0, " ");
		g_string_append_printf(to, "%s%s ", op,
				       expr->kind == EXPR_ASSIGN && expr->op != OP_SAMPLE ? "=" :
											    "");
		print_inner(to, expr, 1, "");
		break;
	case EXPR_TERNARY:
		print_inner(to, expr, 0, " ? ");
		print_inner(to, expr, 1, " : ");
		print_inner(to, expr, 2, "");
		break;
	case EXPR_STEP:
		op = expr->op == OP_ADD ? "++" : "--";
		g_string_append(to, expr->prefix ? op : "");
		print_inner(to, expr, 0, expr->prefix ? "" : op);
		break;
	case EXPR_WILDCARD:
		g_string_append_c(to, '*');
		break;
	case EXPR_EMBEDDED:
		g_string_append_printf(to, "%%{%s%%}", expr->embedded->code);
		break;
	case EXPR_NAME:
	case EXPR_CONTEXT:
		g_string_append(to, expr->text);
		break;
	case EXPR_INDEX:
		print_inner(to, expr, 0, "");
		print_operands(to, expr, 1, "[]");
		break;
	case EXPR_MEMBER:
	case EXPR_PRETTY:
		print_inner(to, expr, 0, expr->kind == EXPR_MEMBER ? "->" : "");
		g_string_append(to, expr->text);
		break;
	case EXPR_IN:
		print_operands(to, expr, 1, "[]");
		g_string_append_printf(to, " in %s", operand(expr, 0)->text);
		break;
	case EXPR_APPLY:
	case EXPR_AT:
		g_string_append(to, expr->text);
		print_operands(to, expr, 0, "()");
		break;
	default:
		print_elaborated(to, expr);
	}
}

static void print_around(GString *to, const char *before, const struct expr *expr,
			 const char *after)
{
	g_string_append(to, before);
	if (expr)
		print_expr(to, expr);
	g_string_append(to, after);
}

static void print_foreach(GString *to, const struct foreach *foreach)
{
	const struct sp_order *order = &foreach->order;
	const char *mark = order->direction > 0 ? "+" : order->direction ? "-" : "";

	print_around(to, "foreach (", foreach->value, foreach->value ? " = [" : "[");
	for (int i = 0; i < foreach->keys.count; i++)
		print_around(to, i ? ", " : "", foreach->keys.at[i], order->by == i ? mark : "");
	print_around(to, "] in ", foreach->source, "");
	if (foreach->sort_by)
		g_string_append_printf(to, " %s", foreach->sort_by->text);
	g_string_append(to, order->by == SP_BY_VALUE ? mark : "");
	print_around(to, foreach->limit ? " limit " : "", foreach->limit, ") ");
}

static void print_lines(GString *to, const struct stmt *stmt, int indent)
{
	if (!stmt)
		return;
	if (stmt->kind == STMT_BLOCK) {
		vec_each(inner, stmt->block)
			print_lines(to, inner, indent);
		return;
	}
	g_string_append_printf(to, "%*s", 2 * MIN(indent, 20), "");
	print_stmt(to, stmt, indent);
	g_string_append_c(to, '\n');
}

static void print_block(GString *to, const struct stmt *stmt, int indent)
{
	g_string_append(to, "{\n");
	print_lines(to, stmt, indent + 1);
	g_string_append_printf(to, "%*s}", 2 * MIN(indent, 20), "");
}

void print_stmt(GString *to, const struct stmt *stmt, int indent)
{
	switch (stmt->kind) {
	case STMT_BLOCK:
		print_block(to, stmt, indent);
		return;
	case STMT_EXPR:
		print_around(to, "", stmt->expr, ";");
		return;
	case STMT_DELETE:
		print_around(to, "delete ", stmt->expr, ";");
		return;
	case STMT_RETURN:
		print_around(to, stmt->expr ? "return " : "return", stmt->expr, ";");
		return;
	case STMT_NEXT:
	case STMT_BREAK:
	case STMT_CONTINUE:
		g_string_append(to, stmt->kind == STMT_NEXT  ? "next;" :
				    stmt->kind == STMT_BREAK ? "break;" :
							       "continue;");
		return;
	case STMT_IF:
		print_around(to, "if (", stmt->expr, ") ");
		break;
	case STMT_LOOP:
		print_around(to, "for (; ", stmt->expr, "; ");
		print_around(to, "", stmt->step, ") ");
		break;
	case STMT_FOREACH:
		print_foreach(to, stmt->foreach);
		break;
	case STMT_TRY:
		g_string_append(to, "try ");
		break;
	}
	print_block(to, stmt->body, indent);
	if (stmt->kind == STMT_TRY)
		print_around(to, stmt->expr ? " catch (" : " catch", stmt->expr,
			     stmt->expr ? ") " : " ");
	else if (stmt->otherwise)
		g_string_append(to, " else ");
	if (stmt->kind == STMT_TRY || stmt->otherwise)
		print_block(to, stmt->otherwise, indent);
}

const char *components_text(component_list components)
{
	GString *to = g_string_new(NULL);

	vec_each(component, components) {
		g_string_append_printf(to, "%s%s", to->len ? "." : "", component.name);
		if (component.argument)
			print_around(to, "(", component.argument, ")");
	}
	return arena_finish(to);
}

const char *point_text(const struct point *point)
{
	GString *to = g_string_new(components_text(point->components));

	g_string_append(to, point->sufficient ? "!" : point->optional ? "?" : "");
	if (point->condition)
		print_around(to, " if (", point->condition, ")");
	return arena_finish(to);
}

const char *points_text(point_list points)
{
	GString *to = g_string_new(NULL);

	vec_each(point, points)
		g_string_append_printf(to, "%s%s", to->len ? ", " : "", point_text(&point));
	return arena_finish(to);
}

static void print_typed_name(GString *to, struct parameter name)
{
	g_string_append(to, name.name);
	if (name.type)
		g_string_append_printf(to, ":%s", type_name(name.type));
}

void print_signature(GString *to, struct parameter head, parameter_list parameters)
{
	print_typed_name(to, head);
	g_string_append(to, " (");
	for (int i = 0; i < parameters.count; i++) {
		g_string_append(to, i ? ", " : "");
		print_typed_name(to, parameters.at[i]);
	}
	g_string_append_c(to, ')');
}

static void print_global(GString *to, const struct global_decl *global)
{
	g_string_append(to, global->is_private ? "private global " : "global ");
	print_typed_name(to, global->head);
	g_string_append(to, global->wraps ? "%" : "");
	if (global->size)
		g_string_append_printf(to, "[%" G_GINT64_FORMAT "]", global->size);
	print_around(to, global->initial ? " = " : "", global->initial, "\n");
}

static void print_function(GString *to, const struct function_decl *function)
{
	g_string_append(to, function->is_private ? "private function " : "function ");
	print_signature(to, function->head, function->parameters);
	if (function->priority)
		g_string_append_printf(to, ":%" G_GINT64_FORMAT, function->priority);
	g_string_append_c(to, ' ');
	if (function->embedded)
		g_string_append_printf(to, "%%{%s%%}", function->embedded->code);
	else
		print_block(to, function->body, 0);
	g_string_append_c(to, '\n');
}

static void print_probe(GString *to, const struct probe_decl *probe)
{
	struct stmt *whole = stmt_block(probe->loc);

	g_string_append(to, "probe ");
	if (probe->names.count)
		g_string_append_printf(
			to, "%s%s %s ", points_text(probe->names),
			probe->priority ? arena_printf(":%" G_GINT64_FORMAT, probe->priority) : "",
			probe->body ? "=" : "+=");
	g_string_append_printf(to, "%s ", points_text(probe->points));
	vec_each(formula, probe->formulas)
		stmt_add(whole, stmt_of(formula));
	stmt_add(whole, probe->body);
	if (probe->body)
		print_block(to, whole, 0);
	g_string_append(to, probe->body && probe->epilogue ? ", " : "");
	if (probe->epilogue)
		print_block(to, probe->epilogue, 0);
	g_string_append_c(to, '\n');
}

void print_unit(GString *to, const struct unit *unit)
{
	vec_each(embedded, unit->embedded)
		g_string_append_printf(to, "%%{%s%%}\n", embedded->code);
	vec_each(global, unit->globals)
		print_global(to, global);
	vec_each(alias, unit->aliases)
		print_probe(to, alias);
	vec_each(probe, unit->probes)
		print_probe(to, probe);
	vec_each(function, unit->functions)
		print_function(to, function);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Writes the inferred types into the tree, and makes the formats that depend on them. */
#include <string.h>

#include "sema/types.h"

static enum value_type slot_type(struct slot *slot)
{
	return slot_root(slot)->type ? slot_root(slot)->type : TYPE_LONG;
}

static void print_refuse(const struct expr *value)
{
	if (diag_error_count())
		return;
	if (value->kind == EXPR_CALL && !value->function->returns_value) {
		diag_error(value->loc, "'%s' returns no value to print",
			   value->function->result.name);
		diag_hint("call it as a statement, or give it a 'return'");
		return;
	}
	diag_error(value->loc, "nothing shows whether this is a number or a string");
	diag_hint("assign it a value, or print it with printf and %%d or %%s");
}

static void format_add_text(GString *format, const char *text)
{
	for (; *text; text++)
		g_string_append_len(format, *text == '%' ? "%%" : text, *text == '%' ? 2 : 1);
}

static void print_settle(struct expr *expr)
{
	struct print *print = expr->print;
	GString *format = g_string_new(NULL), *signature = g_string_new(NULL);

	vec_each(value, expr->operands) {
		if (expr_slot(value) && !slot_root(expr_slot(value))->type)
			print_refuse(value);
		format_add_text(format, signature->len ? print->delimiter : "");
		g_string_append(format, value->type == TYPE_STRING ? "%s" : "%d");
		g_string_append_c(signature, value->type == TYPE_STRING ? 's' : 'n');
	}
	print->format = arena_finish(g_string_append(format, print->newline ? "\n" : ""));
	print->signature = arena_finish(signature);
}

static void expr_settle(struct expr *expr, void *data)
{
	struct slot *slot = expr_slot(expr);

	vec_each(each, expr->operands)
		expr_settle(each, data);
	expr->type = slot ? slot_type(slot) : expr_fixed_type(expr);
	if (expr->kind == EXPR_PRINT && !expr->print->format)
		print_settle(expr);
}

static void variables_settle(variable_list variables)
{
	vec_each(variable, variables)
		variable->type = slot_type(&variable->slot);
}

void body_settle(struct body *body)
{
	struct loc origin = diag_set_origin(body->origin);

	variables_settle(body->locals);
	stmt_walk(body->stmt, expr_settle, NULL);
	diag_set_origin(origin);
}

static void global_settle(struct variable *variable)
{
	struct global *global = variable->global;

	variable->type = global->is_aggregate ? TYPE_STAT : slot_type(&variable->slot);
	if (global->keys < 0)
		global->keys = global->decl->size || global->decl->wraps;
	for (int i = 0; i < global->keys; i++)
		global->key_types[i] = slot_type(&global->key_slots[i]);
}

void types_settle(struct script *script)
{
	vec_each(variable, script->globals)
		global_settle(variable);
	vec_each(function, script->functions) {
		function->result.type = slot_type(&function->result.slot);
		variables_settle(function->parameters);
		body_settle(&function->body);
	}
	vec_each(handler, script->handlers) {
		variables_settle(handler->saved);
		body_settle(&handler->body);
	}
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The elaborated script as text, for -p2 and -v. */
#include "sema/passes.h"
#include "sema/regex.h"
#include "sema/scope.h"
#include "sema/sema.h"
#include "syntax/printer.h"

static bool with_identities;

static void show_name(GString *to, const char *name, int id)
{
	g_string_append(to, name);
	if (with_identities)
		g_string_append_printf(to, "#%d", id);
}

static void show_variable(GString *to, const struct variable *variable)
{
	show_name(to, variable->name,
		  variable->global ? variable->global->id : -(int)variable->kind - 1);
}

static void show_print(GString *to, const struct expr *expr)
{
	const struct print *print = expr->print;

	g_string_append_printf(to, "%sprintf(%s", print->to_string ? "s" : "",
			       string_literal(print->format ? print->format : print->delimiter));
	g_string_append(to, !print->format && print->newline ? " line" : "");
	vec_each(value, expr->operands) {
		g_string_append(to, ", ");
		print_expr(to, value);
	}
	g_string_append_c(to, ')');
}

static void show_native(GString *to, const struct expr *expr)
{
	for (const char *at = expr->text; *at; at++) {
		if (*at == '$')
			print_expr(to, operand(expr, *++at - '0'));
		else
			g_string_append_c(to, *at);
	}
}

static void show_expr(GString *to, const struct expr *expr)
{
	switch (expr->kind) {
	case EXPR_VARIABLE:
		show_variable(to, expr->variable);
		if (expr->operands.count)
			print_operands(to, expr, 0, "[]");
		return;
	case EXPR_CONTAINS:
		print_operands(to, expr, 0, "[]");
		g_string_append(to, " in ");
		show_variable(to, expr->variable);
		return;
	case EXPR_PRINT:
		show_print(to, expr);
		return;
	case EXPR_NATIVE:
		show_native(to, expr);
		return;
	case EXPR_MATCH:
		print_operands(to, expr, 0, "()");
		g_string_append_printf(to, " %s %s", op_spelling(expr->op),
				       string_literal(expr->regex->text));
		return;
	case EXPR_CALL:
		show_name(to, expr->function->decl->head.name, expr->function->id);
		break;
	case EXPR_EXTRACT:
		g_string_append(to, extractor_name(expr->extractor));
		break;
	case EXPR_HISTOGRAM:
		g_string_append(to, "@histogram");
		break;
	case EXPR_LOAD:
		g_string_append_printf(to, "@%s_%c%d", expr->load.user ? "user" : "kernel",
				       expr->load.is_signed ? 's' : 'u', expr->load.width);
		if (expr->load.shift)
			g_string_append_printf(to, "_from_bit_%d", expr->load.shift);
		break;
	default:
		g_string_append(to, "@missing");
	}
	print_operands(to, expr, 0, "()");
}

void show_install(void)
{
	print_elaborated = show_expr;
}

char *handler_fingerprint(const struct handler *handler)
{
	GString *to = g_string_new(NULL);

	g_string_printf(to, "%p %u %p %p\n", (void *)handler->loc.source, handler->loc.offset,
			(const void *)handler->loc.expansion, (const void *)handler->attachment);
	with_identities = true;
	if (handler->entry)
		print_stmt(to, handler->entry->body.stmt, 0);
	print_stmt(to, handler->body.stmt, 0);
	with_identities = false;
	return g_string_free(to, FALSE);
}

char *expr_fingerprint(const struct expr *expr)
{
	GString *to = g_string_new(NULL);

	with_identities = true;
	print_expr(to, expr);
	with_identities = false;
	return g_string_free(to, FALSE);
}

static void show_global(GString *to, const struct variable *variable)
{
	static const char *const storages[] = { "plain", "shared", "sharded", "per-CPU",
						"per-thread" };
	const struct global *global = variable->global;

	g_string_append_printf(to, "global %s:%s", variable->name, type_name(variable->type));
	for (int i = 0; i < global->keys; i++)
		g_string_append_printf(to, "%s%s", i ? ", " : " [",
				       type_name(global->key_types[i]));
	g_string_append_printf(to, "%s # %s: %s\n", global->keys ? "]" : "",
			       storages[global->storage], global->reason);
}

const char *script_storage_text(const struct script *script)
{
	GString *to = g_string_new(NULL);

	vec_each(variable, script->globals)
		if (variable->reads || variable->writes)
			show_global(to, variable);
	return arena_finish(to);
}

static void show_body(GString *to, const struct body *body)
{
	vec_each(variable, body->locals)
		if (variable->reads || variable->writes)
			g_string_append_printf(to, "# local %s:%s\n", variable->name,
					       type_name(variable->type));
	print_stmt(to, body->stmt, 0);
	g_string_append_c(to, '\n');
}

static void show_function(GString *to, const struct function *function)
{
	parameter_list parameters = { 0 };

	vec_each(variable, function->parameters)
		vec_push(&parameters,
			 ((struct parameter){ variable->loc, variable->name, variable->type }));
	g_string_append(to, "function ");
	print_signature(to,
			(struct parameter){ .name = function->result.name,
					    .type = function->returns_value ?
							    function->result.type :
							    TYPE_UNKNOWN },
			parameters);
	g_string_append_c(to, '\n');
	if (function->decl->embedded)
		g_string_append_printf(to, "%%{%s%%}\n", function->decl->embedded->code);
	else
		show_body(to, &function->body);
}

const char *script_text(const struct script *script)
{
	GString *to = g_string_new(script_storage_text(script));

	vec_each(function, script->functions)
		show_function(to, function);
	vec_each(handler, script->handlers) {
		g_string_append(to, handler->sites.count ? "" : "# on entry, for the next probe\n");
		vec_each(site, handler->sites)
			g_string_append_printf(to, "probe %s\n", site->point);
		if (handler->gate) {
			g_string_append(to, "# disarmed unless ");
			print_expr(to, handler->gate->condition);
			g_string_append_c(to, '\n');
		}
		show_body(to, &handler->body);
	}
	return arena_finish(to);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Embedded C. Freestanding code gets its arguments as they come. Other code gets
 * what SystemTap gives: a void function, and a structure of arrays that it may
 * write to.
 */
#include <string.h>

#include "emit/emitter.h"
#include "syntax/printer.h"

#define OWN_LINE "#line of the generated file"

void embedded_code_emit(struct emitter *e, const struct embedded *embedded)
{
	struct source *source = embedded->loc.source;
	const char *start = source->text + embedded->loc.offset;
	int column = 0;
	bool known = false;

	while (start - column > source->text && start[-column - 1] != '\n')
		column++;
	vec_each(each, e->translation.sources)
		known |= each == source;
	if (!known)
		vec_push(&e->translation.sources, source);
	emit_line(e, "#line %d %s", loc_line(embedded->loc), string_literal(source->name));
	/* Keeps the columns, for the C compiler's messages. */
	g_string_append_printf(e->out, "%*s%s\n" OWN_LINE "\n", MIN(column + 2, 200), "",
			       embedded->code);
}

const char *embedded_lines_restore(const char *text)
{
	GString *restored = g_string_new(NULL);

	for (int line = 1; *text; line++) {
		size_t length = strcspn(text, "\n");

		if (length == strlen(OWN_LINE) && g_str_has_prefix(text, OWN_LINE))
			g_string_append_printf(restored, "#line %d \"script.c\"", line + 1);
		else
			g_string_append_len(restored, text, (gssize)length);
		g_string_append_c(restored, '\n');
		text += length + (text[length] == '\n');
	}
	return arena_finish(restored);
}

static void macro_emit(struct emitter *e, string_list *names, const char *name, const char *rest)
{
	emit_line(e, "#define %s%s", name, rest);
	vec_push(names, name);
}

static void global_macro_emit(struct emitter *e, string_list *names,
			      const struct variable *variable, bool sets)
{
	const struct global *global = variable->global;
	const char *kind = type_word(variable->type), *value = global_name("v", variable);
	g_autoptr(GString) parameters = g_string_new(NULL);
	g_autoptr(GString) keys = g_string_new(NULL);
	const char *array, *rest;

	for (int i = 0; i < global->keys; i++) {
		g_string_append_printf(parameters, "%ssp_k%d", i ? ", " : "", i);
		g_string_append_printf(keys, "{ .%s = (sp_k%d) }, ",
				       type_word(global->key_types[i]), i);
	}
	array = arena_printf("&%s, &%s.table, (const union sp_value[]){ %s}",
			     global_name("g", variable), value, keys->str);
	if (global->keys && sets)
		rest = arena_printf("(%s, sp_v) sp_element_set_%s(CONTEXT, %s, sp_v)",
				    parameters->str, kind, array);
	else if (global->keys)
		rest = arena_printf("(%s) sp_cell_%s(sp_element_find(%s))", parameters->str, kind,
				    array);
	else if (sets && variable->type == TYPE_STRING)
		rest = arena_printf("(sp_v) sp_str_set(%s, sp_v)", value);
	else
		rest = arena_printf(sets ? "(sp_v) (%s = (sp_v))" : "() (%s + 0)", value);
	macro_emit(e, names,
		   arena_printf("STAP_GLOBAL_%s_%s", sets ? "SET" : "GET", variable->name), rest);
}

static void macros_emit(struct emitter *e, const struct function *function, string_list *names)
{
	macro_emit(e, names, "SP_RESULT",
		   function_is_lasting(function)	? "(v) result = v" :
		   function->result.type == TYPE_STRING ? "(v) sp_str_set(STAP_RETVALUE, v)" :
							  "(v) STAP_RETVALUE = (sp_long)v");
	vec_each(variable, function->reads)
		global_macro_emit(e, names, variable, false);
	vec_each(variable, function->writes)
		global_macro_emit(e, names, variable, true);
}

static void code_emit(struct emitter *e, const struct function *function, string_list names)
{
	emit_line(e, "{");
	embedded_code_emit(e, function->decl->embedded);
	emit_line(e, "}");
	vec_each(name, names)
		emit_line(e, "#undef %s", name);
}

static void freestanding_emit(struct emitter *e, const struct function *function)
{
	bool gives_text = function->result.type == TYPE_STRING;
	string_list names = { 0 };

	emit_line(e, "%s", function_prototype(function));
	emit_open(e, "{");
	emit_line(e, gives_text ? "*to = 0;" : "sp_long result = 0;");
	if (function_is_lasting(function))
		emit_line(e, "const char *result = to;");
	macro_emit(e, &names, "CONTEXT", " c");
	macro_emit(e, &names, "STAP_RETVALUE", gives_text ? " to" : " result");
	vec_each(parameter, function->parameters)
		macro_emit(e, &names, arena_printf("STAP_ARG_%s", parameter->name),
			   arena_printf(" a_%s", parameter->name));
	macros_emit(e, function, &names);
	code_emit(e, function, names);
	exits_emit(e, function);
	if (!gives_text || function_is_lasting(function))
		emit_line(e, "return result;");
	emit_close(e, "}");
}

static const char *field_name(const struct function *function, const struct variable *variable)
{
	if (variable == &function->result)
		return "__retvalue";
	return arena_printf(strstr(function->decl->embedded->code, "/* unmangled */") ? "%s" :
											"l_%s",
			    variable->name);
}

static void field_emit(struct emitter *e, const struct function *function,
		       const struct variable *variable)
{
	bool is_text = variable->type == TYPE_STRING;

	emit_line(e, is_text ? "char %s[MAXSTRINGLEN];" : "sp_long %s;",
		  field_name(function, variable));
	frame_take(e, is_text ? e->script->settings.limits.string_size : (gint64)sizeof(sp_long));
}

static void hosted_code_emit(struct emitter *e, const struct function *function)
{
	const char *name = function_name(function);
	string_list names = { 0 };

	emit_open(e, "struct %s {", name);
	emit_line(e, "sp_long sp_passes;");
	frame_take(e, sizeof(sp_long));
	field_emit(e, function, &function->result);
	vec_each(parameter, function->parameters)
		field_emit(e, function, parameter);
	emit_close(e, "};");
	emit_line(e, "static void %s_code(struct sp_ctx *CONTEXT, struct %s *THIS)", name, name);
	emit_open(e, "{");
	/* Some embedded C uses this name for the context. */
	emit_line(e, "struct sp_ctx *c = CONTEXT;");
	macro_emit(e, &names, "STAP_RETVALUE", " THIS->__retvalue");
	vec_each(parameter, function->parameters)
		macro_emit(e, &names, arena_printf("STAP_ARG_%s", parameter->name),
			   arena_printf(" THIS->%s", field_name(function, parameter)));
	macros_emit(e, function, &names);
	code_emit(e, function, names);
	emit_line(e, "goto out;");
	emit_label(e, "sp_next");
	emit_line(e, "THIS->sp_passes = 1;");
	emit_label(e, "deref_fault");
	emit_label(e, "out");
	emit_close(e, "}");
}

static void hosted_emit(struct emitter *e, const struct function *function)
{
	bool gives_text = function->result.type == TYPE_STRING;
	const char *name = function_name(function);

	hosted_code_emit(e, function);
	emit_line(e, "%s", function_prototype(function));
	emit_open(e, "{");
	emit_line(e, "struct %s *own = (struct %s *)s;", name, name);
	emit_line(e, "own->sp_passes = %s = 0;",
		  gives_text ? "*own->__retvalue" : "own->__retvalue");
	vec_each(parameter, function->parameters)
		emit_line(e,
			  parameter->type == TYPE_STRING ? "sp_str_set(own->%s, a_%s);" :
							   "own->%s = a_%s;",
			  field_name(function, parameter), parameter->name);
	emit_line(e, "%s_code(c, own);", name);
	emit_line(e, "if (c->last_error) sp_fail_last(c);");
	emit_line(e, gives_text ? "sp_str_set(to, own->__retvalue);" :
				  "sp_long result = own->__retvalue;");
	if (function->passes) {
		emit_open(e, "if (own->sp_passes && !c->failed)");
		fallback_emit(e, function);
		e->indent--;
	}
	if (!gives_text)
		emit_line(e, "return result;");
	emit_close(e, "}");
}

gint64 embedded_function_emit(struct emitter *e, const struct function *function)
{
	e->frame = (struct frame){ .function = function };
	emit_line(e, "%s", "");
	if (embedded_is_freestanding(function->decl->embedded))
		freestanding_emit(e, function);
	else
		hosted_emit(e, function);
	return e->frame.size;
}

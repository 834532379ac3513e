// SPDX-License-Identifier: GPL-2.0-or-later
/* Writes the tapset that a .calls file stands for: aliases for its calls, and a function for each kind. */
#include <string.h>

#include "sema/library.h"
#include "syntax/printer.h"
#include "target/calls.h"

static void kind_write(GString *to, const struct call_kind *kind)
{
	string_list layouts = call_layouts(arena_printf("%%+<%s>", kind->name), kind->loc);

	g_string_append_printf(
		to,
		"function __show_%s:string(before:long, value:long, after:long)\n"
		"%%{ /* pure */ /* freestanding */ /* task */ /* pragma:read:syscall_string_trunc */\n"
		"\tstatic const char *const layouts[] = {\n",
		kind->name);
	vec_each(layout, layouts)
		g_string_append_printf(to, "\t\t%s,\n", string_literal(layout));
	g_string_append(
		to,
		"\t};\n"
		"\tsp_ulong values[SP_CALL_ARGS] = { STAP_ARG_before, STAP_ARG_value, STAP_ARG_after };\n\n"
		"\tsp_call_show(STAP_RETVALUE, layouts, values, STAP_GLOBAL_GET_syscall_string_trunc());\n"
		"%}\n\n");
}

/* An argument's variables, each after ' if it is text, or " if it is quoted text with a bare twin. */
static const char *variables_of(struct call_argument argument)
{
	const struct call_kind *kind = argument.kind;
	const char *base = argument.variables ? argument.variables : argument.name;
	bool has_text =
		kind->class != ' ' || strlen(kind->body) != 2 || !strchr("duxo", kind->body[1]);

	if (strpbrk(base, ",'\""))
		return base;
	if (!strcmp(kind->type->name, "string"))
		return arena_printf("\"%s", base);
	return arena_printf("%s%s,%s", base, kind->type->is_pointer ? "_uaddr" : "",
			    has_text ? arena_printf("'%s_str", base) : "");
}

static const char *argument_at(const struct call *call, int index)
{
	return index >= 0 && index < call->arguments.count ?
		       arena_printf("$%s", call->arguments.at[index].name) :
		       "0";
}

static void argument_write(GString *comment, GString *code, const struct call *call, int index)
{
	struct call_argument argument = call->arguments.at[index];
	g_auto(GStrv) variables = g_strsplit(variables_of(argument), ",", 0);

	for (char **each = variables; *each; each++) {
		bool is_text = **each == '\'' || **each == '"';
		const char *name = *each + is_text;

		if (!*name)
			continue;
		g_string_append_printf(comment, "//   %s: $%s%s\n", name, argument.name,
				       is_text ? " as text" : "");
		if (is_text)
			g_string_append_printf(code, "\t%s = __show_%s(%s, $%s, %s)\n", name,
					       argument.kind->name, argument_at(call, index - 1),
					       argument.name, argument_at(call, index + 1));
		else
			g_string_append_printf(code, "\t%s = $%s\n", name, argument.name);
		if (**each != '"')
			continue;
		g_string_append_printf(comment, "//   %s_unquoted: $%s as it is\n", name,
				       argument.name);
		g_string_append_printf(code, "\t%s_unquoted = user_string_nofault($%s)\n", name,
				       argument.name);
	}
}

/* Each line of @lines sets a variable, and may end with a comment on it. */
static void lines_write(GString *comment, GString *code, const char *lines)
{
	g_auto(GStrv) split = g_strsplit(lines, "\n", 0);

	for (char **line = split; *line && **line; line++) {
		const char *remark = strstr(*line, " # ");

		if (remark)
			g_string_append_printf(comment, "//   %.*s: %s\n",
					       (int)strcspn(*line + 1, " "), *line + 1, remark + 3);
		g_string_append_printf(code, "%s\n", *line);
	}
}

static void alias_write(GString *to, const char *name, const struct call *call, bool is_return)
{
	const char *suffix = is_return ? ".return" : "";
	g_autoptr(GString) code = g_string_new("\tname = __call_name()\n");

	g_string_append_printf(to, "// %s %s.\n", is_return ? "The return from" : "A call of",
			       call->name);
	if (is_return) {
		g_string_append(to, "//   retval, retstr: the result, and it as text\n");
		g_string_append_printf(code,
				       "\tretval = $return\n\tretstr = return_str(%d, $return)\n",
				       call->result_format);
	} else {
		g_string_append(to, "//   argstr: the arguments as text\n");
		g_string_append(code, "\targstr = __call_text(syscall_string_trunc)\n");
	}
	for (int i = 0; !is_return && i < call->arguments.count; i++)
		argument_write(to, code, call, i);
	lines_write(to, code, is_return ? call->return_code : call->entry_code);
	g_string_append_printf(
		to,
		"probe syscall.%s%s, nd_syscall.%s%s, tp_syscall.%s%s = kernel.syscall(\"%s\")%s {\n%s}\n\n",
		name, suffix, name, suffix, name, suffix, name, suffix, code->str);
}

static void aliases_write(GString *to, const char *name, const struct call *call)
{
	alias_write(to, name, call, false);
	alias_write(to, name, call, true);
}

static void numbers_write(GString *to, const struct call_table *table)
{
	g_string_append(to,
			"function __call_names:long() %{ /* pure */ /* freestanding */ /* task */\n"
			"\tstatic const char *const names[2][SP_CALL_NUMBERS] = {\n");
	vec_each(call, table->calls) {
		if (call->number != SP_CALL_NONE)
			g_string_append_printf(to, "\t\t[0][%d] = \"%s\",\n", (int)call->number,
					       call->kernel_name);
		vec_each(each, call->forms)
			if (!each.form.selector)
				g_string_append_printf(to, "\t\t[1][%d] = \"%s\",\n",
						       (int)each.form.number, each.name);
	}
	g_string_append(to,
			"\t};\n\n\tSTAP_RETURN((sp_long)names[sp_call_long_size() == 4]);\n%}\n");
}

static bool is_from(struct loc loc, const char *path)
{
	return !strcmp(loc.source->name, path);
}

struct source *library_calls(const char *path)
{
	const struct call_table *table = call_table();
	GString *to = g_string_new(NULL);
	bool has_calls = false;
	size_t size;

	vec_each(call, table->calls)
		has_calls |= is_from(call->loc, path);
	if (has_calls)
		g_string_append(
			to,
			"// System calls.\n"
			"//\n"
			"// Each syscall.NAME is also nd_syscall.NAME and tp_syscall.NAME, and covers 32-bit processes too.\n"
			"//   name: the call's name\n\n");
	vec_each(kind, table->kinds)
		if (is_from(kind->loc, path))
			kind_write(to, kind);
	vec_each(call, table->calls)
		if (is_from(call->loc, path) && !call->is_hidden)
			aliases_write(to, call->name, call);
	/* A view that has a call's name adds to that call's alias. */
	vec_each(view, table->views)
		if (is_from(view.loc, path) && !names_get(table->calls_by_name, view.name))
			aliases_write(to, view.name, view.call);
	if (has_calls && is_from(table->calls.at[table->calls.count - 1]->loc, path))
		numbers_write(to, table);
	size = to->len;
	return source_new(arena_printf("%s.stp", path), arena_finish(to), size, true);
}

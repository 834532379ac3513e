// SPDX-License-Identifier: GPL-2.0-or-later
/* A global that the user writes and never reads is printed at the end, by a probe written here. */
#include <string.h>

#include "sema/passes.h"
#include "sema/scope.h"
#include "support/names.h"

const char *keys_written(const struct global *global, const char *stem)
{
	string_list names = { 0 };

	for (int i = 0; i < global->keys; i++)
		vec_push(&names, local_name_spare(arena_printf("%s%d", stem, i)));
	return words_join(names, ", ");
}

static void print_code(GString *code, const struct variable *variable)
{
	const struct global *global = variable->global;
	const char *keys = keys_written(global, "__key");
	g_autoptr(GString) label = g_string_new(variable->name);
	const char *element = variable->name, *values = "";

	for (int i = 0; i < global->keys; i++)
		g_string_append_printf(label, "%c%s", i ? ',' : '[',
				       global->key_types[i] == TYPE_STRING ? "\\\"%s\\\"" : "%d");
	if (global->keys) {
		g_string_append_c(label, ']');
		g_string_append_printf(code, "foreach ([%s] in %s-) ", keys, variable->name);
		element = arena_printf("%s[%s]", variable->name, keys);
		values = arena_printf(", %s", keys);
	}
	if (variable->type != TYPE_STAT) {
		g_string_append_printf(code, "printf(\"%s=%s\\n\"%s, %s)", label->str,
				       variable->type == TYPE_STRING ? "\\\"%s\\\"" : "%d", values,
				       element);
		return;
	}
	g_string_append_printf(code, "if (@count(%s)) printf(\"%s", element, label->str);
	g_string_append(code, " @count=%d @min=%d @max=%d @sum=%d @avg=%d\\n\"");
	g_string_append_printf(code, "%s, @count(%s), @min(%s), @max(%s), @sum(%s), @avg(%s))",
			       values, element, element, element, element, element);
	g_string_append_printf(code, " else printf(\"%s @count=0x0\\n\"%s)", label->str, values);
}

struct probe_decl *probe_written(const char *origin, const char *code)
{
	const struct environment plain = { 0 };

	return parse(source_new(origin, code, strlen(code), true), &plain)->probes.at[0];
}

struct site *probe_written_add(struct script *script, struct probe_decl *probe,
			       const struct variable *subject)
{
	struct binding binding;

	if (subject) {
		/* So that the name means this global, even if it is private. */
		probe->unit = subject->global->decl->unit;
		probe->points.at[0].loc = subject->loc;
	}
	binding = points_resolve(probe, &script->settings).at[0];
	binding_elaborate(script, binding);
	handler_infer(script->handlers.at[script->handlers.count - 1]);
	return binding.sites.at[0];
}

static void automatic_print_add(struct script *script, const struct variable *variable)
{
	g_autoptr(GString) code = g_string_new("probe end { ");

	print_code(code, variable);
	g_string_append(code, " }");
	probe_written_add(script, probe_written("<automatic print>", code->str), variable)->lists =
		global_listing(variable);
}

void automatic_prints_add(struct script *script)
{
	vec_each(variable, script->globals)
		if (variable->writes && !variable->reads && !variable->loc.source->library)
			automatic_print_add(script, variable);
}

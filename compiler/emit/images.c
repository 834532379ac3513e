// SPDX-License-Identifier: GPL-2.0-or-later
#include "emit/images.h"

#include <string.h>

#include "abi/tables.h"
#include "syntax/printer.h"
#include "target/home_lines.h"
#include "target/modules.h"

static guint pragma_needs(const struct script *script)
{
	static const struct {
		enum pragma pragma;
		guint needs;
	} asks[] = {
		{ PRAGMA_USER_FILES, SP_NEED_FILES },
		{ PRAGMA_USER_FRAMES, SP_NEED_FRAMES },
		{ PRAGMA_USER_SYMBOLS, SP_NEED_SYMBOLS },
		{ PRAGMA_USER_LINES, SP_NEED_LINES },
		{ PRAGMA_DEMANGLED, SP_NEED_SYMBOLS | SP_NEED_DEMANGLED },
	};
	guint needs = 0;

	for (size_t i = 0; i < G_N_ELEMENTS(asks); i++)
		if (script_has_pragma(script, asks[i].pragma))
			needs |= asks[i].needs;
	return needs;
}

guint script_table_needs(const struct script *script)
{
	guint needs = pragma_needs(script);
	bool is_early = false;

	vec_each(handler, script->handlers) {
		vec_each(site, handler->sites) {
			const struct attachment *way = site->attachment;
			guint effects = handler_effects(handler);
			bool names_itself =
				effects & EFFECT_OWN_SYMBOL && (site->subject || way->periodic);

			if (way->phase != PHASE_EVENT)
				continue;
			needs |= names_itself ? SP_NEED_SYMBOLS : 0;
			is_early |= (names_itself || effects & EFFECT_USER_CODE) && !way->may_sleep;
		}
	}
	return needs ? needs | SP_NEED_FILES | (is_early ? SP_NEED_EARLY : 0) : 0;
}

static void home_add(index_list *homes, struct index *home)
{
	vec_each(each, *homes)
		if (each == home)
			return;
	if (home && home_has_debuginfo(home))
		vec_push(homes, home);
}

/* The lines of every installed module would take minutes to read, and fill the kernel's memory. */
static index_list homes_with_lines(const struct script *script)
{
	index_list homes = { 0 };

	home_add(&homes, index_of_kernel());
	vec_each(handler, script->handlers)
		vec_each(site, handler->sites)
			home_add(&homes, site->home);
	vec_each(name, script->settings.described) {
		index_list named = { 0 };

		if (name_is_module_file(name) || !strchr(name, '/'))
			named = modules_matching(name);
		vec_each(home, named)
			home_add(&homes, home);
	}
	return homes;
}

const char *kernel_lines_emit(struct emitter *e)
{
	g_autoptr(GString) rows = g_string_new(NULL);
	index_list homes;
	int count = 0;

	if (!script_has_pragma(e->script, PRAGMA_KERNEL_LINES))
		return "0";
	homes = homes_with_lines(e->script);
	vec_each(home, homes) {
		struct home_lines lines = home_lines_get(home);

		if (!lines.path)
			continue;
		emit_line(e, "extern const struct sp_tables sp_lines%d;", ++count);
		emit_line(
			e, "__asm__(%s);",
			string_literal(arena_printf(
				".pushsection .rodata\n.balign 8\nsp_lines%d: .incbin %s\n.popsection",
				count, string_literal(lines.path))));
		g_string_append_printf(rows, "\t{ %s, &sp_lines%d, %s },\n",
				       home->module ? string_literal(home->module) : "0", count,
				       number_literal(lines.anchor));
	}
	emit_line(e, "static const struct sp_kernel_lines kernel_lines[] = {\n%s\t{ 0 }\n};",
		  rows->str);
	return "kernel_lines";
}

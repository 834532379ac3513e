// SPDX-License-Identifier: GPL-2.0-or-later
/* Lines, names, literals and numbered tables. */
#include <string.h>

#include "emit/emitter.h"
#include "syntax/printer.h"

enum { INDENT_MAX = 12 };

G_GNUC_PRINTF(2, 0)
static void emit_vline(struct emitter *e, const char *format, va_list args)
{
	for (int i = 0; *format && *format != '#' && i < MIN(e->indent, INDENT_MAX); i++)
		g_string_append_c(e->out, '\t');
	g_string_append_vprintf(e->out, format, args);
	g_string_append_c(e->out, '\n');
}

void emit_line(struct emitter *e, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	emit_vline(e, format, args);
	va_end(args);
}

void emit_open(struct emitter *e, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	emit_vline(e, format, args);
	va_end(args);
	e->indent++;
}

void emit_close(struct emitter *e, const char *text)
{
	e->indent--;
	emit_line(e, "%s", text);
}

void emit_label(struct emitter *e, const char *label)
{
	g_string_append_printf(e->out, "%s:;\n", label);
}

void emit_place_comment(struct emitter *e, struct loc loc)
{
	int line = loc.source ? loc_line(loc) : 0;
	const char *slash = line ? strrchr(loc.source->name, '/') : NULL;

	if (line && line != e->frame.line)
		emit_line(e, "/* %s:%d */",
			  arena_take(g_strescape(slash ? slash + 1 : loc.source->name, NULL)),
			  line);
	e->frame.line = line;
}

void emit_check(struct emitter *e, struct loc loc)
{
	emit_line(e, "SP_CHECK(%d, %s);", place_number(e, loc), e->frame.on_error);
}

GString *capture_begin(struct emitter *e)
{
	GString *outer = e->out;

	e->out = g_string_new(NULL);
	e->indent++;
	return outer;
}

const char *capture_end(struct emitter *e, GString *outer)
{
	const char *text = arena_finish(e->out);

	e->out = outer;
	e->indent--;
	return text;
}

const char *fresh_name(struct emitter *e, const char *stem)
{
	return arena_printf("%s%d", stem, ++e->frame.names);
}

gint64 frame_take(struct emitter *e, gint64 bytes)
{
	gint64 offset = e->frame.used;

	e->frame.used += (gint64)SP_RECORD_ALIGN(bytes);
	e->frame.size = MAX(e->frame.size, e->frame.used);
	return offset;
}

const char *frame_string(struct emitter *e)
{
	return arena_printf("(s + %" G_GINT64_FORMAT ")",
			    frame_take(e, e->script->settings.limits.string_size));
}

int table_number(struct text_table *table, const char *text)
{
	int number = GPOINTER_TO_INT(names_get(table->numbers, text));

	if (!number) {
		vec_push(&table->texts, text);
		number = table->texts.count;
		names_put(&table->numbers, text, GINT_TO_POINTER(number));
	}
	return number - 1;
}

int place_number(struct emitter *e, struct loc loc)
{
	struct loc user = loc_user(loc);
	int number;

	if (user.source)
		loc = user;
	if (!loc.source)
		return 0;
	number = 1 +
		 table_number(&e->places, arena_printf("%s\n%s", loc_name(loc), loc_excerpt(loc)));
	return user.source ? -number : number;
}

const char *number_literal(gint64 number)
{
	if (number == G_MININT64)
		return "SP_LONG_MIN";
	return arena_printf(number < 0 ? "(%" G_GINT64_FORMAT "LL)" : "%" G_GINT64_FORMAT "LL",
			    number);
}

const char *text_literal(const struct emitter *e, const char *text)
{
	return string_literal(
		arena_strndup(text, strnlen(text, e->script->settings.limits.string_size - 1)));
}

const char *type_in_c(enum value_type type)
{
	return type == TYPE_STRING ? "const char *" : "sp_long ";
}

const char *type_word(enum value_type type)
{
	return type == TYPE_STRING ? "text" : "number";
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The kinds of system calls' arguments, and the layouts that the runtime shows them by. */
#include <string.h>

#include "support/names.h"
#include "target/calls.h"

static const struct call_type types[] = {
	{ "int", "int", SP_TAKE_SIGNED, 'i' },
	{ "uint", "unsigned int", SP_TAKE_UNSIGNED, 'i' },
	{ "ushort", "short unsigned int", SP_TAKE_UNSIGNED, 'h' },
	{ "id", "int", SP_TAKE_ID, 'i' },
	{ "long", "long int", SP_TAKE_SIGNED, 'l' },
	{ "ulong", "long unsigned int", SP_TAKE_UNSIGNED, 'l' },
	{ "s64", "long long int", SP_TAKE_PAIR, 'q' },
	{ "u64", "long long unsigned int", SP_TAKE_PAIR, 'q' },
	{ "pointer", NULL, SP_TAKE_UNSIGNED, 'l', true },
	{ "string", "char", SP_TAKE_UNSIGNED, 'l', true },
};

/* TEXT, TEXT=VALUE, TEXT=VALUE/MASK, or with * for the value. @value holds the last entry's. */
static bool entry_add(GString *body, char class, const char *word, guint64 *value)
{
	const char *last = strrchr(word, '=');
	const char *equals = last && last[1] && strchr("*-0123456789", last[1]) ? last : NULL;
	bool any = equals && equals[1] == '*';
	guint64 mask;
	char *end = (char *)"";

	if (any)
		end = (char *)equals + 2;
	else if (equals)
		*value = (guint64)g_ascii_strtoull(equals + 1, &end, 0);
	else if (class == '=')
		*value = body->len ? *value + 1 : 0;
	else
		*value = body->len ? *value << 1 : 1;
	mask = any ? 0 : class == '=' || !*value ? G_MAXUINT64 : *value;
	if (*end == '/')
		mask = g_ascii_strtoull(end + 1, &end, 0);
	if (!any)
		g_string_append_printf(body, "%" G_GINT64_MODIFIER "x", *value);
	if (mask != G_MAXUINT64)
		g_string_append_printf(body, "/%" G_GINT64_MODIFIER "x", mask);
	g_string_append_printf(body, "=%.*s;", equals ? (int)(equals - word) : G_MAXINT, word);
	return !*end;
}

struct call_kind *call_kind_parse(string_list words, struct loc loc)
{
	struct call_kind kind = { words.at[0], loc, .class = ' ' };
	g_autoptr(GString) body = g_string_new(NULL);
	guint64 value = 0;
	int first = 2;

	for (size_t i = 0; words.count > first && i < G_N_ELEMENTS(types); i++)
		if (!strcmp(words.at[1], types[i].name))
			kind.type = &types[i];
	if (!kind.type) {
		diag_error(loc, "a kind needs a name, a known type and a layout");
		return NULL;
	}
	if (strchr("=|*?", words.at[first][0]) && !words.at[first][1])
		kind.class = words.at[first++][0];
	for (int i = first; i < words.count; i++) {
		if (!strchr("=|", kind.class))
			g_string_append_printf(body, "%s%s", i > first ? " " : "", words.at[i]);
		else if (!entry_add(body, kind.class, words.at[i], &value))
			diag_error(loc, "'%s' is not NAME, NAME=VALUE or NAME=VALUE/MASK",
				   words.at[i]);
	}
	kind.body = arena_strdup(body->str);
	return arena_copy(&kind, sizeof(kind));
}

static const char *reference_find(const char *at)
{
	for (; *at && *at != '<'; at++)
		at += *at == '%' && at[1];
	return *at && strchr(at, '>') ? at : NULL;
}

string_list call_layouts(const char *layout, struct loc loc)
{
	struct call_kind first = { "", loc, &types[0], ' ', layout };
	VEC(const struct call_kind *) kinds = { 0 };
	string_list layouts = { 0 };

	vec_push(&kinds, &first);
	vec_each(kind, kinds) {
		GString *text = g_string_new(NULL);
		const char *at = kind->body;

		g_string_printf(text, "%c%c", kind == &first ? 'q' : kind->type->size, kind->class);
		for (const char *open; (open = reference_find(at));) {
			const char *name = arena_strndup(open + 1, strcspn(open + 1, ">"));
			const struct call_kind *inner =
				names_get(call_table()->kinds_by_name, name);
			int index = 0;

			if (!inner) {
				diag_error(kind->loc, "there is no kind called '%s'", name);
				break;
			}
			while (index < kinds.count && kinds.at[index] != inner)
				index++;
			if (index == kinds.count)
				vec_push(&kinds, inner);
			g_string_append_printf(text, "%.*s<%d>", (int)(open - at), at, index);
			at = strchr(open, '>') + 1;
		}
		vec_push(&layouts, arena_finish(g_string_append(text, at)));
	}
	return layouts;
}

const char *call_layout(const struct call *call)
{
	GString *layout = g_string_new(NULL);
	const char *comma = "";

	vec_each(argument, call->arguments) {
		if (argument.shown)
			g_string_append_printf(layout, "%s<%s>", comma, argument.shown->name);
		g_string_append(layout, "%+");
		comma = argument.shown ? ", " : comma;
	}
	return arena_finish(layout);
}

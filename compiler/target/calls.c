// SPDX-License-Identifier: GPL-2.0-or-later
/* Reads .calls files. An entry is a line, with the indented lines that follow it. */
#include "target/calls.h"

#include <string.h>

#include "support/names.h"

struct entry {
	struct loc loc;
	string_list words;
	const char *entry_code, *return_code;
};

typedef VEC(struct entry) entry_list;

static string_list paths;
static struct call_table table;
static GHashTable *numbers; /* by the kernel's names, if a file gives them apart from the calls */

void call_table_add(const char *path)
{
	vec_push(&paths, path);
}

static void line_add(struct entry *entry, char *line)
{
	const char **code = g_str_has_prefix(line, "entry: ")  ? &entry->entry_code :
			    g_str_has_prefix(line, "return: ") ? &entry->return_code :
								 NULL;

	if (code) {
		*code = arena_printf("%s\t%s\n", *code, strchr(line, ' ') + 1);
		return;
	}
	for (const char *word; (word = strsep(&line, " \t\r"));)
		if (*word)
			vec_push(&entry->words, word);
}

static void entries_read(const char *path, entry_list *entries)
{
	struct source *source = source_read(path, true);
	char *text = source ? arena_strdup(source->text) : NULL, *rest = text;

	for (char *line; (line = strsep(&rest, "\n"));) {
		size_t indent = strspn(line, " \t\r");
		struct loc loc = { source, line - text, strlen(line) };

		if (!line[indent] || line[indent] == '#')
			continue;
		if (!indent || !entries->count)
			vec_push(entries, ((struct entry){ loc, { 0 }, "", "" }));
		line_add(&entries->at[entries->count - 1], line + indent);
	}
}

/* Returns what follows the first @mark in @text, and cuts that off; or null. */
static char *cut_at(char *text, char mark)
{
	char *found = strchr(text, mark);

	if (found)
		*found++ = '\0';
	return found;
}

static const struct call_kind *kind_named(const char *name, struct loc loc)
{
	const struct call_kind *kind = names_get(table.kinds_by_name, name);

	if (!kind)
		diag_error(loc, "there is no kind called '%s'", name);
	return kind;
}

/* NAME:KIND[/SHOWN][=VARIABLES] */
static void argument_parse(struct call *call, const char *word, bool is_shown)
{
	char *name = arena_strdup(word), *variables = cut_at(name, '='), *shown = cut_at(name, '/');
	const char *kind = cut_at(name, ':');
	struct call_argument argument = { name, kind_named(kind ? kind : "int", call->loc), NULL,
					  variables };

	if (is_shown && !(shown && !*shown))
		argument.shown = shown ? kind_named(shown, call->loc) : argument.kind;
	if (call->arguments.count == SP_CALL_ARGS)
		diag_error(call->loc, "a call has at most %d arguments", SP_CALL_ARGS);
	else if (argument.kind)
		vec_push(&call->arguments, argument);
}

/* With no @recipe, the arguments come in the order of the words. */
static bool takes_parse(union sp_call_form *form, const struct call *call, const char *recipe,
			bool short_ids)
{
	static const char letters[] = "pkab";
	static const enum sp_take takes[] = { SP_TAKE_PAIR, SP_TAKE_PAGES, SP_TAKE_FIRST,
					      SP_TAKE_SECOND };
	guint64 word = 0;

	for (int i = 0; i < call->arguments.count; i++) {
		guint64 take = call->arguments.at[i].kind->type->take;

		if (take == SP_TAKE_ID && !short_ids)
			take = SP_TAKE_SIGNED;
		if (recipe && g_ascii_isdigit(*recipe))
			word = *recipe++ - '0';
		else if (recipe)
			take = SP_TAKE_NOTHING, word = 0, recipe += *recipe == '-';
		if (recipe && *recipe && strchr(letters, *recipe))
			take = takes[strchr(letters, *recipe++) - letters];
		if (word + (take == SP_TAKE_PAIR) >= SP_CALL_ARGS)
			return false;
		form->words |= word << i * SP_TAKE_BITS;
		form->takes |= take << i * SP_TAKE_BITS;
		word += 1 + (take == SP_TAKE_PAIR);
	}
	return !recipe || !strcmp(recipe, ")");
}

/* NUMBER[.SELECTOR][*REGISTER][h][t][/NAME][(RECIPE)] */
static void form_parse(struct call *call, char *text)
{
	const char *recipe = cut_at(text, '('), *name = cut_at(text, '/');
	guint64 number = g_ascii_strtoull(text, &text, 10);
	union sp_call_form form = { .exists = true, .number = number };
	bool short_ids;

	if (*text == '.')
		form.selector = g_ascii_strtoull(text + 1, &text, 10);
	if (*text == '*')
		form.block = 1 + g_ascii_strtoull(text + 1, &text, 10);
	short_ids = *text == 'h';
	form.wide_time = *text == 't';
	text += short_ids || form.wide_time;
	if (*text || number >= SP_CALL_NUMBERS || call->forms.count == SP_CALL_FORMS ||
	    !takes_parse(&form, call, recipe, short_ids))
		diag_error(call->loc, "the 32-bit form %d is malformed, or one too many",
			   (int)number);
	else
		vec_push(&call->forms, ((struct call_form){ name ? name : call->name, form }));
}

/* NAME NUMBER FORMS ARGUMENTS */
static void call_parse(struct entry entry, string_list words)
{
	struct call *call = arena_new(struct call, words.at[0], words.at[0], words.at[0], entry.loc,
				      SP_CALL_NONE, .entry_code = entry.entry_code,
				      .return_code = entry.return_code, .result_format = 1);
	char *number = arena_strdup(words.at[1]), *forms = arena_strdup(words.at[2]);
	const char *kernel_name = cut_at(number, '/');
	bool is_shown = true;

	if (names_get(table.calls_by_name, call->name))
		return;
	call->kernel_name = kernel_name ? kernel_name : call->name;
	if (strcmp(number, "-") != 0 &&
	    !g_ascii_string_to_signed(number, 10, 0, SP_CALL_NUMBERS - 1, &call->number, NULL))
		diag_error(entry.loc, "'%s' is not a system call's number", number);
	if (numbers) {
		const gint64 *given = names_get(numbers, call->kernel_name);

		call->number = given ? *given : SP_CALL_NONE;
		forms = NULL;
	}
	for (int i = 3; i < words.count; i++) {
		if (!strcmp(words.at[i], "|"))
			is_shown = false;
		else if (words.at[i][0] == '~')
			call->shown_name = words.at[i] + 1;
		else if (!strcmp(words.at[i], ">hex") || !strcmp(words.at[i], ">octal"))
			call->result_format = words.at[i][1] == 'h' ? 2 : 3;
		else
			argument_parse(call, words.at[i], is_shown);
	}
	for (char *form; (form = strsep(&forms, ",")) && strcmp(form, "-") != 0;)
		form_parse(call, form);
	call->is_hidden = !strcmp(entry.words.at[0], "name");
	vec_push(&table.calls, call);
	if (!call->is_hidden)
		names_put(&table.calls_by_name, call->name, call);
}

/* CALL NAME... */
static void views_parse(struct entry entry, string_list words)
{
	const struct call *call = names_get(table.calls_by_name, words.at[0]);
	bool narrow = !strcmp(entry.words.at[0], "also32");

	if (!call)
		diag_error(entry.loc, "no call named '%s' comes before this", words.at[0]);
	for (int i = 1; call && i < words.count; i++)
		vec_push(&table.views,
			 ((struct call_view){ words.at[i], entry.loc, call, narrow }));
}

/* NAME[=NUMBER]... */
static void numbers_parse(struct entry entry, string_list words)
{
	gint64 next = 0;

	vec_each(word, words) {
		char *name = arena_strdup(word);
		const char *number = cut_at(name, '=');

		if (!g_ascii_string_to_signed(number ? number : arena_printf("%d", (int)next), 10,
					      0, SP_CALL_NUMBERS - 1, &next, NULL))
			diag_error(entry.loc, "'%s' does not give a system call's number", word);
		names_put(&numbers, name, arena_new(gint64, next++));
	}
}

/* Kinds and numbers are read first, since calls use them. */
static void entry_parse(struct entry entry, bool kinds)
{
	string_list rest = { entry.words.at + 1, entry.words.count - 1 };
	const char *first = entry.words.count > 2 ? entry.words.at[0] : "";
	struct call_kind *kind;

	if (kinds != (!strcmp(first, "kind") || !strcmp(first, "numbers")))
		return;
	if (!strcmp(first, "numbers")) {
		numbers_parse(entry, rest);
	} else if (kinds && names_get(table.kinds_by_name, rest.at[0])) {
		return;
	} else if (kinds && (kind = call_kind_parse(rest, entry.loc))) {
		vec_push(&table.kinds, kind);
		names_put(&table.kinds_by_name, kind->name, kind);
	} else if ((!strcmp(first, "call") || !strcmp(first, "name")) && rest.count > 2) {
		call_parse(entry, rest);
	} else if (!strcmp(first, "also") || !strcmp(first, "also32")) {
		views_parse(entry, rest);
	} else if (!kinds) {
		diag_error(entry.loc, "expected a whole kind, call, name, also or also32 entry");
	}
}

const struct call_table *call_table(void)
{
	entry_list entries = { 0 };

	vec_each(path, paths)
		entries_read(path, &entries);
	paths.count = 0;
	vec_each(entry, entries)
		entry_parse(entry, true);
	vec_each(entry, entries)
		entry_parse(entry, false);
	return &table;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Finds the names that a library file may define from its tokens alone. Both
 * sides of every conditional count, so the answer holds for any kernel.
 */
#include "sema/library.h"

#include <string.h>

#include "syntax/grammar.h"

struct reader {
	const struct token *at, *end;
	GString *index;
};

static int reader_peek(const struct reader *reader, int ahead)
{
	return reader->end - reader->at > ahead ? reader->at[ahead].kind : 0;
}

static void reader_note(struct reader *reader, enum library_kind kind, const char *name)
{
	g_string_append_printf(reader->index, "%c%s\n", kind, name);
}

static void reader_skip_group(struct reader *reader, int open, int close)
{
	for (int depth = 0; reader->at != reader->end;) {
		depth += (reader->at->kind == open) - (reader->at->kind == close);
		reader->at++;
		if (depth <= 0)
			return;
	}
}

static void scan_define(struct reader *reader)
{
	if (reader_peek(reader, 0) && reader->at->text)
		reader_note(reader, LIBRARY_MACRO, arena_printf("@%s", reader->at->text));
	while (reader_peek(reader, 0) && reader->at->kind != TOKEN_OPEN)
		reader->at++;
	reader_skip_group(reader, TOKEN_OPEN, TOKEN_CLOSE);
}

static bool starts_with_marker(const char *names)
{
	return g_str_has_prefix(names, "kernel.mark") &&
	       strchr(".\n", names[strlen("kernel.mark")]);
}

/* Names and commas up to an = are an alias's names. Anything else before it needs the parser. */
static void scan_probe(struct reader *reader)
{
	g_autoptr(GString) names = g_string_new("a");
	bool plain = true;

	for (int kind, previous = ','; (kind = reader_peek(reader, 0)); previous = kind) {
		if (kind == '=' || kind == TOKEN_ADD_ASSIGN) {
			g_string_append_printf(reader->index, "%s\n",
					       starts_with_marker(names->str + 1) ? "b" :
					       plain				  ? names->str :
										    "*");
			return;
		}
		if (kind == '{' && previous != '.' && previous != ',')
			return;
		if (kind == TOKEN_NAME || token_is_keyword(reader->at))
			g_string_append(names, reader->at->text);
		else if (kind == '.' || kind == ',')
			g_string_append(names, kind == '.' ? "." : "\na");
		else if (kind != ':' && previous != ':')
			plain = false;
		reader->at++;
	}
}

/* Whether a macro that comes after @previous could give a name, or whole declarations. */
static bool macro_may_declare(int declaration, int previous)
{
	/* Nothing marks the end of a list of globals. */
	if (declaration == TOKEN_GLOBAL || declaration == TOKEN_PRIVATE)
		return previous != '=' && previous != '[' && previous != '-' && previous != ':';
	return !declaration || previous == declaration;
}

void library_scan(struct source *source, GString *index)
{
	token_list tokens = lex(source);
	struct reader reader = { tokens.at, tokens.at + tokens.count, index };
	int declaration = 0;

	while (reader.at != reader.end) {
		const struct token *token = reader.at;
		int previous = token == tokens.at ? 0 : token[-1].kind;

		if (token->kind == '{') {
			reader_skip_group(&reader, '{', '}');
			declaration = 0;
			continue;
		}
		reader.at++;
		if (token_starts_declaration(token, tokens.at))
			declaration = token->kind;
		else if (token->kind == TOKEN_EMBEDDED)
			declaration = 0;
		if (token->kind == TOKEN_AT && g_str_equal(token->text, "@define"))
			scan_define(&reader);
		else if (token->kind == TOKEN_AT && macro_may_declare(declaration, previous))
			reader_note(&reader, LIBRARY_UNKNOWN, "");
		else if (token->kind == TOKEN_PROBE && declaration == TOKEN_PROBE)
			scan_probe(&reader);
		else if (token->kind == TOKEN_NAME && previous == TOKEN_FUNCTION)
			reader_note(&reader, LIBRARY_FUNCTION, token->text);
		else if (token->kind == TOKEN_NAME && declaration == TOKEN_GLOBAL &&
			 previous != ':')
			reader_note(&reader, LIBRARY_GLOBAL, token->text);
	}
}

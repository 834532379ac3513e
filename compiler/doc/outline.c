// SPDX-License-Identifier: GPL-2.0-or-later
/* Comments are found in the gaps between the lexer's tokens, where there is nothing else but space. */
#include "doc/outline.h"

#include <string.h>

#include "syntax/grammar.h"

static int newlines_skip(const char **at)
{
	int count = 0;

	for (; g_ascii_isspace(**at) || **at == '\v'; ++*at)
		count += **at == '\n';
	return count;
}

/* Line comments that are alone on neighbouring lines make one. */
static const char *comment_end(const char *at, bool alone)
{
	const char *next;

	if (g_str_has_prefix(at, "/*"))
		return strstr(at + 2, "*/") + 2;
	do {
		next = at += strcspn(at, "\n");
		if (!alone || newlines_skip(&next) != 1 ||
		    (*next != '#' && !g_str_has_prefix(next, "//")))
			return at;
		at = next;
	} while (true);
}

/* Reads the gap from @from to the token at @to, which may start a group. */
static void gap_read(struct outline *outline, struct source *source, guint32 from, guint32 to)
{
	const char *at = source->text + from;
	int newlines = newlines_skip(&at) + !from;
	struct comment *above = NULL;
	bool divides = !from || newlines > 1;

	while (at < source->text + to) {
		const char *end = comment_end(at, newlines);
		struct loc loc = { source, at - source->text, end - at };

		above = newlines ? comment_parse(loc) : NULL;
		at = end;
		newlines = newlines_skip(&at);
		divides |= above || newlines > 1;
		if (above && above->subject)
			names_put(&outline->by_subject, above->subject, above);
		else if (!from && newlines > 1 && !outline->header)
			outline->header = above;
	}
	if (divides)
		vec_push(&outline->groups, ((struct group){ to, newlines > 1 ? NULL : above }));
}

/* The %) that closes the first %( from @at on, or @end. */
static const struct token *close_find(const struct token *at, const struct token *end)
{
	for (int depth = 0; at != end; at++) {
		depth += (at->kind == TOKEN_OPEN) - (at->kind == TOKEN_CLOSE);
		if (at->kind == TOKEN_CLOSE && depth <= 0)
			break;
	}
	return at;
}

static void conditional_blank(char *text, const struct token *open, const struct token *end)
{
	const struct token *close = close_find(open, end), *at = open;
	bool in_condition = true;

	while (at != close && !token_starts_declaration(at, open))
		at++;
	if (at == close || close == end)
		return;
	for (at = open; at <= close; at++) {
		if (in_condition || at->kind == TOKEN_OTHERWISE || at == close)
			memset(text + at->loc.offset, ' ', at->loc.length);
		else if (at->kind == TOKEN_OPEN)
			at = close_find(at, close);
		in_condition &= at->kind != TOKEN_THEN;
	}
}

/* Returns the definition's last token. */
static const struct token *macro_note(struct outline *outline, const struct token *define,
				      const struct token *end)
{
	const struct token *close = close_find(define, end);
	token_list names = { 0 };

	for (const struct token *at = define + 1; at != end && at->kind != TOKEN_OPEN; at++)
		if (at->kind == TOKEN_NAME || token_is_keyword(at))
			vec_push(&names, *at);
	if (names.count)
		vec_push(&outline->macros, names);
	return close == end ? end - 1 : close;
}

struct outline outline_read(struct source *source)
{
	token_list tokens = lex(source);
	const struct token *end = tokens.at + tokens.count;
	char *text = arena_strndup(source->text, source->size);
	struct outline outline = { 0 };
	guint32 gap = 0;
	int depth = 0;

	for (const struct token *at = tokens.at; at != end && at->kind != TOKEN_BAD; at++) {
		guint32 offset = at->loc.offset;
		bool defines = at->kind == TOKEN_AT && !strcmp(at->text, "@define");

		if (!depth && (!gap || text[offset - 1] == '\n' || defines ||
			       token_starts_declaration(at, tokens.at)))
			gap_read(&outline, source, gap, offset);
		if (defines)
			at = macro_note(&outline, at, end);
		else if (!depth && at->kind == TOKEN_OPEN)
			conditional_blank(text, at, end);
		depth += (at->kind == '{') - (at->kind == '}');
		gap = at->loc.offset + at->loc.length;
	}
	outline.unconditional = source_new(source->name, text, source->size, false);
	return outline;
}

struct loc loc_outermost(struct loc loc)
{
	while (loc.expansion)
		loc = *loc.expansion;
	return loc;
}

struct comment *outline_comment(const struct outline *outline, struct loc loc, const char *name)
{
	struct comment *named = names_get(outline->by_subject, name), *above = NULL;
	guint32 offset = loc_outermost(loc).offset;

	vec_each(group, outline->groups)
		if (group.start <= offset)
			above = group.comment;
	/* Overloads have a comment each, under one name. */
	if (above && !g_strcmp0(above->subject, name))
		return above;
	return named ? named : above;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "doc/comment.h"

#include <string.h>

struct reader {
	struct comment *comment;
	struct loc line;
	enum { IN_NOTHING, IN_PROSE, IN_VERBATIM, IN_TERM } state;
	int term_indent;
};

/* The text of each group, from 1, or null if @pattern does not match. */
static char **groups_match(const char *pattern, const char *text)
{
	static GHashTable *compiled;
	g_autoptr(GMatchInfo) match = NULL;
	char **groups;

	if (!compiled)
		compiled = g_hash_table_new(NULL, NULL);
	/* By default the byte 0x85 would end a line too, and many letters have it in UTF-8. */
	if (!g_hash_table_contains(compiled, pattern))
		g_hash_table_insert(
			compiled, (void *)pattern,
			g_regex_new(pattern, G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL));
	if (!g_regex_match(g_hash_table_lookup(compiled, pattern), text, 0, &match))
		return NULL;
	groups = arena_alloc(g_match_info_get_match_count(match) * sizeof(*groups));
	for (int i = 0; i < g_match_info_get_match_count(match); i++)
		groups[i] = arena_take(g_match_info_fetch(match, i));
	return groups;
}

static void paragraph_add(struct reader *reader, const char *text, bool verbatim)
{
	struct comment *comment = reader->comment;

	if (reader->state == (verbatim ? IN_VERBATIM : IN_PROSE)) {
		const char **last = &comment->paragraphs.at[comment->paragraphs.count - 1].text;

		*last = arena_printf("%s%c%s", *last, verbatim ? '\n' : ' ', text);
		return;
	}
	vec_push(&comment->paragraphs, ((struct paragraph){ text, verbatim }));
	reader->state = verbatim ? IN_VERBATIM : IN_PROSE;
}

static struct term *term_add(struct reader *reader, const char *names, const char *text, int indent)
{
	struct term *term = arena_new(struct term, .loc = reader->line, .text = text);
	g_auto(GStrv) words = g_strsplit_set(names, ", ", 0);

	for (char **word = words; *word; word++)
		if (**word)
			vec_push(&term->names, arena_strdup(*word));
	vec_push(&reader->comment->terms, term);
	reader->state = IN_TERM;
	reader->term_indent = indent;
	return term;
}

static void term_continue(struct reader *reader, const char *more)
{
	struct term *term = reader->comment->terms.at[reader->comment->terms.count - 1];

	term->text = *term->text ? arena_printf("%s %s", term->text, more) : more;
}

static void plain_line_take(struct reader *reader, const char *line)
{
	int indent = (int)strspn(line, " \t");
	char **groups;

	if (!indent)
		paragraph_add(reader, line, false);
	else if (reader->state == IN_TERM && (indent > reader->term_indent || *line == '\t'))
		term_continue(reader, line + indent);
	else if ((groups = groups_match("^  ([\\w$]+[?]?(?:, *[\\w$]+[?]?)*):(?: +|$)(.*)", line)))
		term_add(reader, groups[1], groups[2], indent);
	else if ((groups = groups_match("^  \\(([\\w.]+)\\)$", line)))
		term_add(reader, "", "", indent)->alias = groups[1];
	else
		paragraph_add(reader, line, true);
}

static void kernel_doc_line_take(struct reader *reader, const char *line)
{
	char **groups = groups_match("^\\s*@([\\w$]+)\\s*:\\s*(.*)", line);

	if (groups) {
		term_add(reader, groups[1], groups[2], 0);
		return;
	}
	/* These start sections, of which the first needs no heading. */
	groups = groups_match("^\\s*(?:Description:\\s*|(?=(?:Context|Returns?|Note):))(.*)", line);
	if (groups)
		reader->state = IN_NOTHING;
	line = groups ? groups[1] : line + strspn(line, " \t");
	if (reader->state == IN_TERM)
		term_continue(reader, line);
	else if (*line)
		paragraph_add(reader, line, false);
}

/* Without the comment's marks, and the one space that follows them. */
static const char *line_text(struct loc line, bool in_block)
{
	g_autofree char *text = g_utf8_make_valid(line.source->text + line.offset, line.length);

	return groups_match(in_block ? "^\\s*(?:/?\\*+(?!/))? ?(.*?)\\s*(?:\\*+/)?\\s*$" :
				       "^\\s*(?://+|#+) ?(.*?)\\s*$",
			    g_strdelimit(text, "\r\f\v", ' '))[1];
}

static void line_take(struct reader *reader, const char *line, bool may_be_kernel_doc)
{
	struct comment *comment = reader->comment;
	char **groups = NULL;

	if (may_be_kernel_doc && !comment->subject && !comment->paragraphs.count)
		groups = groups_match(
			"^\\s*(?:sfunction|smacro|probe)\\s+@?([\\w.$]+)\\s*-*\\s*(.*)", line);
	if (groups) {
		comment->subject = groups[1];
		line = groups[2];
	}
	if (!*line || strstr(line, "SPDX-License-Identifier:"))
		reader->state = IN_NOTHING;
	else if (comment->subject)
		kernel_doc_line_take(reader, line);
	else
		plain_line_take(reader, line);
}

struct comment *comment_parse(struct loc loc)
{
	const char *text = loc.source->text;
	struct reader reader = { arena_new(struct comment, NULL), loc };
	bool in_block = g_str_has_prefix(text + loc.offset, "/*");
	guint32 end = loc.offset + loc.length;

	for (struct loc *line = &reader.line; line->offset < end;
	     line->offset += line->length + 1) {
		line->length = MIN(strcspn(text + line->offset, "\n"), end - line->offset);
		line_take(&reader, line_text(*line, in_block),
			  g_str_has_prefix(text + loc.offset, "/**"));
	}
	return reader.comment->paragraphs.count || reader.comment->terms.count ? reader.comment :
										 NULL;
}

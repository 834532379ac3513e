// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "doc/format.h"
#include "support/names.h"

/* Comments are plain text, except that what they put in backquotes is code. */
static const char *escaped(const char *text)
{
	GString *result = g_string_new(NULL);
	bool in_code = false;

	for (const char *at = text; *at; at++) {
		bool starts_word = at == text || (!g_ascii_isalnum(at[-1]));

		if (*at == '`' && (in_code || strchr(at + 1, '`')))
			in_code = !in_code;
		else if (!in_code && (strchr("\\*<[`", *at) || (*at == '_' && starts_word) ||
				      (at == text && strchr("#>+-", *at))))
			g_string_append_c(result, '\\');
		g_string_append_c(result, *at);
	}
	return arena_finish(result);
}

static const char *file_name(const struct page *page)
{
	return arena_printf("%s.md", page == &index_page ? "README" : page->name);
}

static void start(GString *to, const struct page *page, item_list names)
{
	g_string_append_printf(to,
			       "<!-- Made by spile --doc. Edit the tapset's comments. -->\n# %s\n",
			       escaped(page->title));
	if (page->file)
		g_string_append_printf(to, "\nFrom `%s`. The [index](%s) has the other pages.\n",
				       page->file, file_name(&index_page));
}

static void heading(GString *to, const char *text)
{
	g_string_append_printf(to, "\n## %s\n", escaped(text));
}

static void prose(GString *to, const char *text)
{
	g_string_append_printf(to, "\n%s\n", escaped(text));
}

static void verbatim(GString *to, const char *text)
{
	g_string_append_printf(to, "\n```\n%s\n```\n", text);
}

static void table(GString *to, const char *what)
{
	g_string_append_printf(to, "\n| %s | |\n|---|---|\n", what);
}

static void row(GString *to, string_list names, const char *text)
{
	g_autoptr(GString) cell = g_string_new(escaped(text));

	g_string_replace(cell, "|", "\\|", 0);
	g_string_append_printf(to, "| `%s` | %s |\n", words_join(names, "`, `"), cell->str);
}

static void link_put(GString *to, const struct page *page)
{
	g_string_append_printf(to, "\n## [%s](%s)\n", escaped(page->title), file_name(page));
}

const struct format markdown_format = {
	"reference", file_name, start, heading, prose, verbatim, table, row, link_put,
};

// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "doc/format.h"
#include "support/names.h"

#define SECTION "3spile"

/* man-db cannot index a much longer NAME section. */
enum { INDEXED_NAMES_MAX = 200 };

/* The result is ASCII, in which troff sees no request and changes no character. */
static const char *escaped(const char *text)
{
	static const char *const specials[] = {
		['\\'] = "\\e",	 ['-'] = "\\-",	  ['\''] = "\\(aq", ['`'] = "\\(ga",
		['^'] = "\\(ha", ['~'] = "\\(ti", ['"'] = "\\(dq",  ['\t'] = "    ",
	};
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	GString *result = g_string_new(NULL);

	for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
		gunichar code = g_utf8_get_char(at);

		if (code == '.' && (at == valid || at[-1] == '\n'))
			g_string_append(result, "\\&");
		if (code < G_N_ELEMENTS(specials) && specials[code])
			g_string_append(result, specials[code]);
		else if (code > 0x7f)
			g_string_append_printf(result, "\\[u%04X]", code);
		else if (code == '\n' || g_ascii_isprint(code))
			g_string_append_c(result, *at);
	}
	return arena_finish(result);
}

/* What is in backquotes is bold. */
static const char *marked(const char *text)
{
	GString *result = g_string_new(NULL);

	for (const char *open, *close;
	     (open = strchr(text, '`')) && (close = strchr(open + 1, '`')); text = close + 1)
		g_string_append_printf(result, "%s\\fB%s\\fR",
				       escaped(arena_strndup(text, open - text)),
				       escaped(arena_strndup(open + 1, close - open - 1)));
	g_string_append(result, escaped(text));
	return arena_finish(result);
}

static const char *title(const struct page *page)
{
	return page == &index_page ? "tapsets" : arena_printf("tapset-%s", page->name);
}

static const char *file_name(const struct page *page)
{
	return arena_printf("%s." SECTION, title(page));
}

/* apropos reads the NAME section, and make install links each "defines" name to the page. */
static void start(GString *to, const struct page *page, item_list names)
{
	static const char *const kinds[ITEM_KINDS] = {
		[ITEM_PROBE] = "probe", [ITEM_FUNCTION] = "function", [ITEM_MACRO] = "macro"
	};
	string_list words = { 0 };
	GHashTable *seen = NULL;

	g_string_append(to, ".\\\" Made by spile --doc. Edit the tapset's comments.\n");
	vec_push(&words, title(page));
	vec_each(item, names) {
		if (!kinds[item.kind] || names_get(seen, item.name))
			continue;
		names_put(&seen, item.name, item.name);
		g_string_append_printf(to, ".\\\" defines %s %s\n", kinds[item.kind], item.name);
		if (words.count < INDEXED_NAMES_MAX)
			vec_push(&words, item.name);
	}
	g_string_append_printf(to,
			       ".TH %s " SECTION " \"\" spile Tapsets\n.nh\n.ad l\n"
			       ".SH NAME\n%s \\- %s\n.SH DESCRIPTION\n",
			       escaped(title(page)), escaped(words_join(words, ",\n")),
			       escaped(page->title));
	if (page->file)
		g_string_append_printf(to,
				       "From %s. \\fB%s\\fR(" SECTION ") lists the other pages.\n",
				       escaped(page->file), title(&index_page));
}

static void heading(GString *to, const char *text)
{
	g_string_append_printf(to, ".SS \"%s\"\n", escaped(text));
}

static void prose(GString *to, const char *text)
{
	g_string_append_printf(to, ".PP\n%s\n", marked(text));
}

static void verbatim(GString *to, const char *text)
{
	g_string_append_printf(to, ".PP\n.nf\n%s\n.fi\n", escaped(text));
}

static void table(GString *to, const char *what)
{
}

static void row(GString *to, string_list names, const char *text)
{
	g_string_append_printf(to, ".TP\n\\fB%s\\fR\n%s\n", escaped(words_join(names, ", ")),
			       *text ? marked(text) : "\\&");
}

static void link_put(GString *to, const struct page *page)
{
	heading(to, arena_printf("%s(" SECTION "): %s", title(page), page->title));
}

const struct format man_format = {
	"man", file_name, start, heading, prose, verbatim, table, row, link_put,
};

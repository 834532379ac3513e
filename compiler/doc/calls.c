// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The page for a table of system calls, whose thousands of aliases are much alike. It
 * says once what they all have, and then has a row for each that has more.
 */
#include <string.h>

#include "doc/format.h"
#include "support/names.h"

item_list calls_items(const struct page *page, bool returns)
{
	const struct comment *previous = NULL;
	item_list items = { 0 };

	/* An alias's other names share its comment. */
	vec_each(item, page->items) {
		if (item.comment && item.comment != previous &&
		    g_str_has_suffix(item.name, ".return") == returns)
			vec_push(&items, item);
		previous = item.comment;
	}
	return items;
}

static bool terms_hold(term_list terms, const struct term *wanted)
{
	vec_each(term, terms)
		if (!strcmp(words_join(term->names, ","), words_join(wanted->names, ",")))
			return true;
	return false;
}

static term_list terms_common(item_list items)
{
	term_list common = { 0 };

	vec_each(term, items.at[0].comment->terms) {
		bool everywhere = true;

		vec_each(item, items)
			everywhere = everywhere && terms_hold(item.comment->terms, term);
		if (everywhere)
			vec_push(&common, term);
	}
	return common;
}

static const char *term_text(const struct term *term)
{
	const char *names = words_join(term->names, "`, `");

	return *term->text == '$' && !strcmp(term->text + 1, names) ?
		       arena_printf("`%s`", names) :
		       arena_printf("`%s` (%s)", names, term->text);
}

void calls_put(GString *to, const struct page *page, bool returns, const struct format *format)
{
	item_list items = calls_items(page, returns);
	term_list common;

	if (!items.count)
		return;
	common = terms_common(items);
	format->heading(to, returns ? "syscall.NAME.return" : "syscall.NAME");
	format->prose(to, returns ? "The return from any of those calls. Each has:" :
				    "The start of a call. Each has:");
	terms_put(to, common, "variable", format);
	format->prose(to, returns ? "Some have more:" :
				    "A variable with no description is the $argument of its name.");
	format->table(to, "probe");
	vec_each(item, items) {
		string_list own = { 0 };

		vec_each(term, item.comment->terms)
			if (!terms_hold(common, term))
				vec_push(&own, term_text(term));
		if (own.count || !returns)
			format->row(to, (string_list){ &item.name, 1 }, words_join(own, ", "));
	}
}

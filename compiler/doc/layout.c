// SPDX-License-Identifier: GPL-2.0-or-later
#include "doc/format.h"

#include <string.h>

#include "support/names.h"

enum { HEADING_NAMES_MAX = 4 };

const struct page index_page = { .name = "index", .title = "Tapset reference" };

static void word_add_once(string_list *words, GHashTable **seen, const char *word)
{
	if (!names_get(*seen, word))
		vec_push(words, word);
	names_put(seen, word, word);
}

string_list items_names(item_list items)
{
	string_list names = { 0 };
	GHashTable *seen = NULL;

	vec_each(item, items)
		word_add_once(&names, &seen,
			      item.kind == ITEM_MACRO ? arena_printf("@%s", item.name) : item.name);
	return names;
}

static void paragraphs_put(GString *to, const struct comment *comment, const struct format *format)
{
	vec_each(paragraph, comment->paragraphs)
		(paragraph.verbatim ? format->verbatim : format->prose)(to, paragraph.text);
}

void terms_put(GString *to, term_list terms, const char *what, const struct format *format)
{
	bool started = false;

	vec_each(term, terms) {
		if (!term->names.count)
			continue;
		if (!started)
			format->table(to, what);
		started = true;
		format->row(to, term->names, term->text);
	}
}

/* @items share a comment. */
static void entry_put(GString *to, item_list items, const struct format *format)
{
	const struct comment *comment = items.at[0].comment;
	string_list names = items_names(items), signatures = { 0 };
	GHashTable *seen = NULL;

	vec_each(item, items)
		word_add_once(&signatures, &seen, item.signature);
	format->heading(to, names.count > HEADING_NAMES_MAX ?
				    arena_printf("%s and %d more", names.at[0], names.count - 1) :
				    words_join(names, ", "));
	format->verbatim(to, words_join(signatures, "\n"));
	if (!comment)
		return;
	paragraphs_put(to, comment, format);
	terms_put(to, comment->terms, items.at[0].kind <= ITEM_BINDING ? "variable" : "parameter",
		  format);
}

static bool items_share_entry(const struct item *a, const struct item *b)
{
	return a == b || (a->comment == b->comment &&
			  (a->comment || (a->kind == ITEM_BINDING && b->kind == ITEM_BINDING)));
}

static void entries_put(GString *to, item_list items, const struct format *format)
{
	for (int first = 0, end = 0; first < items.count; first = end) {
		while (end < items.count && items_share_entry(&items.at[first], &items.at[end]))
			end++;
		entry_put(to, (item_list){ items.at + first, end - first }, format);
	}
}

const char *page_text(const struct page *page, const struct format *format)
{
	GString *text = g_string_new(NULL);
	item_list items = page->items;

	format->start(text, page, page->of_calls ? calls_items(page, false) : items);
	paragraphs_put(text, &page->header, format);
	if (page->header.terms.count)
		format->prose(text, "Every probe on this page has these variables.");
	terms_put(text, page->header.terms, "variable", format);
	if (page->of_calls) {
		calls_put(text, page, false, format);
		calls_put(text, page, true, format);
	} else {
		entries_put(text, items, format);
	}
	return arena_finish(text);
}

const char *index_text(page_list pages, const struct format *format)
{
	GString *text = g_string_new(NULL);

	format->start(text, &index_page, (item_list){ 0 });
	format->prose(text, "There is a page for each file of the tapset. "
			    "A variable marked with ? is one that only some kernels have.");
	vec_each(page, pages) {
		format->link(text, page);
		format->prose(text, page->of_calls ? "syscall.NAME, syscall.NAME.return" :
						     words_join(items_names(page->items), ", "));
	}
	return arena_finish(text);
}

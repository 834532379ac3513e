/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The markup of one kind of page. layout.c decides what goes where. */
#ifndef SPILE_DOC_FORMAT_H
#define SPILE_DOC_FORMAT_H

#include "doc/page.h"

struct format {
	const char *folder;
	const char *(*file_name)(const struct page *page);
	/* @names are those by which the page should be found. */
	void (*start)(GString *to, const struct page *page, item_list names);
	void (*heading)(GString *to, const char *text);
	void (*prose)(GString *to, const char *text);
	void (*verbatim)(GString *to, const char *text);
	/* Starts a table, whose first column holds @what. */
	void (*table)(GString *to, const char *what);
	void (*row)(GString *to, string_list names, const char *text);
	void (*link)(GString *to, const struct page *page);
};

extern const struct format markdown_format, man_format;

/* layout.c */
extern const struct page index_page;
const char *page_text(const struct page *page, const struct format *format);
const char *index_text(page_list pages, const struct format *format);
/* Each name once, as a script writes it. */
string_list items_names(item_list items);
void terms_put(GString *to, term_list terms, const char *what, const struct format *format);

/* calls.c. The aliases for entries to system calls, or for returns, each by its first name. */
item_list calls_items(const struct page *page, bool returns);
void calls_put(GString *to, const struct page *page, bool returns, const struct format *format);

#endif

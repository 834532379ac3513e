/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the reference says of one tapset file. */
#ifndef SPILE_DOC_PAGE_H
#define SPILE_DOC_PAGE_H

#include "doc/comment.h"
#include "syntax/token.h"

enum item_kind { ITEM_PROBE, ITEM_BINDING, ITEM_FUNCTION, ITEM_MACRO, ITEM_GLOBAL, ITEM_KINDS };

/* A public declaration. */
struct item {
	enum item_kind kind;
	struct loc loc;
	const char *name, *signature;
	struct comment *comment; /* may be null */
};

typedef VEC(struct item) item_list;

struct page {
	const char *file; /* from the top of the tapset */
	const char *name; /* of its own files, without their endings */
	const char *title;
	struct comment header; /* after the title. Every probe on the page has its terms. */
	item_list items;       /* in the order of the text */
	bool of_calls;	       /* made from a table of system calls */
};

typedef VEC(struct page *) page_list;

/* Warns of what lacks a comment. */
struct page *page_read(struct source *source, const char *file,
		       const struct environment *environment);
/* Gives names to the terms that stand for another alias's variables. */
void pages_link(page_list pages);

#endif

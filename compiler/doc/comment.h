/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a comment says, whether it is in spile's form or in kernel-doc's. */
#ifndef SPILE_DOC_COMMENT_H
#define SPILE_DOC_COMMENT_H

#include "support/source.h"

struct paragraph {
	const char *text;
	bool verbatim; /* indented lines, which keep their layout */
};

/* A line about variables or parameters. A name that ends in ? is one that only some kernels have. */
struct term {
	struct loc loc;
	string_list names;
	const char *text;
	const char *alias; /* if not null, the line stands for all the variables of this alias */
};

typedef VEC(struct term *) term_list;

struct comment {
	const char *subject; /* the name that a kernel-doc comment gives, or null */
	VEC(struct paragraph) paragraphs;
	term_list terms;
};

/* @loc covers a block comment or a run of line comments. Returns null if it says nothing. */
struct comment *comment_parse(struct loc loc);

#endif

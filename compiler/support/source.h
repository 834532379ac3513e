/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The text of scripts, and places in it. */
#ifndef SPILE_SUPPORT_SOURCE_H
#define SPILE_SUPPORT_SOURCE_H

#include "support/arena.h"

struct source {
	const char *name;
	const char *text;
	size_t size;
	bool library;
	int argument;		  /* N, if it is the text of $N */
	VEC(guint32) line_starts; /* filled when first needed */
};

struct loc {
	struct source *source; /* null for no place */
	guint32 offset, length;
	/* The use of a macro or argument that this text came from. */
	const struct loc *expansion;
};

enum { SOURCE_SIZE_MAX = 16 << 20 };

/* Both report an error and return null for text that cannot be a script. "-" is standard input. */
struct source *source_read(const char *path, bool library);
struct source *source_new(const char *name, const char *text, size_t size, bool library);

int loc_line(struct loc loc);
/* "file:line:column". Columns count characters, from 1. */
const char *loc_name(struct loc loc);
/* The line, and under it a caret, each ending in a newline. */
const char *loc_excerpt(struct loc loc);
/* The nearest place in the user's own text that led to @loc. Its source is null if there is none. */
struct loc loc_user(struct loc loc);
bool loc_same(struct loc a, struct loc b);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the parser leaves out of a file's tree: its comments, its macros and its conditionals' other sides. */
#ifndef SPILE_DOC_OUTLINE_H
#define SPILE_DOC_OUTLINE_H

#include "doc/comment.h"
#include "syntax/token.h"

/* Declarations that follow one another with no blank line or comment between. */
struct group {
	guint32 start;
	struct comment *comment; /* directly above them, or null */
};

struct outline {
	struct comment *header; /* may be null */
	VEC(struct group) groups;
	GHashTable *by_subject; /* kernel-doc comments, which may be anywhere */
	VEC(token_list) macros; /* of each, its name and then its parameters */
	/* The text with blanks for conditionals around declarations, so that both sides are parsed. */
	struct source *unconditional;
};

struct outline outline_read(struct source *source);
/* The comment for the declaration of @name at @loc, or null. */
struct comment *outline_comment(const struct outline *outline, struct loc loc, const char *name);
/* Where in its own file a declaration is, if a macro made it. */
struct loc loc_outermost(struct loc loc);

#endif

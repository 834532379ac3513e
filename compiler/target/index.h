/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What is known about the kernel, unpacked once into the cache so that a
 * script pays only for the pages that it looks at.
 */
#ifndef SPILE_TARGET_INDEX_H
#define SPILE_TARGET_INDEX_H

#include "support/arena.h"

#define INDEX_TYPES "btf"
#define INDEX_SYMBOLS "symbols" /* sorted lines: name, class, offset, other name */
#define INDEX_TRACEPOINTS "tracepoints"
#define INDEX_BUILD_ID "build-id"
#define INDEX_UNPACKED "vmlinux" /* which a guest boots faster than the image */

enum symbol_class {
	SYMBOL_DATA = 'd',
	SYMBOL_TRACEABLE = 't',	 /* has an ftrace call site */
	SYMBOL_ENTRY_ONLY = 'e', /* has one, but takes no kprobe and so no return probe */
	SYMBOL_UNTRACEABLE = 'k',
	SYMBOL_FORBIDDEN = 'x',
	SYMBOL_INIT = 'i', /* freed after boot */
};

struct symbol {
	const char *name;
	const char *kernel_name; /* what the kernel calls its address */
	enum symbol_class class;
	gint64 offset; /* from SP_ANCHOR */
};

typedef VEC(struct symbol) symbol_list;

/* Returns null after reporting, once, why the kernel cannot be read. */
const char *index_folder(void);
/* Whether anything has needed the index so far. */
bool index_was_used(void);

const char *index_build_id(void);
struct btf *index_types(void);
/* The symbols that match a glob. A suffix such as .isra.0 is not part of the name. */
symbol_list index_symbols(const char *pattern);
/* Returns "" for a tracepoint that belongs to no system. */
const char *index_tracepoint_system(const char *name);

#endif

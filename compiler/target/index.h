/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What is known about the kernel or a module, unpacked once into the cache so that a
 * script pays only for the pages that it looks at.
 */
#ifndef SPILE_TARGET_INDEX_H
#define SPILE_TARGET_INDEX_H

#include "support/arena.h"

#define INDEX_TYPES "btf"
#define INDEX_SYMBOLS "symbols" /* sorted lines: name, class, offset, other name */
#define INDEX_TRACEPOINTS "tracepoints"
#define INDEX_NAME "name"	/* of a module */
#define INDEX_MARKERS "markers" /* lines of "name:format", with C's escapes */
#define INDEX_BUILD_ID "build-id"
#define INDEX_HAS_DWARF "has-dwarf" /* exists if a module holds its own */
#define INDEX_UNPACKED "vmlinux"    /* which a guest boots faster than the image */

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
	gint64 offset; /* from SP_ANCHOR; in a module it only gives the order */
};

typedef VEC(struct symbol) symbol_list;

struct tracepoint {
	const char *system, *name; /* the system is "" if it has none */
};

typedef VEC(struct tracepoint) tracepoint_list;

struct index {
	const char *folder;
	const char *module; /* its name; null for the kernel itself */
	const char *path;   /* of a module's file */
	struct binary *binary;
	struct btf *types;
	GMappedFile *symbols;
	tracepoint_list tracepoints;
};

/* These return null after reporting, once, why the kernel or the module cannot be read. */
struct index *index_of_kernel(void);
struct index *index_of_module(const char *path);
const char *index_folder(void);
/* Whether anything has needed the index so far. */
bool index_was_used(void);

const char *index_build_id(void);
struct btf *index_types(void);
/* A module's include the kernel's. Returns null for a module that has no BTF. */
struct btf *index_types_of(struct index *index);
/* The symbols that match a glob. A suffix such as .isra.0 is not part of the name. */
symbol_list index_symbols(struct index *index, const char *pattern);
tracepoint_list index_tracepoints(struct index *index);
/* Each is "name:format". */
string_list index_markers(const struct index *index);

#endif

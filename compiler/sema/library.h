/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The tapset. An index, kept in the cache, says which files may define a name,
 * and a file is parsed only when one of its names is looked up.
 */
#ifndef SPILE_SEMA_LIBRARY_H
#define SPILE_SEMA_LIBRARY_H

#include "syntax/token.h"

enum library_kind {
	LIBRARY_FUNCTION = 'f',
	LIBRARY_GLOBAL = 'g',
	LIBRARY_ALIAS = 'a',
	LIBRARY_BINDING = 'b', /* of any marker, so it has no name */
	LIBRARY_MACRO = 'm',
	LIBRARY_UNKNOWN = '*', /* only parsing the file tells what it defines */
};

typedef VEC(struct unit *) unit_list;

/* @paths are folders or files, with the standard tapset last. The file @script is left out. */
void library_open(string_list paths, const char *script, const struct environment *environment);
int library_file_count(void);
bool library_is_standard(const struct source *source);

unit_list library_units(enum library_kind kind, const char *name);
/* The files whose names the index could not find. */
unit_list library_unindexed(void);
unit_list library_all(void);
string_list library_paths(void);
/* Reads the file with one of those paths. Returns null for one that holds macros. */
struct unit *library_load(const char *path);
string_list library_names(enum library_kind kind);
struct macro *library_macro(const char *name);

/* In library_scan.c. Adds a line, the kind and then the name, for all that a file may define. */
void library_scan(struct source *source, GString *index);

/* library_calls.c. The tapset that a file of the table of system calls stands for. */
struct source *library_calls(const char *path);

#endif

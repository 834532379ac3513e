/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which units of a binary's DWARF have which names. For a large binary it is kept in the cache. */
#ifndef SPILE_TARGET_DWARF_DIRECTORY_H
#define SPILE_TARGET_DWARF_DIRECTORY_H

#include "support/names.h"
#include "target/spot.h"

enum name_kind { NAME_FUNCTION = 'f', NAME_VARIABLE = 'v', NAME_TYPE = 't' };

/*
 * The definitions of the variables or types outside functions that have a name. In C++ it is
 * qualified, as in "space::Class". A type's has no "struct", and one of each tag and size is given.
 */
die_list directory_definitions(struct binary *binary, enum name_kind kind, const char *name);
void directory_offer(struct binary *binary, enum name_kind kind, struct nearest *nearest);

/* A function of the source, wherever its code went. */
struct function_entry {
	const char *name, *qualified, *file; /* each "" if it has none of its own */
	int inlined;			     /* copies */
	const char *units;		     /* their numbers, each with a comma */
};

typedef VEC(int) unit_number_list;

/* Visits the functions whose names start with @prefix. An entry lasts only for its visit. */
void directory_visit(struct binary *binary, const char *prefix,
		     void (*visit)(const struct function_entry *entry, void *data), void *data);
/* Adds an entry's units to a sorted list that has each once. */
void entry_units_add(const struct function_entry *entry, unit_number_list *units);

/* directory_build.c. Returns sorted lines: the kind, then the fields above with tabs between. */
GString *directory_text(struct binary *binary, bool shows_progress);
size_t directory_source_size(struct binary *binary);
/* That of a structure, by which two of one name are told apart. */
int definition_size(Dwarf_Die *die);
/* Visits the definitions of variables and types in a unit that are outside its functions. */
void definitions_walk(Dwarf_Die *scope,
		      void (*visit)(Dwarf_Die *die, enum name_kind kind, void *data), void *data);

#endif

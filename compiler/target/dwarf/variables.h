/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The variables of the source: which ones a name may mean, and where their values are. */
#ifndef SPILE_TARGET_DWARF_VARIABLES_H
#define SPILE_TARGET_DWARF_VARIABLES_H

#include "target/dwarf/entry.h"
#include "target/place.h"

struct source_variable {
	struct binary *binary;
	const char *name;
	Dwarf_Die die;
	bool is_parameter;
	bool is_abstract; /* only the source's function has it, and not this copy of the code */
	const struct c_type *enumeration; /* of an enumerator */
};

typedef VEC(struct source_variable) source_variable_list;

/* From where a variable is looked at, and how a handler there gets what is not in the registers. */
struct viewpoint {
	const struct spot *spot; /* null unless the handler has the registers there */
	struct loc loc;
	const char *subject; /* for messages, as in "$x" */
	const char *point;
	struct expr *(*run_address)(const struct viewpoint *view, struct binary *binary,
				    Dwarf_Addr address);
	/* What a register held when the function was called, or null. @frame tells calls apart. */
	struct expr *(*entry_value)(const struct viewpoint *view, struct expr *word,
				    struct expr *frame);
	void *data;
};

/* scopes.c */
/* The parameters and locals that a spot sees, those of inner blocks first. */
source_variable_list spot_variables(const struct spot *spot);
/* One of those, or an enumerator that is declared in the function. */
const struct source_variable *spot_local(const struct spot *spot, const char *name);
/* The qualified names that a name may stand for in the spot's function. @spot may be null. */
string_list spot_name_meanings(const struct spot *spot, const char *name);
/* The types, variables and enumerators of a qualified name in a unit, or around a spot. */
die_list unit_entries_named(Dwarf_Die *unit, const char *name);
die_list spot_entries_named(const struct spot *spot, const char *name);
/* The enumerator of a qualified name that the spot's unit has, or null. */
const struct source_variable *spot_enumerator(const struct spot *spot, const char *name);
/* The unit that the source declared an entry in, which with LTO is not the one that has its code. */
Dwarf_Die entry_source_unit(Dwarf_Die *die);

/* globals.c */
struct global_search {
	struct binary *binary;
	const struct spot *spot; /* whose own file comes first, or null */
	const char *name;
	const char *file;   /* a pattern for the file that defines it, or null */
	bool takes_statics; /* of other files */
	bool is_ambiguous;
	string_list others; /* if it is not found: the files that have one of that name */
};

const struct source_variable *global_search(struct global_search *search);

/* location.c */
const struct c_type *variable_type(const struct source_variable *variable);
/* A place that has a problem still has its type. */
struct place variable_place(const struct viewpoint *view, const struct source_variable *variable);

/* convention.c */
/* Where a parameter is as its function is entered. It is not known unless that is certain. */
struct place parameter_place_on_entry(const struct spot *spot, Dwarf_Die *parameter);
/* The result of the spot's function, as it returns. It has no type if there is none. */
struct place result_place(const struct viewpoint *view);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Routines: the pieces of code that a unit's functions became, whether called or inlined. */
#ifndef SPILE_TARGET_DWARF_ROUTINE_H
#define SPILE_TARGET_DWARF_ROUTINE_H

#include "target/dwarf/entry.h"

struct code_range {
	Dwarf_Addr start, end;
};

/* The first instruction of a source line. */
struct statement {
	Dwarf_Addr address;
	const char *file;
	int line, column;
	bool is_marked; /* by the compiler, as a good place to stop */
	bool is_repeat; /* the last marked row of its routine has the same line and column */
};

typedef VEC(struct statement) statement_list;
typedef VEC(struct routine *) routine_list;

struct routine {
	struct binary *binary;
	die_list scopes; /* itself, and then those around it */
	const char *name, *file;
	int line;
	Dwarf_Addr entry;
	VEC(struct code_range) ranges;
	struct routine *outer; /* that it is inlined in, or null */
	struct routine *host;  /* the called function that it is in, or itself */
	routine_list inner;    /* of a host: all that are inlined in it, outer ones first */

	/* Filled in by routine_statements() */
	statement_list statements;
	bool has_statements;
};

/* An entry and those around it, during a walk. */
struct nest {
	Dwarf_Die *die;
	const struct nest *outer;
	void *routine; /* what the visitor returned for the nearest routine around it */
};

/* Visits each routine that the linker kept, outer ones first. */
void routines_walk(Dwarf_Die *unit, void *(*visit)(const struct nest *nest, void *data),
		   void *data);
/* gcc does not say where a lambda is declared, so its first line stands in. */
struct statement routine_declaration(Dwarf_Die *die);
routine_list unit_routines(struct binary *binary, int number);
/* The innermost at an address, or null. */
struct routine *routine_at(struct binary *binary, Dwarf_Addr address);

static inline Dwarf_Die *routine_die(const struct routine *routine)
{
	return routine->scopes.at;
}

bool routine_holds(const struct routine *routine, Dwarf_Addr address);
/* Whether the code of its host has what may be a jump to the address. */
bool routine_may_jump_to(const struct routine *routine, Dwarf_Addr address);
/* Whether it is the later part of a function that the compiler split, and so no call of it. */
bool routine_is_remainder(const struct routine *routine);
/* Visits its entries of one tag, leaving out those of the routines that are inlined in it. */
void routine_visit(const struct routine *routine, int tag,
		   void (*visit)(Dwarf_Die *die, void *data), void *data);
struct spot *routine_spot(const struct routine *routine, Dwarf_Addr address);

/* statements.c */
/* One for each of its own lines that has code, and for each known copy, in the order of the lines. */
statement_list routine_statements(struct routine *routine);
/* Finds the line that an address is in. It is exact if a row of the table starts there. */
bool routine_line_at(const struct routine *routine, Dwarf_Addr address, struct statement *found);
/* The first address at which its parameters are where DWARF says, and each call passes once. */
Dwarf_Addr routine_body(const struct routine *routine);
/* Where the line table says that its frame has been set up. */
Dwarf_Addr routine_prologue_end(const struct routine *routine);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A place in a binary's code that a probe point names, and the source function that it is in. */
#ifndef SPILE_TARGET_SPOT_H
#define SPILE_TARGET_SPOT_H

#include "target/binary.h"

struct routine;

typedef VEC(Dwarf_Die) die_list;
typedef VEC(Dwarf_Addr) address_list;

struct spot {
	struct binary *binary;
	Dwarf_Addr address;
	const char *function; /* as the source names it */
	const char *file;     /* null without DWARF */
	int line;
	const char *label;
	bool starts_function; /* no instruction of a called function has run yet */
	bool is_inlined;
	/*
	 * The scopes around it, innermost first: blocks, inlined copies, the function that was
	 * called, and last the unit. Empty without DWARF.
	 */
	die_list scopes;
	struct routine *routine; /* the innermost of those, or null */
	/* For a callee: one of these must be the address that it will return to. */
	address_list callers;
	VEC(address_list) outer_callers; /* the same for each further frame */
	const struct spot *origin;	 /* of the function that the point calls the caller */
};

typedef VEC(struct spot *) spot_list;

/* Describes any address of code, with as much as the binary tells. */
struct spot *spot_at(struct binary *binary, Dwarf_Addr address);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where a value of the traced program is at a probe point. */
#ifndef SPILE_TARGET_PLACE_H
#define SPILE_TARGET_PLACE_H

#include "syntax/tree.h"
#include "target/c_type.h"

struct piece;

struct place {
	const struct c_type *type;
	struct expr *address;	     /* of a value in memory */
	struct expr *words[2];	     /* or else the words that hold it */
	VEC(struct piece) pieces;    /* or else its parts, in order */
	const struct place *pointee; /* or else it is a pointer that exists only in the source */
	gint64 bit_offset;	     /* from the first of those */
	int bit_width;		     /* 0 unless it is a bit field */
	bool writable_words;	     /* they are registers, which the traced code gets back */
	int vector;		     /* if they are an SSE register's, its number plus 1 */
	struct expr *problem;	     /* instead of all the above */
};

/* Its place has no type. */
struct piece {
	gint64 bit_offset, bit_width;
	struct place place;
};

/* A word that the handler's context holds, given as C. */
struct expr *place_word(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For an argument of which the caller passes the address of a copy. */
struct place place_pointed_at(struct place pointer, const struct c_type *type);

static inline bool place_is_known(struct place place)
{
	return place.address || place.words[0] || place.pieces.count || place.pointee;
}

/*
 * The places of a function's parameters on entry, in order, by the processor's conventions.
 * One is not known if it depends on how the function was compiled.
 */
struct place *places_of_parameters(const struct c_type *function);
struct place place_of_result(const struct c_type *function);
/* Every general register that those two may use. */
expr_list place_registers(void);
/* The index in the saved registers of a DWARF register number, or -1. */
int register_index(gint64 number);

/* The rest are for DWARF and programs, which only x86-64 has. */

/* Whether a called function must give it back as it was, so that it passes no argument. */
bool register_is_preserved(gint64 number);
struct expr *register_value(int index);
/* By its DWARF number, with no type yet. It is not known if a handler cannot reach it. */
struct place place_in_register(gint64 number);

#endif

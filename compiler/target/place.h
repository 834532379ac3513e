/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where a value of the traced program is at a probe point. */
#ifndef SPILE_TARGET_PLACE_H
#define SPILE_TARGET_PLACE_H

#include "syntax/tree.h"
#include "target/c_type.h"

struct place {
	const struct c_type *type;
	struct expr *address;  /* of a value in memory */
	struct expr *words[2]; /* or else the words that hold it */
	gint64 bit_offset;     /* from the first of those */
	int bit_width;	       /* 0 unless it is a bit field */
	bool writable_words;   /* they are registers, which the traced code gets back */
	struct expr *problem;  /* instead of all the above */
};

/* A word that the handler's context holds, given as C. */
struct expr *place_word(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The places of a function's parameters on entry, in order, by the processor's conventions. */
struct place *places_of_parameters(const struct c_type *function);
struct place place_of_result(const struct c_type *function);
/* Every register that those two may use. */
expr_list place_registers(void);
/* The index in the saved registers of a DWARF register number, or -1. */
int register_index(gint64 number);

#endif

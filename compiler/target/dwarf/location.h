/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Locations: location.c finds the one that holds at an address, and evaluate.c works it out. */
#ifndef SPILE_TARGET_DWARF_LOCATION_H
#define SPILE_TARGET_DWARF_LOCATION_H

#include "target/dwarf/variables.h"

struct location {
	Dwarf_Attribute attribute;
	Dwarf_Op *ops;
	size_t count;	/* 0 if there is none */
	bool is_listed; /* for some addresses, and not for its whole scope */
	bool is_illegible;
};

/* With @on_entry, a place that holds only before the first instruction at @address counts. */
struct location location_find(Dwarf_Die *die, unsigned int attribute, Dwarf_Addr address,
			      bool on_entry);
/* The number of the register that an operation names as a value's place, or -1. */
gint64 op_register(const Dwarf_Op *op);

/* What a whole evaluation shares. After a failure, all that it gives is null. */
struct evaluation {
	const struct viewpoint *view;
	struct binary *binary;
	const struct spot *spot; /* null if registers are out of reach */
	int steps, depth;
	bool has_failed;
	struct expr *problem; /* null if the value is just optimised out */
};

/* evaluate.c. The value that some of a location's operations leave on top of the stack. */
struct expr *location_evaluate(struct evaluation *evaluation, struct location *location,
			       size_t first, size_t end);
/* With a null @reason the value is optimised out. Returns null. */
struct expr *evaluation_fail(struct evaluation *evaluation, const char *reason);

#endif

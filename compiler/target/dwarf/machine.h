/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The stack of DWARF's machine, and its arithmetic. evaluate.c runs a location on it. */
#ifndef SPILE_TARGET_DWARF_MACHINE_H
#define SPILE_TARGET_DWARF_MACHINE_H

#include "target/dwarf/location.h"

enum { WORD = 8, STACK_MAX = 32 };

struct item {
	struct expr *expr;
	const struct c_type *type; /* null for DWARF's generic word */
	int nodes;		   /* that its code has, counting shared ones each time */
};

struct machine {
	struct evaluation *evaluation;
	struct location *location;
	struct item stack[STACK_MAX];
	int depth;
};

/* Each notes a failure in the evaluation. Pushing null is one. */
struct expr *machine_number(const struct machine *machine, guint64 value);
struct expr *machine_formula(const struct machine *machine, const char *text, struct expr *first,
			     struct expr *second);
struct expr *machine_plus(const struct machine *machine, struct expr *base, guint64 offset);
struct item machine_pop(struct machine *machine);
void machine_push_item(struct machine *machine, struct item item);
void machine_push(struct machine *machine, struct expr *expr, const struct c_type *type, int nodes);
struct item machine_peek(struct machine *machine, guint64 below);
const struct c_type *machine_type(struct machine *machine, const Dwarf_Op *op);
void machine_convert(struct machine *machine, const Dwarf_Op *op, bool keeps_bits);
void machine_break(struct machine *machine);
/* Returns false if the operation is no arithmetic or comparison. */
bool machine_operate(struct machine *machine, const Dwarf_Op *op);

#endif

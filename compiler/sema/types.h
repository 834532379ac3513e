/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Type inference is in two halves: types.c gathers the facts, and settle.c applies them. */
#ifndef SPILE_SEMA_TYPES_H
#define SPILE_SEMA_TYPES_H

#include "sema/passes.h"

struct slot *slot_root(struct slot *slot);
/* The slot of a variable's, a call's or a conditional's value; null if its kind fixes its type. */
struct slot *expr_slot(const struct expr *expr);
/* The type of an expression that has no slot. Unknown for one that holds a problem. */
enum value_type expr_fixed_type(const struct expr *expr);

/* Whatever nothing has decided becomes a number, unless it is printed. */
void types_settle(struct script *script);
void body_settle(struct body *body);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Steps from one place in the traced program to another, and the code that reads or writes one. */
#ifndef SPILE_SEMA_ACCESS_H
#define SPILE_SEMA_ACCESS_H

#include "sema/scope.h"

#define PLACE_THIS_CPU "sp_this_cpu($0)"

struct place place_problem(struct expr *problem);
#define place_refuse(loc, hint, ...) place_problem(expr_unavailable(loc, hint, __VA_ARGS__))
/* The place of a pointer that a script's expression gives. */
struct place place_of_value(struct expr *value, const struct c_type *type);
/* What a pointer points at, or an array starts with. */
struct place place_pointee(struct place base, struct loc loc);
/* The piece that holds all of a value, if one does. Each step below ends with this. */
struct place place_narrow(struct place place);
struct place place_member(struct scope *scope, struct place base, const char *name, struct loc loc);
struct place place_within(struct place record, struct c_member member, struct loc loc);
struct place place_element(struct place base, struct expr *index, struct loc loc);

/* A float gives the bits of a double, as the fp_ functions take them. */
struct expr *place_read(struct place place, struct loc loc);
/* What & gives. As in C, that of a per-CPU variable is an offset, and no one CPU's copy. */
struct expr *place_address(struct place place, struct loc loc);
/* Its value is @value. */
struct expr *place_write(struct place place, struct expr *value, struct loc loc);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Types from DWARF. */
#ifndef SPILE_TARGET_DWARF_TYPES_H
#define SPILE_TARGET_DWARF_TYPES_H

#include "target/c_type.h"
#include "target/dwarf/entry.h"

/* No offset in bits is as large, so their sums cannot overflow. */
#define BITS_MOST (1LL << 52)

/* The type that an entry is. That of a function's entry has its parameters and its result. */
const struct c_type *dwarf_type(struct binary *binary, Dwarf_Die *die);
/* The type that a variable, a member or another type refers to. */
const struct c_type *dwarf_type_of(struct binary *binary, Dwarf_Die *die);
/* Gives false for void. A reference that leads nowhere is reported as damage. */
bool entry_type(struct binary *binary, Dwarf_Die *die, Dwarf_Die *type);
/* An attribute that is a plain number. */
bool entry_number(Dwarf_Die *die, unsigned int attribute, gint64 *number);
/* The same for a value of the program's, whose form does not always tell its sign. */
bool attribute_constant(Dwarf_Attribute *attribute, gint64 *value);
/* A function's, in order, with those of a template's pack. */
die_list entry_parameters(Dwarf_Die *function);

/* type_names.c */
/* A null entry is void. An array's first @dimension bounds are left out. */
const char *entry_spelling(struct binary *binary, Dwarf_Die *die, int dimension);
/*
 * @name may start with struct, class, union or enum. The types that @spot sees come first, if it
 * is not null. If the binary has several that differ, it gives null and sets @is_ambiguous.
 */
const struct c_type *dwarf_find_type(struct binary *binary, const struct spot *spot,
				     const char *name, bool *is_ambiguous);
/* Replaces a declaration with its definition, if the binary has just one. */
bool entry_complete(struct binary *binary, Dwarf_Die *die);

/* members.c */
c_member_list record_members(struct binary *binary, Dwarf_Die *record);
bool record_is_pinned(struct binary *binary, Dwarf_Die *record);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which units of a binary's DWARF have which names. For a large binary it is kept in the cache. */
#ifndef SPILE_TARGET_DWARF_DIRECTORY_H
#define SPILE_TARGET_DWARF_DIRECTORY_H

#include "support/names.h"
#include "target/spot.h"

enum name_kind { NAME_FUNCTION = 'f', NAME_VARIABLE = 'v', NAME_TYPE = 't' };

/*
 * The definitions of the variables or types outside functions that have a name. In C++ it is
 * qualified, as in "space::Class". A type's has no "struct", and one of each tag is given.
 */
die_list directory_definitions(struct binary *binary, enum name_kind kind, const char *name);
void directory_offer(struct binary *binary, enum name_kind kind, struct nearest *nearest);

#endif

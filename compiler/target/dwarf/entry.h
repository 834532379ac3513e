/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What DWARF's entries are called and where they are declared, and the units that hold them. */
#ifndef SPILE_TARGET_DWARF_ENTRY_H
#define SPILE_TARGET_DWARF_ENTRY_H

#include "target/spot.h"

/* Declares @child as each child of an entry in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): @child is being declared
#define entry_each(child, parent)                                                          \
	for (Dwarf_Die child, *child##_more = dwarf_child(parent, &child) ? NULL : &child; \
	     child##_more; child##_more = dwarf_siblingof(&child, &child) ? NULL : &child)
// NOLINTEND(bugprone-macro-parentheses)

/* Deeper nesting, or a longer chain of copies, is taken for damage. */
enum { ENTRY_DEPTH_MAX = 256, ORIGINS_MAX = 16 };

/* Units count from 0, through the binary's own and then those of dwz's shared file. */
bool unit_numbered(struct binary *binary, int number, Dwarf_Die *unit);
/* Returns the number of the unit whose code has an address, or -1. */
int unit_number_at(struct binary *binary, Dwarf_Addr address);
bool unit_has_name_scopes(Dwarf_Die *unit);
/* The one spelling of a source file's path, so that two may be compared by address. */
const char *unit_path(Dwarf_Die *unit, const char *path);

/* These look through copies and definitions to what they are of. */
Dwarf_Die entry_origin(Dwarf_Die *die);
bool entry_flag(Dwarf_Die *die, unsigned int attribute);
const char *entry_linkage_name(Dwarf_Die *die);
/* With the namespaces and classes around it, or null if it has no name. */
const char *entry_qualified_name(Dwarf_Die *die);
const char *entry_file(Dwarf_Die *die);
int entry_line(Dwarf_Die *die);
/* Whether it has a location or a constant of its own. */
bool entry_has_value(Dwarf_Die *die);
/* Whether it may hold declarations whose names it qualifies. */
bool entry_is_name_scope(Dwarf_Die *die);

#endif

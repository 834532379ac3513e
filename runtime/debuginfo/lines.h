/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The source line of an address. Only the units that are asked about have their lines read. */
#ifndef SPILE_DEBUGINFO_LINES_H
#define SPILE_DEBUGINFO_LINES_H

#include <elfutils/libdw.h>
#include <glib.h>

/* Which unit has each range of code. clang leaves out the section that libdw would ask. */
GArray *unit_ranges_new(Dwarf *dwarf);
/* Returns the file's name, which the caller frees, or null. */
char *source_at(const GArray *ranges, Dwarf_Addr address, int *line);
/* The whole path of a file in a unit's line table, if the unit says where it was compiled. */
char *source_path(Dwarf_Die *unit, const char *name);

#endif

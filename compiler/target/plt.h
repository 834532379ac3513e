/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The procedure linkage table: the stubs through which a file calls the functions of others. */
#ifndef SPILE_TARGET_PLT_H
#define SPILE_TARGET_PLT_H

#include "target/binary.h"

struct plt_entry {
	const char *name;
	Dwarf_Addr address; /* that calls go to, or 0 if the file imports it and has no stub */
};

typedef VEC(struct plt_entry) plt_entry_list;

/* Reports tables that are damaged, and then returns none. */
plt_entry_list plt_entries(struct binary *binary);

#endif

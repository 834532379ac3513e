/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the dynamic loader does to a program or a library: its relocations and its thread's block. */
#ifndef SPILE_TARGET_DYNAMIC_H
#define SPILE_TARGET_DYNAMIC_H

#include "target/binary.h"

struct relocation {
	Dwarf_Addr slot;
	int type;
	gint64 addend;
	GElf_Sym symbol;
	const char *name; /* "" if it has no symbol */
};
typedef VEC(struct relocation) relocation_list;

/* Leaves out those that only add the load address. Reports damage, and then returns none. */
relocation_list dynamic_relocations(struct binary *binary);
/* The slot of the global offset table that the loader fills with a symbol's address, or 0. */
Dwarf_Addr dynamic_slot(struct binary *binary, const char *name);
/* Where a program's own thread-local variables start, from the thread pointer, if it has any. */
bool dynamic_own_block(const struct binary *binary, gint64 *offset);

#endif

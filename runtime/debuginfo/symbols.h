/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The functions and variables that a binary's symbol tables name, merged and by address. */
#ifndef SPILE_DEBUGINFO_SYMBOLS_H
#define SPILE_DEBUGINFO_SYMBOLS_H

#include "debuginfo/elf_file.h"

struct binary_symbol {
	const char *name; /* without a version */
	GElf_Addr address, size;
	bool is_function, is_global;
	bool is_indirect; /* its code only chooses the function that is called */
};

struct debug_symbols {
	struct binary_symbol *at;
	int count;
};

/* Adds those of every table in @elf, which must stay open. Returns false if one is damaged. */
bool debug_symbols_add(struct debug_symbols *symbols, Elf *elf);
/* The one that covers an address, or null. Of several at one address, a global one. */
const struct binary_symbol *debug_symbol_at(struct debug_symbols symbols, GElf_Addr address);

#endif

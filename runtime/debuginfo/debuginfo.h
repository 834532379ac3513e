/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * An ELF file with its DWARF and symbols, wherever those are kept. The compiler and the runner
 * share this folder, so that both find the same files. Every address is one at link time.
 */
#ifndef SPILE_DEBUGINFO_DEBUGINFO_H
#define SPILE_DEBUGINFO_DEBUGINFO_H

#include <elfutils/libdw.h>

#include "debuginfo/search.h"
#include "debuginfo/symbols.h"

struct debuginfo {
	char *path, *root;
	struct elf_file *own;
	/* These may be set before anything is loaded. */
	bool asks_server;
	bool skips_units; /* looking at each would page in much of a large file */

	/* What has been loaded so far */
	bool has_searched, has_tried_dwarf, has_symbols;
	struct elf_file *separate, *alternate, *mini;
	Dwarf *dwarf, *alternate_dwarf;
	struct debug_symbols symbols;

	/* Why something is not there */
	GString *notes; /* as in a search */
	char *lack;	/* the DWARF was found, but some or all of it is in a file that was not */
	char *damage;	/* starts with the name of the file */
};

/* @path is as a process sees it whose root is @root, which may be null. The caller frees @why_not. */
struct debuginfo *debuginfo_open(const char *path, const char *root, char **why_not);
/* Takes over a file that is known to hold the DWARF. */
struct debuginfo *debuginfo_of_file(struct elf_file *file);
void debuginfo_close(struct debuginfo *info);

/* Returns null if there is none, or none that can be used. */
Dwarf *debuginfo_dwarf(struct debuginfo *info);
struct debug_symbols debuginfo_symbols(struct debuginfo *info);
/* The file that has the DWARF, or else the best symbols. */
struct elf_file *debuginfo_file(struct debuginfo *info);
/* The name of the file that holds a unit. */
const char *debuginfo_unit_file(struct debuginfo *info, Dwarf_Die *unit);

#endif

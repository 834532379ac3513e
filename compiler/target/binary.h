/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * An ELF file that is being probed, with its symbols and its debug information: the kernel,
 * a module, a program or a library. Every address here is one at link time.
 */
#ifndef SPILE_TARGET_BINARY_H
#define SPILE_TARGET_BINARY_H

#include "debuginfo/debuginfo.h"
#include "target/index.h"

typedef VEC(struct binary_symbol) binary_symbol_list;

struct binary {
	const char *path; /* as the probed process knows it */
	const char *file; /* where it is read here; for the kernel or a module, its debug file */
	const char *root; /* that leads from the one to the other, or null */
	const char *build_id;  /* in hex, or "" */
	struct index *home;    /* of the kernel or a module; null in user space */
	Elf *elf;	       /* in the kernel and its modules, only with their DWARF */
	bool has_kernel_types; /* and nothing else: it was made from the kernel's headers */
	bool is_narrow;	       /* its code is for i386 */

	/* What has been loaded so far */
	struct debuginfo *debug;
	bool has_searched, is_damaged;
	const char *refusals; /* of debug files for the kernel or a module */
	Dwarf_CFI *frames;
	Dwarf *dwarf;
	const char *no_dwarf;
	struct directory *directory;
};

/* Returns null, and says why, unless @path under @root is a sound program or library. */
struct binary *binary_of_program(const char *path, const char *root, const char **why_not);
/* The same, but that it also takes one for i386. */
struct binary *binary_of_any_width(const char *path, const char *root, const char **why_not);
/* It costs nothing until its DWARF or its symbols are asked for. */
struct binary *binary_of_home(struct index *home);
void binaries_ignore_kernel_debuginfo(void);
/* Whether the kernel or a module has DWARF on this machine. Only headers are read. */
bool home_has_debuginfo(struct index *home);

/* Returns null if there is none. Then no_dwarf says why, and how to get it. */
Dwarf *binary_dwarf(struct binary *binary);
/* For DWARF or tables that turn out not to be valid. Only the first for each binary is reported. */
void binary_report_damage(struct binary *binary, const char *what);
/* The same for a unit, which may be in dwz's shared file or in a .dwo file. */
void binary_report_unit_damage(struct binary *binary, Dwarf_Die *unit, const char *what);
/* The same for a table in a program's own file. */
void binary_report_own_damage(struct binary *binary, const char *what);
/* Functions and variables, by address. Those of the kernel and its modules need DWARF. */
binary_symbol_list binary_symbols(struct binary *binary);
const struct binary_symbol *binary_symbol_at(struct binary *binary, Dwarf_Addr address);
/* All that start at an address, since one function may have several names. */
binary_symbol_list binary_symbols_starting(struct binary *binary, Dwarf_Addr address);
/* The rules that find the caller's frame from an address, or null. */
Dwarf_Frame *binary_frame(struct binary *binary, Dwarf_Addr address);
bool binary_is_go(const struct binary *binary);
/* Where in a program's file the byte at an address is. */
bool binary_offset(const struct binary *binary, Dwarf_Addr address, guint64 *offset);

#endif

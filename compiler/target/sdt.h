/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The markers that sys/sdt.h leaves in a program: a no-op each, and a note that describes it. */
#ifndef SPILE_TARGET_SDT_H
#define SPILE_TARGET_SDT_H

#include "target/binary.h"
#include "target/place.h"

struct sdt_marker {
	const char *provider, *name;
	const char *operands; /* as the assembler was given them */
	Dwarf_Addr address;
	Dwarf_Addr semaphore; /* or 0 */
	bool is_discarded;    /* the linker kept the note, and dropped its function */
};

typedef VEC(struct sdt_marker) sdt_marker_list;

struct sdt_argument {
	struct expr *value; /* parsed code, whose low bytes are the argument */
	int size;
	bool is_signed;
	const char *why_not; /* instead of all the above */
};

/* Reports notes that are damaged, and then returns none. */
sdt_marker_list sdt_markers(struct binary *binary);
/* By how much the kernel fails to raise a semaphore in a process that loads the file later. */
int sdt_semaphore_shortfall(const struct binary *binary, const struct sdt_marker *marker);

/* sdt_operand.c. The text of each of a marker's arguments. */
string_list sdt_operands(const struct sdt_marker *marker);
struct sdt_argument sdt_argument_parse(struct binary *binary, const char *text);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A compiled regular expression: a program that the runtime runs on all paths
 * at once, so that matching is linear in the text.
 */
#ifndef SPILE_ABI_REGEX_H
#define SPILE_ABI_REGEX_H

#include "abi/types.h"

enum sp_regex_op {
	SP_REGEX_BYTE, /* consume the byte x */
	SP_REGEX_SET,  /* consume a byte of set number x */
	SP_REGEX_FORK, /* go to x, and with lower priority to y */
	SP_REGEX_JUMP, /* go to x */
	SP_REGEX_SAVE, /* record the position in slot x */
	SP_REGEX_START,
	SP_REGEX_END,
	SP_REGEX_MATCH,
};

struct sp_regex_step {
	unsigned short op, x, y;
};

struct sp_regex {
	const struct sp_regex_step *steps;
	const sp_u8 (*sets)[32];
	sp_u32 length;
	sp_u32 slots; /* two per group; 0 when the script never asks for groups */
};

/* The ints of scratch space that matching needs. */
static inline sp_ulong sp_regex_scratch(sp_ulong length, sp_ulong slots)
{
	/* Two lists of threads, a mark and a stack entry per step, and one set of slots. */
	return length * (2 * (slots + 1) + 1 + 2) + slots;
}

#endif

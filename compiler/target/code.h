/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A program's machine code. */
#ifndef SPILE_TARGET_CODE_H
#define SPILE_TARGET_CODE_H

#include "target/binary.h"

struct code_call {
	Dwarf_Addr target, returns_to;
};

typedef VEC(struct code_call) code_call_list;

/* These search the bytes without decoding them, so may find what only looks like a jump or a call. */
bool code_may_jump_to(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end, Dwarf_Addr target);
code_call_list code_calls(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end);

/* The end of the no-ops that align the code after an address, or the address itself. */
Dwarf_Addr code_after_padding(struct binary *binary, Dwarf_Addr address);

/* Returns why a uprobe on the first instruction would be refused or do harm, or null. */
const char *instruction_hazard(const guint8 *code, size_t size, bool is_32_bit);

#endif

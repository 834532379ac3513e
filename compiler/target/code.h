/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Jumps and calls in a program's machine code. The bytes are searched, not decoded, so each
 * answer may include what only looks like one.
 */
#ifndef SPILE_TARGET_CODE_H
#define SPILE_TARGET_CODE_H

#include "target/binary.h"

struct code_call {
	Dwarf_Addr target, returns_to;
};

typedef VEC(struct code_call) code_call_list;

bool code_may_jump_to(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end, Dwarf_Addr target);
/* The end of the no-ops that align the code after an address, or the address itself. */
Dwarf_Addr code_after_padding(struct binary *binary, Dwarf_Addr address);
code_call_list code_calls(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end);

#endif

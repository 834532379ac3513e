// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The instructions that a uprobe must not go on. The kernel judges one only once some process maps
 * it, and then tells nobody.
 */
#include <string.h>

#include "target/code.h"

#define IS_AMONG(byte, bytes) (memchr(bytes, byte, sizeof(bytes) - 1) != NULL)

/* Opcodes that the kernel refuses, whichever map they are from: invalid ones, ports and traps. */
#define REFUSED                                                                    \
	"\x06\x07\x0e\x16\x17\x1e\x1f\x27\x2f\x37\x3f\x60\x61\x62\x6c\x6d\x6e\x6f" \
	"\x82\x9a\xcc\xcd\xce\xcf\xd4\xd5\xd6\xe4\xe5\xe6\xe7\xea\xec\xed\xee\xef" \
	"\xf1\xf4\xfa\xfb"

#define REFUSED_32 \
	"\x07\x17\x1f\x6c\x6d\x6e\x6f\xcc\xcd\xce\xcf\xe4\xe5\xe6\xe7\xec\xed\xee\xef\xf1\xf4\xfa\xfb"

static bool is_refused(guint8 opcode, bool is_32_bit)
{
	return is_32_bit ? IS_AMONG(opcode, REFUSED_32) : IS_AMONG(opcode, REFUSED);
}

static bool is_branch(guint8 opcode)
{
	return (opcode & 0xf0) == 0x70 || IS_AMONG(opcode, "\xe8\xe9\xeb");
}

/* The kernel reads these opcodes as if they had no prefix, and would emulate a jump in their place. */
static const char *vector_hazard(guint8 opcode, bool is_32_bit)
{
	if (is_refused(opcode, is_32_bit))
		return "the kernel's uprobes refuse the AVX instruction there";
	if (is_branch(opcode) || IS_AMONG(opcode, "\x90\x9d\xc2\xc3\xca\xcb\xff"))
		return "the kernel's uprobes would mistake the AVX instruction there for another";
	return NULL;
}

const char *instruction_hazard(const guint8 *code, size_t size, bool is_32_bit)
{
	guint8 bytes[32] = { 0 };
	const guint8 *at = bytes;
	bool narrow = false;

	memcpy(bytes, code, MIN(size, 15));
	for (; IS_AMONG(*at, "\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0\xf2\xf3"); at++) {
		if (*at == 0xf0)
			return "the kernel's uprobes refuse an instruction with a lock prefix";
		if (*at < 0x40)
			return "the kernel's uprobes refuse an instruction with a segment prefix";
		narrow |= *at == 0x66;
	}
	at += !is_32_bit && (*at & 0xf0) == 0x40;
	if (IS_AMONG(*at, "\xc5\xc4\x62"))
		return vector_hazard(at[*at == 0xc5 ? 2 : *at == 0xc4 ? 3 : 4], is_32_bit);
	if (at[0] == 0x0f && (at[1] == 0x05 || at[1] == 0x34))
		return "the instruction there is a system call, which cannot be stepped out of its place";
	if (is_refused(*at, is_32_bit) || (at[0] == 0x8e && (at[1] & 0x38) == 0x10) ||
	    (narrow && (is_branch(*at) || (at[0] == 0x0f && (at[1] & 0xf0) == 0x80))))
		return arena_printf(
			"the kernel's uprobes refuse the instruction there (opcode %#04x)", *at);
	return NULL;
}

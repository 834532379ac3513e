// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Where a uprobe must not go. The kernel judges an instruction only once some process maps it, and
 * then tells nobody. It does not judge returns at all.
 */
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "probes/process.h"

enum { DWARF_SP = 7, DWARF_SP_32 = 4 };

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

static bool is_never_called(const char *name)
{
	static const char *const names[] = { "_start",		"__restore_rt",	  "__restore",
					     "__start_context", "_dl_start_user", NULL };

	return g_strv_contains(names, name) || g_str_has_prefix(name, "_dl_runtime_");
}

/* The C library has further names for its functions, such as __GI___libc_vfork. */
static bool is_libc(const char *name, const char *const *names)
{
	name += g_str_has_prefix(name, "__GI_") ? strlen("__GI_") : 0;
	name += g_str_has_prefix(name, "__libc_") ? strlen("__libc_") : strspn(name, "_");
	return g_strv_contains(names, name);
}

static bool returns_twice(const char *name)
{
	return is_libc(name, (const char *const[]){ "setjmp", "sigsetjmp", "getcontext",
						    "swapcontext", "vfork", NULL });
}

static bool acts_for_caller(const char *name)
{
	return is_libc(name, (const char *const[]){ "dlopen", "dlmopen", "dlsym", "dlvsym", NULL });
}

static bool is_unwinder(const char *name)
{
	return g_str_has_prefix(name, "_Unwind_") || g_str_has_prefix(name, "uw_init_context");
}

static bool is_thunk(const char *name)
{
	return strstr(name, ".get_pc_thunk.");
}

/* One function may have several names. */
static bool any_name(struct binary *binary, Dwarf_Addr address, bool (*test)(const char *name))
{
	binary_symbol_list symbols = binary_symbols(binary);
	const struct binary_symbol *symbol = binary_symbol_at(binary, address);

	while (symbol && symbol > symbols.at && symbol[-1].address == address)
		symbol--;
	for (; symbol && symbol < symbols.at + symbols.count && symbol->address == address;
	     symbol++)
		if (test(symbol->name))
			return true;
	return false;
}

bool return_address_find(struct binary *binary, Dwarf_Addr address, int *base, gint64 *offset)
{
	Dwarf_Frame *frame = binary_frame(binary, address);
	Dwarf_Op *rule;
	size_t count;
	bool known = frame && !dwarf_frame_cfa(frame, &rule, &count) && count == 1 &&
		     rule->atom == DW_OP_bregx;

	if (known) {
		*base = (int)rule->number;
		*offset = (gint64)rule->number2 - (binary->is_narrow ? 4 : 8);
	}
	free(frame);
	return known;
}

/* The kernel replaces the word at the top of the stack, whatever it is. */
bool function_is_called(struct binary *binary, Dwarf_Addr address)
{
	Dwarf_Frame *frame = binary_frame(binary, address);
	bool called = true, is_signal = false;
	Dwarf_Op room[3], *rule = NULL;
	GElf_Ehdr header;
	size_t count = 1;
	gint64 offset;
	int base;

	if (frame) {
		int column = dwarf_frame_info(frame, NULL, NULL, &is_signal);

		called = !is_signal && (dwarf_frame_register(frame, column, room, &rule, &count) ||
					count || !rule);
	}
	free(frame);
	if (return_address_find(binary, address, &base, &offset) &&
	    (base != (binary->is_narrow ? DWARF_SP_32 : DWARF_SP) || offset))
		return false;
	return called && !any_name(binary, address, is_never_called) &&
	       !(gelf_getehdr(binary->elf, &header) && header.e_entry == address);
}

static bool callee_is(struct binary *binary, struct uprobe_place place,
		      bool (*test)(const char *name))
{
	return place.leads_to ? test(place.leads_to) : any_name(binary, place.address, test);
}

const char *return_hazard(struct binary *binary, struct uprobe_place place, bool guru)
{
	if (binary_is_go(binary))
		return "Go moves its stacks and reads the return addresses on them, so a return probe would crash the program";
	if (!function_is_called(binary, place.address))
		return "it is not entered by a call, so there is no return address to watch";
	if (callee_is(binary, place, returns_twice))
		return "it can return twice, and the second time would crash the program";
	if (callee_is(binary, place, is_unwinder))
		return "it is part of the unwinder, which reads its own return addresses";
	if (callee_is(binary, place, is_thunk))
		return "it hands its return address to its caller, which would take that for its own place";
	if (!guru && callee_is(binary, place, acts_for_caller))
		return "it acts for the library that it returns to, which a return probe would hide; -g allows that";
	return NULL;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Where a return probe would do harm. The kernel does not judge that at all. */
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "probes/process.h"

enum { DWARF_SP = 7, DWARF_SP_32 = 4 };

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

static bool any_name(struct binary *binary, Dwarf_Addr address, bool (*test)(const char *name))
{
	binary_symbol_list symbols = binary_symbols_starting(binary, address);

	vec_each(symbol, symbols)
		if (test(symbol.name))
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

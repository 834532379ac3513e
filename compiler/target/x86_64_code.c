// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "target/code.h"

enum {
	CALL = 0xe8,
	JUMP = 0xe9,
	JUMP_SHORT = 0xeb,
	BRANCH_SHORT = 0x70,
	ESCAPE = 0x0f,
	BRANCH = 0x80
};

/* Returns null unless the file has all of them. */
static const guchar *code_bytes(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end)
{
	size_t size = 0;
	const char *file = binary->elf ? elf_rawfile(binary->elf, &size) : NULL;
	guint64 offset;

	return file && start < end && binary_offset(binary, start, &offset) && offset < size &&
			       end - start <= size - offset ?
		       (const guchar *)file + offset :
		       NULL;
}

/* Where an instruction leads whose last four bytes follow @at. */
static Dwarf_Addr far_target(const guchar *bytes, Dwarf_Addr start, size_t at)
{
	gint32 distance;

	memcpy(&distance, bytes + at + 1, sizeof(distance));
	return start + at + 1 + sizeof(distance) + distance;
}

bool code_may_jump_to(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end, Dwarf_Addr target)
{
	const guchar *bytes = code_bytes(binary, start, end);

	for (size_t at = 0; bytes && at + 1 < end - start; at++) {
		bool is_short = bytes[at] == JUMP_SHORT || (bytes[at] & 0xf0) == BRANCH_SHORT;
		bool is_far = bytes[at] == JUMP ||
			      (at && bytes[at - 1] == ESCAPE && (bytes[at] & 0xf0) == BRANCH);

		if ((is_short && start + at + 2 + (gint8)bytes[at + 1] == target) ||
		    (is_far && at + 4 < end - start && far_target(bytes, start, at) == target))
			return true;
	}
	return false;
}

/* The length of a no-op of one of the forms that assemblers pad with, or 0. */
static size_t padding_length(const guchar *bytes, size_t size)
{
	static const size_t by_mode[] = {
		[0x00] = 3, [0x40] = 4, [0x44] = 5, [0x80] = 7, [0x84] = 8
	};
	size_t at = 0;

	while (at + 1 < size && (bytes[at] == 0x66 || bytes[at] == 0x2e))
		at++;
	if (bytes[at] == 0x90)
		return at + 1;
	return at + 2 < size && bytes[at] == ESCAPE && bytes[at + 1] == 0x1f &&
			       bytes[at + 2] < G_N_ELEMENTS(by_mode) && by_mode[bytes[at + 2]] ?
		       at + by_mode[bytes[at + 2]] :
		       0;
}

Dwarf_Addr code_after_padding(struct binary *binary, Dwarf_Addr address)
{
	size_t size = -address % 16, at = 0, length = 1;
	const guchar *bytes = code_bytes(binary, address, address + size);

	for (; bytes && length && at < size; at += length)
		length = padding_length(bytes + at, size - at);
	return at == size ? address + size : address;
}

code_call_list code_calls(struct binary *binary, Dwarf_Addr start, Dwarf_Addr end)
{
	const guchar *bytes = code_bytes(binary, start, end);
	code_call_list calls = { 0 };

	for (size_t at = 0; bytes && at + 4 < end - start; at++)
		if (bytes[at] == CALL)
			vec_push(&calls, ((struct code_call){ far_target(bytes, start, at),
							      start + at + 5 }));
	return calls;
}

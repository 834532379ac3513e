// SPDX-License-Identifier: GPL-2.0-or-later
/* Reads and writes of traced memory. A bad address is an error of the script, not a fault. */
#include "core/context.h"

enum { PAGE_BYTES = 4096, STRING_PIECE = 64 };

static void memory_fail(struct sp_ctx *c, enum sp_space space, sp_long address)
{
	sp_fail(c, "%s read fault at 0x%llx", space == SP_USER ? "user" : "kernel", address);
	sp_advise(c, "%s; test the pointer first, or use try and catch",
		  space == SP_USER ? "the address is wrong or its page is not in memory" :
				     "nothing readable is at that address");
}

sp_bool sp_read(struct sp_ctx *c, enum sp_space space, void *to, sp_long address, sp_ulong size)
{
	if (sp_likely(!size || sp_os_read(space, to, address, size)))
		return 1;
	memory_fail(c, space, address);
	return 0;
}

/* Takes the value to be little-endian. */
sp_ulong sp_load(struct sp_ctx *c, enum sp_space space, sp_long address, int size)
{
	sp_ulong value = 0;

	return sp_read(c, space, &value, address, size) ? value : 0;
}

void sp_store_bits(struct sp_ctx *c, sp_long address, int size, int shift, int width,
		   sp_ulong value)
{
	if (width < size * 8) {
		sp_ulong mask = ((1ULL << width) - 1) << shift;

		value = (sp_load(c, SP_KERNEL, address, size) & ~mask) | (value << shift & mask);
	}
	if (!c->failed && !sp_os_write(address, &value, size))
		sp_fail(c, "kernel write fault at 0x%llx", address);
}

void sp_load_string(struct sp_ctx *c, enum sp_space space, char *to, sp_long address, sp_long most)
{
	sp_long length = 0;

	if (most > sp_script.limits.string_size - 1)
		most = sp_script.limits.string_size - 1;
	while (length < most) {
		/* A piece stays within a page, since the string may end just before a hole. */
		sp_long piece = PAGE_BYTES - (sp_long)((sp_ulong)(address + length) % PAGE_BYTES);

		if (piece > STRING_PIECE)
			piece = STRING_PIECE;
		if (piece > most - length)
			piece = most - length;
		if (!sp_read(c, space, to + length, address + length, piece))
			break;
		for (; piece; piece--, length++)
			if (!to[length])
				return;
	}
	to[length] = '\0';
}

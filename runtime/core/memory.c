// SPDX-License-Identifier: GPL-2.0-or-later
/* Reads and writes of traced memory. A bad address is an error of the script, not a fault. */
#include "core/memory.h"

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

void sp_store(struct sp_ctx *c, enum sp_space space, sp_long address, int size, sp_ulong value)
{
	if (c->failed)
		return;
	if (space == SP_KERNEL && !sp_os_write(address, &value, size))
		sp_fail(c, "kernel write fault at 0x%llx", address);
	if (space == SP_USER && !sp_os_write_user(address, &value, size))
		sp_fail(c, "user write fault at 0x%llx", address);
}

void sp_store_bits(struct sp_ctx *c, enum sp_space space, sp_long address, int size, int shift,
		   int width, sp_ulong value)
{
	if (width < size * 8) {
		sp_ulong mask = ((1ULL << width) - 1) << shift;

		value = (sp_load(c, space, address, size) & ~mask) | (value << shift & mask);
	}
	sp_store(c, space, address, size, value);
}

void sp_store_string(struct sp_ctx *c, enum sp_space space, sp_long address, const char *text,
		     sp_long length)
{
	if (length < 0)
		length = 0;
	if (length > sp_script.limits.string_size - 1)
		length = sp_script.limits.string_size - 1;
	for (sp_long i = 0; i < length; i++)
		sp_store(c, space, (sp_long)((sp_ulong)address + i), 1, *text ? (sp_u8)*text++ : 0);
	sp_store(c, space, address + length, 1, 0);
}

void sp_load_string(struct sp_ctx *c, enum sp_space space, char *to, sp_long address, sp_long most)
{
	sp_long length = 0;

	if (most > sp_script.limits.string_size - 1)
		most = sp_script.limits.string_size - 1;
	while (length < most) {
		sp_long piece = sp_piece_size(address + length, most - length);

		if (!sp_read(c, space, to + length, address + length, piece))
			break;
		for (; piece; piece--, length++)
			if (!to[length])
				return;
	}
	to[length] = '\0';
}

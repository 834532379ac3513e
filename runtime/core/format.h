/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The one formatter. The runner prints records with it, and sprintf() runs it
 * in the kernel. It depends on nothing else in the runtime.
 */
#ifndef SPILE_CORE_FORMAT_H
#define SPILE_CORE_FORMAT_H

#include "abi/conversion.h"
#include "abi/transport.h"

struct sp_out {
	char *at, *end;
	/* Makes room when the buffer is full. Without it, the rest is cut. */
	void (*flush)(struct sp_out *out);
	/* Fetches bytes for %m and %M. */
	sp_bool (*read)(struct sp_out *out, sp_bool user, void *to, sp_long address, sp_ulong size);
	void *owner;
};

void sp_out_bytes(struct sp_out *out, const char *bytes, sp_long count);
void sp_out_repeat(struct sp_out *out, char byte, sp_long count);
/* Writes the C escape of a byte that needs one, and returns its length, or else 0. */
int sp_escape_byte(char *to, sp_u8 byte);

void sp_format(struct sp_out *out, const char *format, const union sp_value *args);
void sp_format_histogram(struct sp_out *out, const struct sp_histogram *histogram,
			 const sp_long *counts);

#endif

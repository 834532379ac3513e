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

void sp_out_pieces(struct sp_out *out, const char *bytes, sp_long count);

/* Most pieces are a few bytes, which a loop copies sooner than a call starts. */
static inline void sp_out_bytes(struct sp_out *out, const char *bytes, sp_long count)
{
	char *at = out->at;

	if (count > 16 || count > out->end - at) {
		sp_out_pieces(out, bytes, count);
		return;
	}
	for (sp_long i = 0; i < count; i++)
		*at++ = bytes[i];
	out->at = at;
}

void sp_out_repeat(struct sp_out *out, char byte, sp_long count);
/* Writes the C escape of a byte that needs one, and returns its length, or else 0. */
int sp_escape_byte(char *to, sp_u8 byte);

void sp_format(struct sp_out *out, const char *format, const union sp_value *args);
/* One conversion, which takes its arguments from @args. Returns the next one's. */
const union sp_value *sp_format_conversion(struct sp_out *out, struct sp_conversion conv,
					   const union sp_value *args);
/* As a bare %d does. */
void sp_format_decimal(struct sp_out *out, sp_long value);
void sp_format_histogram(struct sp_out *out, const struct sp_histogram *histogram,
			 const sp_long *counts);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reads DWARF's numbers from bytes that may be anything. Past the end it gives 0, and fails. */
#ifndef SPILE_CORE_READER_H
#define SPILE_CORE_READER_H

#include "abi/types.h"

struct sp_reader {
	const sp_u8 *at, *end;
	sp_bool failed;
};

static inline sp_bool sp_reader_has_more(const struct sp_reader *reader)
{
	return !reader->failed && reader->at < reader->end;
}

/* Passes over some bytes, and returns a reader of them. */
static inline struct sp_reader sp_reader_take(struct sp_reader *reader, sp_ulong size)
{
	const sp_u8 *start = reader->at;

	if (size > (sp_ulong)(reader->end - start))
		reader->failed = 1;
	else
		reader->at += size;
	return (struct sp_reader){ start, reader->at, reader->failed };
}

static inline sp_ulong sp_reader_unsigned(struct sp_reader *reader, sp_u32 size)
{
	struct sp_reader bytes = sp_reader_take(reader, size);
	sp_ulong value = 0;

	while (bytes.end != bytes.at)
		value = value << 8 | *--bytes.end;
	return value;
}

static inline sp_ulong sp_extend(sp_ulong value, sp_u32 bits)
{
	return bits && bits < 64 ? (sp_ulong)((sp_long)(value << (64 - bits)) >> (64 - bits)) :
				   value;
}

static inline sp_ulong sp_reader_signed(struct sp_reader *reader, sp_u32 size)
{
	return sp_extend(sp_reader_unsigned(reader, size), 8 * size);
}

static inline sp_ulong sp_reader_leb(struct sp_reader *reader, sp_bool is_signed)
{
	sp_ulong value = 0;

	for (sp_u32 shift = 0; shift < 64 && reader->at < reader->end; shift += 7) {
		sp_u8 byte = *reader->at++;

		value |= (sp_ulong)(byte & 0x7f) << shift;
		if (!(byte & 0x80))
			return is_signed ? sp_extend(value, shift + 7) : value;
	}
	reader->failed = 1;
	return 0;
}

static inline sp_ulong sp_reader_uleb(struct sp_reader *reader)
{
	return sp_reader_leb(reader, 0);
}

static inline sp_ulong sp_reader_sleb(struct sp_reader *reader)
{
	return sp_reader_leb(reader, 1);
}

#endif

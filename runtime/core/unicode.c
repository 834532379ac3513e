// SPDX-License-Identifier: GPL-2.0-or-later
/* Decoding UTF-8, and making it out of UTF-16 and UTF-32 in traced memory. */
#include "core/unicode.h"
#include "core/text.h"

enum {
	HIGH_SURROGATE = 0xd800,
	LOW_SURROGATE = 0xdc00,
	SURROGATE_BITS = 10,
	SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
	LAST_CHARACTER = 0x10ffff,
};

static sp_bool is_character(sp_u32 code)
{
	return code < HIGH_SURROGATE ||
	       (code > LOW_SURROGATE + SURROGATE_MASK && code <= LAST_CHARACTER);
}

static int utf8_length(sp_u32 code)
{
	return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

int sp_utf8_decode(const sp_u8 *at, sp_long available, sp_u32 *code)
{
	int length = *at >= 0xf8 ? 0 : *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : *at >= 0xc0 ? 2 : 0;

	if (!length || length > available)
		return 0;
	*code = *at & (0x7f >> length);
	for (int i = 1; i < length; i++) {
		if ((at[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (at[i] & 0x3f);
	}
	return is_character(*code) && utf8_length(*code) == length ? length : 0;
}

static char *utf8_encode(char *to, sp_u32 code)
{
	int length = utf8_length(code);

	for (int i = length - 1; i > 0; i--, code >>= 6)
		to[i] = (char)(0x80 | (code & 0x3f));
	to[0] = (char)(length == 1 ? code : 0xff00 >> length | code);
	return to + length;
}

/* Moves past one character. Gives 0 at the end of the string and after an error. */
static sp_u32 wide_next(struct sp_ctx *c, enum sp_space space, sp_long *address, int unit)
{
	sp_long start = *address;
	sp_u32 code = sp_load(c, space, start, unit);

	*address += unit;
	if (unit == 2 && (code & ~SURROGATE_MASK) == HIGH_SURROGATE) {
		sp_u32 low = sp_load(c, space, *address, unit);

		*address += unit;
		if ((low & ~SURROGATE_MASK) == LOW_SURROGATE)
			return 0x10000 + ((code & SURROGATE_MASK) << SURROGATE_BITS) +
			       (low & SURROGATE_MASK);
	}
	if (is_character(code))
		return code;
	sp_fail(c, "invalid UTF-%d character U+%X at 0x%llx", unit * 8, code, start);
	return 0;
}

void sp_load_wide(struct sp_ctx *c, enum sp_space space, char *to, sp_long address, int unit)
{
	const char *end = sp_text_out(to).end;

	while (to < end) {
		sp_u32 code = wide_next(c, space, &address, unit);

		if (!code || utf8_length(code) > end - to)
			break;
		to = utf8_encode(to, code);
	}
	*to = '\0';
}

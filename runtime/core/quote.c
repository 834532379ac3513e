// SPDX-License-Identifier: GPL-2.0-or-later
/* Spelling bytes with C's escapes, from a string or straight from traced memory. */
#include "core/memory.h"
#include "core/text.h"
#include "core/unicode.h"

enum { ESCAPE_MAX = 10, CUT_QUOTES = sizeof("\"\"...") - 1 };

/* The bytes in hand, and where the rest are. */
struct source {
	const sp_u8 *at, *end;
	enum sp_space space;
	sp_long address, left;
	sp_bool ends_at_nul, unreadable;
	sp_u8 window[SP_UTF8_MAX + SP_PIECE_MAX];
};

static void source_fetch(struct source *source)
{
	sp_long size = sp_piece_size(source->address, source->left);
	sp_u8 *to = source->window;

	while (source->at != source->end)
		*to++ = *source->at++;
	source->at = source->window;
	source->unreadable = !sp_os_read(source->space, to, source->address, size);
	source->address += size;
	source->left -= size;
	for (; size && !source->unreadable && (*to || !source->ends_at_nul); size--)
		to++;
	source->end = to;
	if (size)
		source->left = 0;
}

/* Whether there is another character. If so, the whole of it is in hand. */
static sp_bool source_has_more(struct source *source)
{
	while (source->left > 0 && source->end - source->at < SP_UTF8_MAX)
		source_fetch(source);
	return source->at != source->end;
}

/* Writes the spelling of the next character, moves past it and returns the spelling's length. */
static int source_spell(struct source *source, char *to)
{
	struct sp_out out = { .at = to, .end = to + ESCAPE_MAX };
	sp_u8 byte = *source->at;
	sp_u32 code;
	int length = sp_utf8_decode(source->at, source->end - source->at, &code);

	source->at += length ? length : 1;
	if (length) {
		union sp_value value = { .number = code };

		sp_format(&out, code > 0xffff ? "\\U%08X" : "\\u%04X", &value);
		return (int)(out.at - to);
	}
	length = sp_escape_byte(to, byte);
	if (length)
		return byte ? length : 2; /* a NUL is \0 */
	length = byte == '"';
	to[length] = (char)byte;
	return length + 1;
}

/* A quoted string that is cut ends with "... and still fits the room. */
static void source_escape(struct source *source, char *to, sp_long room, sp_bool quoted)
{
	struct sp_out out = sp_text_out(to);
	char spelling[ESCAPE_MAX];
	sp_long left;

	if (room <= 0 || room > out.end - to)
		room = out.end - to;
	left = quoted && room < CUT_QUOTES ? 0 : room - (quoted ? CUT_QUOTES : 0);
	sp_out_repeat(&out, '"', quoted);
	while (left >= 0 && source_has_more(source)) {
		int length = source_spell(source, spelling);

		left -= length;
		if (left >= 0)
			sp_out_bytes(&out, spelling, length);
	}
	if (quoted)
		sp_out_bytes(&out, "\"...", left < 0 ? 4 : 1);
	*out.at = '\0';
}

void sp_str_escape(char *to, const char *text, sp_long room, sp_bool quoted)
{
	const sp_u8 *bytes = (const sp_u8 *)text;
	struct source source = { .at = bytes, .end = bytes + sp_str_length(text) };

	source_escape(&source, to, room, quoted);
}

/* What cannot be read is shown as its address. */
static sp_bool memory_quote(struct source *source, char *to, sp_long room)
{
	union sp_value address = { .number = source->address };
	struct sp_out out = sp_text_out(to);

	if (room > 0) {
		source_escape(source, to, room, 1);
		if (!source->unreadable)
			return 1;
		sp_format(&out, "%p", &address);
	}
	*out.at = '\0';
	return !source->unreadable;
}

sp_bool sp_quote_string(enum sp_space space, char *to, sp_long address, sp_long size, sp_long room)
{
	struct source source = {
		.space = space, .address = address, .left = size, .ends_at_nul = 1
	};

	return memory_quote(&source, to, room);
}

sp_bool sp_quote_buffer(enum sp_space space, char *to, sp_long address, sp_long size, sp_long room)
{
	struct source source = { .space = space,
				 .address = address,
				 .left = size,
				 .unreadable = !address && size <= 0 };

	return memory_quote(&source, to, room);
}

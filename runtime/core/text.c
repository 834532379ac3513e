// SPDX-License-Identifier: GPL-2.0-or-later
/* Strings. Every operation stops at the NUL, so its cost follows the text and not the capacity. */
#include "core/context.h"
#include "core/format.h"

static struct sp_out text_out(char *to)
{
	return (struct sp_out){ .at = to, .end = to + sp_script.limits.string_size - 1 };
}

static char *text_copy(char *to, const char *end, const char *from)
{
	while (*from && to < end)
		*to++ = *from++;
	*to = '\0';
	return to;
}

sp_long sp_str_length(const char *text)
{
	const char *at = text;

	while (*at)
		at++;
	return at - text;
}

void sp_str_set(char *to, const char *from)
{
	text_copy(to, text_out(to).end, from);
}

void sp_str_append(char *to, const char *from)
{
	struct sp_out out = text_out(to);

	/* By length, since a string may be appended to itself. */
	out.at += sp_str_length(to);
	sp_out_bytes(&out, from, sp_str_length(from));
	*out.at = '\0';
}

void sp_str_join(char *to, const char *const *parts, sp_u32 count)
{
	const char *end = text_out(to).end;

	for (sp_u32 i = 0; i < count; i++)
		to = text_copy(to, end, parts[i]);
}

int sp_str_compare(const char *a, const char *b)
{
	for (; *a && *a == *b; a++)
		b++;
	return (sp_u8)*a - (sp_u8)*b;
}

void sp_str_slice(char *to, const char *text, sp_long start, sp_long length)
{
	sp_long size = sp_str_length(text);

	if (start < 0 || start >= size || length <= 0)
		*to = '\0';
	else
		text_copy(to, to + (length < size - start ? length : size - start), text + start);
}

static sp_bool text_starts_with(const char *text, const char *start)
{
	for (; *start; start++)
		if (*text++ != *start)
			return 0;
	return 1;
}

sp_long sp_str_find(const char *text, const char *wanted)
{
	for (const char *at = text;; at++) {
		if (text_starts_with(at, wanted))
			return at - text;
		if (!*at)
			return -1;
	}
}

void sp_str_replace(char *to, const char *text, const char *wanted, const char *with)
{
	sp_long length = sp_str_length(wanted);
	const char *end = text_out(to).end;

	while (*text && to < end) {
		if (length && text_starts_with(text, wanted)) {
			to = text_copy(to, end, with);
			text += length;
		} else {
			*to++ = *text++;
		}
	}
	*to = '\0';
}

static sp_long digit_value(char symbol)
{
	if (symbol >= '0' && symbol <= '9')
		return symbol - '0';
	symbol |= 0x20;
	return symbol >= 'a' && symbol <= 'f' ? symbol - 'a' + 10 : SP_LONG_MAX;
}

/* Base 0 takes the base from a 0x or 0 prefix. The number ends at the first other character. */
sp_long sp_str_number(const char *text, sp_long base)
{
	sp_bool negative = *text == '-';
	sp_bool hex_prefix;
	sp_ulong value = 0;

	text += negative;
	hex_prefix = text[0] == '0' && (text[1] | 0x20) == 'x';
	if (!base)
		base = hex_prefix && digit_value(text[2]) < 16 ? 16 : text[0] == '0' ? 8 : 10;
	if (base == 16 && hex_prefix)
		text += 2;
	for (; digit_value(*text) < base; text++)
		value = value * base + digit_value(*text);
	return (sp_long)(negative ? 0 - value : value);
}

/* Returns the bytes of a well-formed UTF-8 sequence of two or more, or else 0. */
static int utf8_decode(const sp_u8 *at, sp_u32 *code)
{
	static const sp_u32 smallest[] = { 0, 0, 0x80, 0x800, 0x10000 };
	int length = *at >= 0xf8 ? 0 : *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : *at >= 0xc0 ? 2 : 0;

	if (!length)
		return 0;
	*code = *at & (0x7f >> length);
	for (int i = 1; i < length; i++) {
		if ((at[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (at[i] & 0x3f);
	}
	if (*code < smallest[length] || *code > 0x10ffff || (*code >= 0xd800 && *code <= 0xdfff))
		return 0;
	return length;
}

enum { ESCAPE_MAX = 10 };

/* Writes the spelling of the next character, moves past it and returns the spelling's length. */
static int escape_next(char *to, const char **text)
{
	struct sp_out out = { .at = to, .end = to + ESCAPE_MAX };
	sp_u8 byte = **text;
	sp_u32 code;
	int length = utf8_decode((const sp_u8 *)*text, &code);

	*text += length ? length : 1;
	if (length) {
		union sp_value value = { .number = code };

		sp_format(&out, code > 0xffff ? "\\U%08X" : "\\u%04X", &value);
		return (int)(out.at - to);
	}
	length = sp_escape_byte(to, byte);
	if (length)
		return length;
	length = byte == '"';
	to[length] = (char)byte;
	return length + 1;
}

/* A quoted string that is cut ends with "... and still fits the room. */
void sp_str_escape(char *to, const char *text, sp_long room, sp_bool quoted)
{
	struct sp_out out = text_out(to);
	char spelling[ESCAPE_MAX];
	sp_long left;

	if (room <= 0 || room > out.end - to)
		room = out.end - to;
	left = quoted ? room - 5 : room;
	sp_out_repeat(&out, '"', quoted);
	while (*text) {
		const char *next = text;
		int length = escape_next(spelling, &next);

		if (length > left)
			break;
		sp_out_bytes(&out, spelling, length);
		left -= length;
		text = next;
	}
	if (quoted)
		sp_out_bytes(&out, "\"...", *text ? 4 : 1);
	*out.at = '\0';
}

static sp_bool text_has(const char *text, char wanted)
{
	for (; *text; text++)
		if (*text == wanted)
			return 1;
	return 0;
}

void sp_str_token(struct sp_ctx *c, char *to, const char *text, const char *delimiters)
{
	struct sp_context *context = sp_context_of(c);
	char *at = context->next_token;

	if (*text) {
		at = context->tokens;
		sp_str_set(at, text);
		context->unfinished = 1;
	}
	while (at && *at && text_has(delimiters, *at))
		at++;
	while (at && *at && !text_has(delimiters, *at))
		*to++ = *at++;
	*to = '\0';
	context->next_token = at && *at ? at + 1 : at;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Strings. Every operation stops at the NUL, so its cost follows the text and not the capacity. */
#include "core/text.h"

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
	text_copy(to, sp_text_out(to).end, from);
}

void sp_str_append(char *to, const char *from)
{
	struct sp_out out = sp_text_out(to);

	/* By length, since a string may be appended to itself. */
	out.at += sp_str_length(to);
	sp_out_bytes(&out, from, sp_str_length(from));
	*out.at = '\0';
}

void sp_str_join(char *to, const char *const *parts, sp_u32 count)
{
	const char *end = sp_text_out(to).end;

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
	const char *end = sp_text_out(to).end;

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

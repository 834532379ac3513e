// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/format.h"

static sp_bool out_has_room(struct sp_out *out)
{
	if (out->at == out->end && out->flush)
		out->flush(out);
	return out->at != out->end;
}

void sp_out_pieces(struct sp_out *out, const char *bytes, sp_long count)
{
	while (count > 0 && out_has_room(out)) {
		sp_long piece = count < out->end - out->at ? count : out->end - out->at;

		__builtin_memcpy(out->at, bytes, piece);
		out->at += piece;
		bytes += piece;
		count -= piece;
	}
}

void sp_out_repeat(struct sp_out *out, char byte, sp_long count)
{
	for (; count > 0 && out_has_room(out); count--)
		*out->at++ = byte;
}

int sp_escape_byte(char *to, sp_u8 byte)
{
	to[0] = '\\';
	if (byte >= '\a' && byte <= '\r') {
		to[1] = "abtnvfr"[byte - '\a'];
		return 2;
	}
	if (byte == '\\') {
		to[1] = '\\';
		return 2;
	}
	if (byte >= ' ' && byte <= '~')
		return 0;
	to[1] = (char)('0' + (byte >> 6));
	to[2] = (char)('0' + (byte >> 3 & 7));
	to[3] = (char)('0' + (byte & 7));
	return 4;
}

static void pad_before(struct sp_out *out, const struct sp_conversion *conv, sp_long length)
{
	if (!(conv->flags & SP_FLAG_LEFT))
		sp_out_repeat(out, ' ', conv->width - length);
}

static void pad_after(struct sp_out *out, const struct sp_conversion *conv, sp_long length)
{
	if (conv->flags & SP_FLAG_LEFT)
		sp_out_repeat(out, ' ', conv->width - length);
}

static void format_padded(struct sp_out *out, const struct sp_conversion *conv, const char *bytes,
			  sp_long length)
{
	pad_before(out, conv, length);
	sp_out_bytes(out, bytes, length);
	pad_after(out, conv, length);
}

static int number_prefix(char *prefix, const struct sp_conversion *conv, sp_long value)
{
	sp_bool alternate = conv->flags & SP_FLAG_ALTERNATE;

	switch (conv->letter) {
	case 'd':
	case 'i':
		prefix[0] = (char)(value < 0 ? '-' : conv->flags & SP_FLAG_PLUS ? '+' : ' ');
		return value < 0 || conv->flags & (SP_FLAG_PLUS | SP_FLAG_SPACE);
	case 'u':
		return 0;
	case 'o':
		prefix[0] = '0';
		return alternate;
	default:
		prefix[0] = '0';
		prefix[1] = conv->letter == 'X' ? 'X' : 'x';
		return alternate || conv->letter == 'p' ? 2 : 0;
	}
}

/* Writes backwards from @end, and returns the start. */
static inline char *decimal_digits(char *end, sp_ulong value)
{
	do
		*--end = (char)('0' + value % 10);
	while (value /= 10);
	return end;
}

void sp_format_decimal(struct sp_out *out, sp_long value)
{
	char text[24], *end = text + sizeof(text);
	char *at = decimal_digits(end, value < 0 ? 0 - (sp_ulong)value : (sp_ulong)value);

	if (value < 0)
		*--at = '-';
	sp_out_bytes(out, at, end - at);
}

static void format_number(struct sp_out *out, const struct sp_conversion *conv, sp_long value)
{
	const char *symbols = conv->letter == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
	char digits[24], prefix[2], *end = digits + sizeof(digits), *at = end;
	int prefix_length = number_prefix(prefix, conv, value);
	sp_bool is_signed = conv->letter == 'd' || conv->letter == 'i';
	sp_ulong rest = is_signed && value < 0 ? 0 - (sp_ulong)value : (sp_ulong)value;
	sp_long zeros, length;

	if (is_signed || conv->letter == 'u') {
		at = decimal_digits(end, rest);
	} else {
		int bits = conv->letter == 'o' ? 3 : 4;

		do
			*--at = symbols[rest & ((1 << bits) - 1)];
		while (rest >>= bits);
	}

	zeros = conv->precision > end - at ? conv->precision - (end - at) : 0;
	length = prefix_length + zeros + (end - at);
	if ((conv->flags & (SP_FLAG_ZERO | SP_FLAG_LEFT)) == SP_FLAG_ZERO && conv->width > length) {
		zeros += conv->width - length;
		length = conv->width;
	}
	pad_before(out, conv, length);
	sp_out_bytes(out, prefix, prefix_length);
	sp_out_repeat(out, '0', zeros);
	sp_out_bytes(out, at, end - at);
	pad_after(out, conv, length);
}

static void format_string(struct sp_out *out, const struct sp_conversion *conv, const char *text)
{
	sp_long length = 0;

	while (length != conv->precision && text[length])
		length++;
	format_padded(out, conv, text, length);
}

static void format_character(struct sp_out *out, const struct sp_conversion *conv, sp_u8 byte)
{
	char text[4];
	int length = 0;

	if (conv->flags & SP_FLAG_ALTERNATE) {
		length = sp_escape_byte(text, byte);
		if (byte == '\'') {
			text[1] = '\'';
			length = 2;
		}
	}
	if (!length)
		text[length++] = (char)byte;
	format_padded(out, conv, text, length);
}

/* The size is the precision if there is one, or else the width. Bytes go in host order. */
static void format_binary(struct sp_out *out, const struct sp_conversion *conv, sp_long value)
{
	int size = conv->precision != SP_FIELD_NONE ? conv->precision : conv->width;
	sp_long padding;

	if (size != 1 && size != 2 && size != 4)
		size = 8;
	padding = conv->precision != SP_FIELD_NONE ? conv->width - size : 0;
	if (!(conv->flags & SP_FLAG_LEFT))
		sp_out_repeat(out, 0, padding);
	sp_out_bytes(out, (const char *)&value, size);
	if (conv->flags & SP_FLAG_LEFT)
		sp_out_repeat(out, 0, padding);
}

static void format_memory(struct sp_out *out, const struct sp_conversion *conv, sp_long address)
{
	sp_long size = conv->precision > 0 ? conv->precision : 0;
	sp_long length = conv->letter == 'M' ? size * 2 : size;
	sp_u8 piece[32];

	pad_before(out, conv, length);
	for (sp_long done = 0; done < size && out_has_room(out); done += sizeof(piece)) {
		sp_long count =
			size - done < (sp_long)sizeof(piece) ? size - done : (sp_long)sizeof(piece);

		if (!out->read(out, conv->flags & SP_FLAG_ALTERNATE, piece,
			       (sp_long)((sp_ulong)address + done), count))
			return;
		if (conv->letter == 'm') {
			sp_out_bytes(out, (const char *)piece, count);
			continue;
		}
		for (sp_long i = 0; i < count; i++) {
			sp_out_repeat(out, "0123456789abcdef"[piece[i] >> 4], 1);
			sp_out_repeat(out, "0123456789abcdef"[piece[i] & 15], 1);
		}
	}
	pad_after(out, conv, length);
}

/* A negative width or precision counts as 0. */
static int field_from_argument(sp_long value)
{
	return value < 0 ? 0 : value > SP_FIELD_MAX ? SP_FIELD_MAX : (int)value;
}

const union sp_value *sp_format_conversion(struct sp_out *out, struct sp_conversion conv,
					   const union sp_value *args)
{
	if (conv.width == SP_FIELD_ARGUMENT)
		conv.width = field_from_argument(args++->number);
	if (conv.precision == SP_FIELD_ARGUMENT)
		conv.precision = field_from_argument(args++->number);
	switch (conv.letter) {
	case '%':
		sp_out_bytes(out, "%", 1);
		return args;
	case 's':
		format_string(out, &conv, args->text);
		break;
	case 'c':
		format_character(out, &conv, (sp_u8)args->number);
		break;
	case 'b':
		format_binary(out, &conv, args->number);
		break;
	case 'm':
	case 'M':
		format_memory(out, &conv, args->number);
		break;
	default:
		format_number(out, &conv, args->number);
	}
	return args + 1;
}

void sp_format(struct sp_out *out, const char *format, const union sp_value *args)
{
	for (;;) {
		const char *text = format;
		struct sp_conversion conv;

		while (*format && *format != '%')
			format++;
		sp_out_bytes(out, text, format - text);
		if (!*format)
			return;
		if (format[1] == 'd') {
			sp_format_decimal(out, args++->number);
			format += 2;
		} else {
			format = sp_conversion_parse(format + 1, &conv);
			args = sp_format_conversion(out, conv, args);
		}
	}
}

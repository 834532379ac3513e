/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The grammar of one printf conversion. The compiler checks argument types
 * with it and the formatter prints with it, so the two cannot disagree.
 */
#ifndef SPILE_ABI_CONVERSION_H
#define SPILE_ABI_CONVERSION_H

#include "abi/types.h"

enum {
	SP_FLAG_ZERO = 1 << 0,
	SP_FLAG_PLUS = 1 << 1,
	SP_FLAG_SPACE = 1 << 2,
	SP_FLAG_LEFT = 1 << 3,
	SP_FLAG_ALTERNATE = 1 << 4,
};

enum {
	SP_FIELD_NONE = -1,
	SP_FIELD_ARGUMENT = -2, /* written '*' */
	SP_FIELD_MAX = 65536,	/* larger widths and precisions are cut to this */
};

struct sp_conversion {
	int flags, width, precision;
	char letter;
};

static inline int sp_conversion_field(const char **at)
{
	int value = 0;

	if (**at == '*') {
		++*at;
		return SP_FIELD_ARGUMENT;
	}
	if (**at < '0' || **at > '9')
		return SP_FIELD_NONE;
	for (; **at >= '0' && **at <= '9'; ++*at)
		if (value < SP_FIELD_MAX)
			value = value * 10 + (**at - '0');
	return value < SP_FIELD_MAX ? value : SP_FIELD_MAX;
}

/*
 * Reads the conversion that follows a '%' and returns the text after it. The
 * caller checks the letter. As in SystemTap, '0' pads only as the first flag.
 */
static inline const char *sp_conversion_parse(const char *at, struct sp_conversion *conv)
{
	conv->flags = 0;
	if (*at == '0') {
		conv->flags = SP_FLAG_ZERO;
		at++;
	}
	for (;; at++) {
		if (*at == '+')
			conv->flags |= SP_FLAG_PLUS;
		else if (*at == ' ')
			conv->flags |= SP_FLAG_SPACE;
		else if (*at == '-')
			conv->flags |= SP_FLAG_LEFT;
		else if (*at == '#')
			conv->flags |= SP_FLAG_ALTERNATE;
		else
			break;
	}
	conv->width = sp_conversion_field(&at);
	conv->precision = SP_FIELD_NONE;
	if (*at == '.') {
		at++;
		conv->precision = sp_conversion_field(&at);
		if (conv->precision == SP_FIELD_NONE)
			conv->precision = 0;
	}
	while (*at == 'l')
		at++;
	conv->letter = *at;
	return *at ? at + 1 : at;
}

/*
 * What a conversion's own argument is, as a letter of a print signature:
 * 'n' a number, 's' a string, 'k' or 'u' kernel or user memory whose length is
 * the argument before it, '%' nothing. Returns 0 for an unknown conversion.
 */
static inline char sp_conversion_argument(const struct sp_conversion *conv)
{
	switch (conv->letter) {
	case 'b':
	case 'c':
	case 'd':
	case 'i':
	case 'o':
	case 'p':
	case 'u':
	case 'x':
	case 'X':
		return 'n';
	case 's':
		return 's';
	case 'm':
	case 'M':
		return conv->flags & SP_FLAG_ALTERNATE ? 'u' : 'k';
	case '%':
		return '%';
	default:
		return 0;
	}
}

#endif

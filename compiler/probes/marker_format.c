// SPDX-License-Identifier: GPL-2.0-or-later
#include "probes/marker_format.h"

#include <string.h>

/* Reads from a '%'. Returns the text after the conversion, or null if it takes no usable argument. */
static const char *conversion_take(const char *at, struct marker_argument *argument)
{
	at += 1 + strspn(at + 1, "-+ #0123456789.");
	argument->size = 4;
	for (; *at && strchr("hlLqjzZt", *at); at++)
		argument->size = *at == 'h' ? argument->size / 2 : 8;
	argument->is_signed = *at == 'd' || *at == 'i';
	if (!*at || !strchr("diuoxXcps", *at) || !argument->size)
		return NULL;
	argument->size = *at == 's' ? 0 : *at == 'p' ? 8 : *at == 'c' ? 1 : argument->size;
	return at + 1;
}

/* LTTng's "#1u" before a conversion gives the size and sign that the value is traced with. */
static const char *size_take(const char *at, struct marker_argument *traced)
{
	const char *size = at + 1 + strspn(at + 1, "bln");

	if (!*size || !strchr("1248", *size) || !size[1] || !strchr("diuox", size[1]) ||
	    size[2] != '%')
		return at + 1;
	*traced = (struct marker_argument){ *size - '0', size[1] == 'd' || size[1] == 'i' };
	return size + 2;
}

struct marker_format marker_format_parse(const char *text)
{
	struct marker_format format = { 0 };
	struct marker_argument traced = { 0 }, argument;

	for (const char *at = text; (at = strpbrk(at, "#%"));) {
		if (*at == '#' || at[1] == '%') {
			at = *at == '#' ? size_take(at, &traced) : at + 2;
			continue;
		}
		at = conversion_take(at, &argument);
		format.is_cut = !at || format.arguments.count == MARKER_ARGUMENTS_MOST;
		if (format.is_cut)
			break;
		vec_push(&format.arguments,
			 traced.size && traced.size <= argument.size ? traced : argument);
		traced.size = 0;
	}
	return format;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "syntax/scan.h"

#include <errno.h>
#include <string.h>

#include "syntax/grammar.h"

static const char *scan_start(const struct scan *scan)
{
	return scan->source->text + scan->token.loc.offset;
}

const char *token_spelling(const struct token *token)
{
	return arena_strndup(token->loc.source->text + token->loc.offset, token->loc.length);
}

const struct problem *token_problem(const struct token *token)
{
	struct problem *problem = arena_copy(token->text, sizeof(*problem));

	problem->loc = token->loc;
	return problem;
}

int scan_bad(struct scan *scan, int length, const char *message, const char *hint)
{
	scan->token.loc.length = length;
	scan->token.text =
		(const char *)arena_new(struct problem, .message = message, .hint = hint);
	return TOKEN_BAD;
}

int scan_text(struct scan *scan, int kind, int skip)
{
	scan->token.text =
		arena_strndup(scan_start(scan) + skip, scan->token.loc.length - 2 * skip);
	return kind;
}

int scan_number(struct scan *scan)
{
	const char *text = token_spelling(&scan->token);
	int length = (int)scan->token.loc.length;
	char *end;

	errno = 0;
	scan->token.number = (gint64)g_ascii_strtoull(text, &end, 0);
	if (*end)
		return scan_bad(
			scan, length, arena_printf("'%.40s' is not a number", text),
			g_ascii_isdigit(*end) ?
				"a leading 0 means octal; leave it out for decimal" :
				"numbers are whole, as in 10, 0x1f or 017, and take no suffix");
	if (errno)
		return scan_bad(scan, length, "the number does not fit in 64 bits", NULL);
	return TOKEN_NUMBER;
}

int scan_argument(struct scan *scan, int kind)
{
	/* The count, $#, is position -1. */
	scan->token.number =
		scan_start(scan)[1] == '#' ?
			-1 :
			(gint64)MIN(g_ascii_strtoull(scan_start(scan) + 1, NULL, 10), G_MAXINT32);
	return kind;
}

/* As in C, but an unknown escape is just its letter. */
static char escape_take(const char **at)
{
	static const char letters[] = "abtnvfre", bytes[] = "\a\b\t\n\v\f\r\033";
	const char *letter = strchr(letters, **at);
	int value = 0;

	if (**at == 'x' && g_ascii_isxdigit((*at)[1])) {
		for (++*at; g_ascii_isxdigit(**at); ++*at)
			value = (value * 16 + g_ascii_xdigit_value(**at)) & 0xff;
		return (char)value;
	}
	if (**at >= '0' && **at <= '7') {
		for (int digits = 0; digits < 3 && **at >= '0' && **at <= '7'; digits++)
			value = value * 8 + (*(*at)++ - '0');
		return (char)value;
	}
	++*at;
	return (char)(letter && *letter ? bytes[letter - letters] : (*at)[-1]);
}

static bool unicode_take(const char **at, GString *text)
{
	int digits = **at == 'u' ? 4 : **at == 'U' ? 8 : 0;
	gunichar code = 0;

	for (int i = 1; i <= digits; i++) {
		if (!g_ascii_isxdigit((*at)[i]))
			return false;
		code = code * 16 + g_ascii_xdigit_value((*at)[i]);
	}
	if (!digits || !g_unichar_validate(code))
		return false;
	g_string_append_unichar(text, code);
	*at += digits + 1;
	return true;
}

int scan_string(struct scan *scan)
{
	const char *at = scan_start(scan) + 1, *end = at + scan->token.loc.length - 2;
	g_autoptr(GString) text = g_string_new(NULL);

	while (at < end) {
		if (*at++ != '\\')
			g_string_append_c(text, at[-1]);
		else if (*at == '\n')
			at++;
		else if (!unicode_take(&at, text))
			g_string_append_c(text, escape_take(&at));
	}
	scan->token.text = arena_strndup(text->str, text->len);
	scan->token.number = (gint64)text->len;
	return TOKEN_STRING;
}

/* Names the characters that word processors and web pages put in place of plain ones. */
int scan_stray(struct scan *scan)
{
	const char *at = scan_start(scan);
	int length = (int)scan->token.loc.length;
	gunichar code = g_utf8_get_char_validated(at, length);
	g_autofree char *converted = NULL;

	if ((gint32)code < 0) {
		converted = g_convert(at, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
		code = converted ? g_utf8_get_char(converted) : (guchar)*at;
	}
	if (code >= 0x2018 && code <= 0x201f)
		return scan_bad(scan, 1, "a curly quote cannot start or end a string",
				"retype it as a straight quote, \"");
	if (code > 0x7f && g_unichar_isspace(code))
		return scan_bad(
			scan, length,
			arena_printf(
				"a no-break or other special space (U+%04X) is not white space",
				code),
			"retype it as a plain space");
	if (code > 0x7f && g_unichar_iszerowidth(code))
		return scan_bad(scan, length,
				arena_printf("an invisible character (U+%04X) is in the way", code),
				"delete it");
	if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
		return scan_bad(scan, length, "a typographic dash is not a minus sign",
				"retype it as -");
	if (code == '\033')
		return scan_bad(scan, length, "a terminal's colour code is in the script",
				"copy the text again, without colours");
	if (code == '\'')
		return scan_bad(
			scan, 1, "single quotes do not make a string",
			"use double quotes; for a character's code, use stringat(\"a\", 0)");
	if (g_unichar_isprint(code) && code < 0x80)
		return scan_bad(scan, length, arena_printf("stray '%c'", (char)code), NULL);
	return scan_bad(scan, length, arena_printf("stray character U+%04X", code),
			"outside strings and comments a script is plain ASCII");
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The image has no ELF symbol table, so the kernel's own has to be found by
 * its shape. Each part starts on a multiple of 8:
 *
 *   offsets, base, count, names, markers, [by-name index], tokens, token index
 *
 * Since Linux 6.4 the offsets and the base come after the token index instead.
 */
#define _GNU_SOURCE
#include <string.h>

#include "target/survey.h"

enum { TOKENS = 256, NAMES_PER_MARKER = 256, COUNT_LEAST = 5000 };

struct table {
	struct span data;
	size_t tokens, after_index, count_at;
	guint32 count;
	const char *token[TOKENS];
};

static size_t aligned(size_t offset)
{
	return (offset + 7) & ~7UL;
}

static guint64 number_at(const struct table *table, size_t offset, size_t size)
{
	guint64 value = 0;

	if (offset <= table->data.size && size <= table->data.size - offset)
		memcpy(&value, table->data.bytes + offset, size);
	return value;
}

/* Every digit is in some name, so the digits stand for themselves, in a row. */
static bool tokens_find_at(struct table *table, size_t digits)
{
	const char *bytes = (const char *)table->data.bytes;
	size_t at = digits;

	for (int i = '0'; i < TOKENS && at < table->data.size; i++)
		at += strnlen(bytes + at, table->data.size - at) + 1;
	at = aligned(at);
	table->after_index = at + 2UL * TOKENS;
	if (table->after_index > table->data.size || number_at(table, at + 2UL * '0', 2) >= digits)
		return false;
	table->tokens = digits - number_at(table, at + 2UL * '0', 2);
	for (size_t i = 0, expected = 0; i < TOKENS; i++) {
		if (number_at(table, at + 2 * i, 2) != expected || table->tokens + expected >= at)
			return false;
		table->token[i] = bytes + table->tokens + expected;
		expected += strnlen(table->token[i], at - table->tokens - expected) + 1;
	}
	return true;
}

static bool tokens_find(struct table *table)
{
	static const char digits[] = { '0', 0, '1', 0, '2', 0, '3', 0, '4', 0,
				       '5', 0, '6', 0, '7', 0, '8', 0, '9', 0 };
	const guchar *start = table->data.bytes, *end = start + table->data.size;

	for (const guchar *at = start; (at = memmem(at, end - at, digits, sizeof(digits))); at++)
		if (tokens_find_at(table, at - start))
			return true;
	return false;
}

/* Reads the length of the name at @at, and moves to its tokens. */
static size_t name_length(const struct table *table, size_t *at)
{
	size_t length = table->data.bytes[(*at)++];

	return length & 0x80 ? (length & 0x7f) | (size_t)table->data.bytes[(*at)++] << 7 : length;
}

/* A count is the real one if that many names lead to markers that point back at them. */
static bool count_fits(const struct table *table)
{
	size_t names = table->count_at + 8, at = names, last_marked = 0;
	guint32 i;

	for (i = 0; i < table->count && at + 2 < table->tokens; i++) {
		size_t length;

		if (i % NAMES_PER_MARKER == 0)
			last_marked = at - names;
		length = name_length(table, &at);
		if (!length)
			return false;
		at += length;
	}
	return i == table->count && at <= table->tokens &&
	       number_at(table, aligned(at) + 4UL * ((table->count - 1) / NAMES_PER_MARKER), 4) ==
		       last_marked;
}

static bool count_find(struct table *table)
{
	for (table->count_at = table->tokens & ~7UL; table->count_at;) {
		guint64 count = number_at(table, table->count_at -= 8, 8);

		if (count < COUNT_LEAST || count > (table->tokens - table->count_at) / 2)
			continue;
		table->count = count;
		if (count_fits(table))
			return true;
	}
	return false;
}

static bool is_kernel_address(guint64 value)
{
	return value >> 48 == 0xffff && value % 4096 == 0;
}

bool kallsyms_read(const struct image *image, GArray *symbols)
{
	struct table table = { .data = image->flat.bytes ? image->flat :
							   image_section(image, ".rodata") };
	g_autoptr(GString) name = g_string_new(NULL);
	size_t offsets, offsets_size, at;
	bool per_cpu_absolute;
	guint64 base;

	if (!table.data.bytes || !tokens_find(&table) || !count_find(&table))
		return false;
	offsets_size = aligned(4UL * table.count);
	base = number_at(&table, table.count_at - 8, 8);
	offsets = table.count_at - 8 - offsets_size;
	if (!is_kernel_address(base)) {
		offsets = table.after_index;
		base = number_at(&table, offsets + offsets_size, 8);
	}
	if (!is_kernel_address(base))
		return false;
	/* Where per-CPU symbols are absolute, all the others count down from the base. */
	per_cpu_absolute = (gint32)number_at(&table, offsets + 4UL * (table.count - 1), 4) < 0;

	at = table.count_at + 8;
	for (guint32 i = 0; i < table.count; i++) {
		gint64 offset = (gint32)number_at(&table, offsets + 4UL * i, 4);
		struct raw_symbol symbol;

		g_string_truncate(name, 0);
		for (size_t length = name_length(&table, &at); length; length--)
			g_string_append(name, table.token[table.data.bytes[at++]]);
		if (name->len < 2 || (per_cpu_absolute && offset >= 0))
			continue;
		symbol = (struct raw_symbol){ arena_strdup(name->str + 1),
					      per_cpu_absolute ? base - 1 - offset : base + offset,
					      name->str[0] };
		g_array_append_val(symbols, symbol);
	}
	return true;
}

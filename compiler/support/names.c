// SPDX-License-Identifier: GPL-2.0-or-later
#include "support/names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_COMPARED_MAX = 64, NAMES_JOINED_MAX = 40 };

void *names_get(GHashTable *table, const char *name)
{
	return table ? g_hash_table_lookup(table, name) : NULL;
}

void names_put(GHashTable **table, const char *name, const void *value)
{
	if (!*table)
		*table = g_hash_table_new(g_str_hash, g_str_equal);
	g_hash_table_insert(*table, (char *)name, (void *)value);
}

/* Counts insertions, deletions, changes and swaps of neighbours. Case does not count. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
	int rows[3][NAME_COMPARED_MAX + 1] = { { 0 } };

	for (int i = 0; i <= a_length; i++) {
		int *row = rows[i % 3], *above = rows[(i + 2) % 3], *before = rows[(i + 1) % 3];

		row[0] = i;
		for (int j = 1; j <= b_length; j++) {
			if (!i) {
				row[j] = j;
				continue;
			}
			row[j] = MIN(MIN(above[j], row[j - 1]) + 1,
				     above[j - 1] + (g_ascii_tolower(a[i - 1]) !=
						     g_ascii_tolower(b[j - 1])));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				row[j] = MIN(row[j], before[j - 2] + 1);
		}
	}
	return rows[a_length % 3][b_length];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
	int wanted_length = (int)strlen(nearest->wanted), length = (int)strlen(name);
	int allowed = MIN(MAX(wanted_length, length) / 3, 4), distance;

	if (MAX(wanted_length, length) > NAME_COMPARED_MAX ||
	    abs(wanted_length - length) > allowed || !strcmp(name, nearest->wanted))
		return;
	distance = edit_distance(nearest->wanted, wanted_length, name, length);
	if (distance > allowed)
		return;
	/* Of two names as near, one of the same length is likelier: its letters were only swapped. */
	distance = 2 * distance + (length != wanted_length);
	if (!nearest->best || distance < nearest->distance ||
	    (distance == nearest->distance && strcmp(name, nearest->best) < 0)) {
		nearest->best = name;
		nearest->distance = distance;
	}
}

static void offer_key(gpointer name, gpointer value, gpointer nearest)
{
	nearest_offer(nearest, name);
}

void nearest_offer_keys(struct nearest *nearest, GHashTable *table)
{
	if (table)
		g_hash_table_foreach(table, offer_key, nearest);
}

const char *nearest_hint(const struct nearest *nearest, const char *otherwise)
{
	return nearest->best ? arena_printf("did you mean '%s'?", nearest->best) : otherwise;
}

const char *words_join(string_list words, const char *between)
{
	GString *text = g_string_new(NULL);

	for (int i = 0; i < words.count; i++)
		g_string_append_printf(text, "%s%s", i ? between : "", words.at[i]);
	return arena_finish(text);
}

const char *names_join(string_list names)
{
	int more = names.count - NAMES_JOINED_MAX;

	if (more <= 0)
		return words_join(names, ", ");
	names.count = NAMES_JOINED_MAX;
	return arena_printf("%s and %d more", words_join(names, ", "), more);
}

static int name_compare(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void names_sort(string_list *names)
{
	if (names->count)
		qsort(names->at, names->count, sizeof(*names->at), name_compare);
}

bool name_is_identifier(const char *name)
{
	if (!*name || g_ascii_isdigit(*name))
		return false;
	while (g_ascii_isalnum(*name) || *name == '_')
		name++;
	return !*name;
}

bool name_is_pattern(const char *name)
{
	return strpbrk(name, "*?[");
}

bool name_is_module_file(const char *name)
{
	return g_regex_match_simple("\\.ko(?![A-Za-z])[^/]*$", name, G_REGEX_RAW, 0);
}

bool path_matches(const char *pattern, const char *path)
{
	return path &&
	       (!fnmatch(pattern, path, 0) || !fnmatch(arena_printf("*/%s", pattern), path, 0));
}

const char *lines_seek(const char *low, const char *high, const char *prefix, size_t length)
{
	while (low < high) {
		const char *middle = low + (high - low) / 2;

		while (middle > low && middle[-1] != '\n')
			middle--;
		if (strncmp(middle, prefix, MIN(length, (size_t)(high - middle))) < 0)
			low = (const char *)memchr(middle, '\n', high - middle) + 1;
		else
			high = middle;
	}
	return low;
}

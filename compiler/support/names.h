/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Tables keyed by name, and the search for the name that was probably meant. */
#ifndef SPILE_SUPPORT_NAMES_H
#define SPILE_SUPPORT_NAMES_H

#include "support/arena.h"

/* A null table is empty. */
void *names_get(GHashTable *table, const char *name);
void names_put(GHashTable **table, const char *name, const void *value);

struct nearest {
	const char *wanted, *best;
	int distance;
};

void nearest_offer(struct nearest *nearest, const char *name);
void nearest_offer_keys(struct nearest *nearest, GHashTable *table);
/* "did you mean 'x'?" if a name is near enough, or else @otherwise. */
const char *nearest_hint(const struct nearest *nearest, const char *otherwise);

const char *words_join(string_list words, const char *between);
/* The names with commas between, cut short if there are very many. */
const char *names_join(string_list names);
void names_sort(string_list *names);
bool name_is_identifier(const char *name);
bool name_is_pattern(const char *name);
/* As a.ko and a.ko.xz are, and a.kotlin and a.ko.d/b are not. */
bool name_is_module_file(const char *name);
/* The pattern may leave out leading folders. A null path matches none. */
bool path_matches(const char *pattern, const char *path);

/* In sorted text that ends with a newline, the first line that does not sort before @prefix. */
const char *lines_seek(const char *low, const char *high, const char *prefix, size_t length);

#endif

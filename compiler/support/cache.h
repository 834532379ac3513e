/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cache. Anything in it may be deleted at any time, and is made again when next needed. */
#ifndef SPILE_SUPPORT_CACHE_H
#define SPILE_SUPPORT_CACHE_H

#include "support/arena.h"

struct cache_settings {
	bool disabled, poisoned;
};

void cache_configure(struct cache_settings settings);
/* Returns null after reporting a failure. */
const char *cache_folder(void);

/* Makes a short key out of everything that a result depends on. */
const char *cache_key(string_list inputs);

/*
 * Returns the folder of an entry, which @build fills if it is not there yet.
 * An entry appears whole or not at all, and concurrent runs build it once.
 */
const char *cache_entry(const char *kind, const char *key,
			bool (*build)(const char *folder, void *data), void *data);
/* Returns null, and builds nothing, if there is no such entry. */
const char *cache_find(const char *kind, const char *key);
/* For an entry whose files turn out not to be valid. */
void cache_report_damage(const char *folder);
/* Whether the path is in an entry, or in a temporary folder that this run made. */
bool cache_owns(const char *path);
/* Whether a file that an entry held is still there. This counts as a use of the entry. */
bool cache_has(const char *path);
bool cache_is_lasting(void);
/* Removes the least recently used entries until the rest fit the limit. */
void cache_clean(void);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The cache, and this run's temporary folder. Anything in the cache may be
 * deleted at any time, and is made again when next needed.
 */
#ifndef SPILE_SUPPORT_CACHE_H
#define SPILE_SUPPORT_CACHE_H

#include "support/arena.h"

struct cache_settings {
	const char *temporary; /* null for a new one */
	bool keep_temporary, disabled, poisoned;
};

void cache_configure(struct cache_settings settings);
/* These return null after reporting a failure. */
const char *temporary_folder(void);
const char *cache_folder(void);
/* A new, empty folder inside the temporary one, whose path make and its shell take as one word. */
const char *temporary_folder_for_make(const char *name);
void temporary_folder_finish(void);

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

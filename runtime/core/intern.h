/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Backtraces, interned. Each distinct list of addresses is made into text once,
 * in one arena that lasts as long as the script. An array that gets such a text
 * as a key finds its hash ready, compares it by address and stores no copy.
 */
#ifndef SPILE_CORE_INTERN_H
#define SPILE_CORE_INTERN_H

#include "core/platform.h"

extern char *sp_intern_start;
extern sp_ulong sp_intern_size;

static inline sp_bool sp_is_interned(const char *text)
{
	return (sp_ulong)text - (sp_ulong)sp_intern_start < sp_intern_size;
}

#define SP_HASH_FACTOR 0x9e3779b97f4a7c15ULL

static inline sp_ulong sp_text_hash(const char *text)
{
	sp_ulong hash = 0;

	for (; *text; text++)
		hash = (hash ^ (sp_u8)*text) * SP_HASH_FACTOR;
	return hash;
}

static inline sp_ulong sp_key_hash(const char *text)
{
	return sp_is_interned(text) ? ((const sp_ulong *)text)[-1] : sp_text_hash(text);
}

sp_bool sp_intern_init(void);
void sp_intern_exit(void);
/* Once the arena is full, the text is made in @spare each time. */
const char *sp_intern(char *spare, const sp_ulong *addresses, sp_u32 count);

#endif

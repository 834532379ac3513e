// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/intern.h"

#include "core/text.h"

enum { BUCKET_BITS = 14 };

struct entry {
	struct entry *next;
	sp_ulong count;
	sp_ulong addresses[]; /* then the text's hash, then the text */
};

char *sp_intern_start;
sp_ulong sp_intern_size;

static struct entry **buckets;
static sp_ulong used;
static int lock;

sp_bool sp_intern_init(void)
{
	if (!sp_script.unwinds)
		return 1;
	used = sizeof(*buckets) << BUCKET_BITS;
	sp_intern_start = sp_os_alloc(used + sp_script.limits.stacks_kib * 1024);
	sp_intern_size = sp_intern_start ? used + sp_script.limits.stacks_kib * 1024 : 0;
	buckets = (struct entry **)sp_intern_start;
	return sp_intern_start != SP_NULL;
}

void sp_intern_exit(void)
{
	sp_os_free(sp_intern_start);
	sp_intern_start = SP_NULL;
	sp_intern_size = 0;
}

static char *entry_text(struct entry *entry)
{
	return (char *)(entry->addresses + entry->count + 1);
}

static const char *bucket_find(struct entry **bucket, const sp_ulong *addresses, sp_u32 count)
{
	/* Pairs with the store in bucket_add(). */
	for (struct entry *entry = __atomic_load_n(bucket, __ATOMIC_ACQUIRE); entry;
	     entry = entry->next) {
		sp_u32 same = 0;

		while (entry->count == count && same < count &&
		       entry->addresses[same] == addresses[same])
			same++;
		if (entry->count == count && same == count)
			return entry_text(entry);
	}
	return SP_NULL;
}

static const char *bucket_add(struct entry **bucket, const sp_ulong *addresses, sp_u32 count,
			      const char *text)
{
	sp_ulong length = sp_str_length(text) + 1;
	sp_ulong size =
		sizeof(struct entry) + (count + 1) * sizeof(*addresses) + SP_RECORD_ALIGN(length);
	struct entry *entry = (struct entry *)(sp_intern_start + used);

	if (size > sp_intern_size - used)
		return text;
	used += size;
	entry->next = *bucket;
	entry->count = count;
	__builtin_memcpy(entry->addresses, addresses, count * sizeof(*addresses));
	entry->addresses[count] = sp_text_hash(text);
	__builtin_memcpy(entry_text(entry), text, length);
	__atomic_store_n(bucket, entry, __ATOMIC_RELEASE);
	return entry_text(entry);
}

/* A string too short for all the addresses ends after a whole one. */
static void text_make(char *to, const sp_ulong *addresses, sp_u32 count)
{
	struct sp_out out = sp_text_out(to);

	for (sp_u32 i = 0; i < count; i++) {
		int digits = 16 - __builtin_clzll(addresses[i] | 1) / 4;

		if (out.end - out.at < digits + 3)
			break;
		sp_format(&out, "%p ", &(union sp_value){ .number = (sp_long)addresses[i] });
	}
	*out.at = '\0';
}

const char *sp_intern(char *spare, const sp_ulong *addresses, sp_u32 count)
{
	struct entry **bucket;
	struct sp_mask mask;
	sp_ulong hash = 0;
	const char *text;

	for (sp_u32 i = 0; i < count; i++)
		hash = (hash ^ addresses[i]) * SP_HASH_FACTOR;
	bucket = &buckets[hash >> (64 - BUCKET_BITS)];
	text = bucket_find(bucket, addresses, count);
	if (text)
		return text;
	text_make(spare, addresses, count);
	mask = sp_spin_lock_masking(&lock);
	text = bucket_find(bucket, addresses, count);
	if (!text)
		text = bucket_add(bucket, addresses, count, spare);
	sp_spin_unlock_masking(&lock, mask);
	return text;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/heap.h"
#include "core/context.h"

enum { CHUNK_MIN = 32 * 1024, SMALL_STEP = 16, SMALL_MAX = 128, SMALL_CLASSES = 8 };

static struct {
	int lock;
	struct sp_chunk *free;
	sp_ulong free_count, total;
	sp_ulong chunk_size, reserve, cap; /* the last two in chunks */
} heap;

/* Without these, AddressSanitizer would take a whole chunk for one living object. */
#if defined(__SANITIZE_ADDRESS__) && !defined(__KERNEL__)
#include <sanitizer/asan_interface.h>
#define memory_retire ASAN_POISON_MEMORY_REGION
#define memory_revive ASAN_UNPOISON_MEMORY_REGION
#else
#define memory_retire(start, size) ((void)0)
#define memory_revive(start, size) ((void)0)
#endif

/* Counts change under the lock, and are also read without it. */
static void count_add(sp_ulong *count, sp_long amount)
{
	__atomic_store_n(count, *count + amount, __ATOMIC_RELAXED);
}

/* The more that is in use, the more is kept ready: a busy array tends to stay busy. */
static sp_ulong heap_target(void)
{
	return heap.reserve + (heap.total - heap.free_count) / 4;
}

static sp_bool heap_add_chunk(void)
{
	struct sp_mask mask = sp_spin_lock_masking(&heap.lock);
	sp_bool wanted = heap.free_count < heap_target() && heap.total < heap.cap;
	struct sp_chunk *chunk;

	if (wanted)
		count_add(&heap.total, 1);
	sp_spin_unlock_masking(&heap.lock, mask);
	if (!wanted)
		return 0;

	chunk = sp_os_alloc(heap.chunk_size);
	if (chunk) {
		sp_heap_give(chunk, SP_NULL);
		return 1;
	}
	mask = sp_spin_lock_masking(&heap.lock);
	count_add(&heap.total, -1);
	sp_spin_unlock_masking(&heap.lock, mask);
	return 0;
}

void sp_heap_refill(void)
{
	while (heap_add_chunk())
		sp_os_yield();
}

sp_bool sp_heap_init(sp_ulong largest, sp_ulong reserve, sp_ulong cap)
{
	heap.chunk_size = CHUNK_MIN;
	while (sp_heap_chunk_bytes() < sp_block_size(largest))
		heap.chunk_size *= 2;
	heap.cap = cap / heap.chunk_size;
	heap.reserve = (reserve + heap.chunk_size - 1) / heap.chunk_size;
	sp_heap_refill();
	return heap.total >= heap.reserve || heap.total == heap.cap;
}

void sp_heap_exit(void)
{
	while (heap.free) {
		struct sp_chunk *chunk = heap.free;

		heap.free = chunk->next;
		sp_os_free(chunk);
		sp_os_yield();
	}
	heap.free_count = 0;
	heap.total = 0;
}

sp_ulong sp_heap_chunk_bytes(void)
{
	return heap.chunk_size - sizeof(struct sp_chunk);
}

sp_bool sp_heap_at_cap(void)
{
	return __atomic_load_n(&heap.total, __ATOMIC_RELAXED) >= heap.cap;
}

sp_ulong sp_heap_cap(void)
{
	return heap.cap * heap.chunk_size;
}

/* Enough for one insertion: a node, its value, a segment and a directory. */
enum { CHUNKS_PER_INSERT = 4 };

void sp_heap_prepare(struct sp_ctx *c)
{
	if (c && __atomic_load_n(&heap.free_count, __ATOMIC_RELAXED) < CHUNKS_PER_INSERT &&
	    sp_ctx_may_sleep(c))
		sp_heap_refill();
}

struct sp_chunk *sp_heap_take(struct sp_ctx *c)
{
	struct sp_chunk *chunk;
	struct sp_mask mask;
	sp_bool low;

	sp_heap_prepare(c);
	mask = sp_spin_lock_masking(&heap.lock);
	chunk = heap.free;
	if (chunk) {
		heap.free = chunk->next;
		count_add(&heap.free_count, -1);
		memory_revive(chunk->bytes, sp_heap_chunk_bytes());
	}
	low = heap.free_count < heap_target() - heap_target() / 4 && heap.total < heap.cap;
	sp_spin_unlock(&heap.lock);
	if (low)
		sp_os_wake_grower();
	sp_os_unmask(mask);
	return chunk;
}

void sp_heap_give(struct sp_chunk *first, const struct sp_chunk *stop)
{
	struct sp_chunk *last = first;
	struct sp_mask mask;
	sp_long count = 1;

	if (first == stop)
		return;
	for (; last->next != stop; count++)
		last = last->next;
	for (struct sp_chunk *chunk = first; chunk != stop; chunk = chunk->next)
		memory_retire(chunk->bytes, sp_heap_chunk_bytes());
	mask = sp_spin_lock_masking(&heap.lock);
	last->next = heap.free;
	heap.free = first;
	count_add(&heap.free_count, count);
	sp_spin_unlock_masking(&heap.lock, mask);
}

/* Classes go up by 16 bytes at first, and then by four steps to each doubling. */
static sp_u32 block_class(sp_ulong *size)
{
	int shift;

	if (*size <= SMALL_MAX) {
		*size = (*size + SMALL_STEP - 1) & ~(sp_ulong)(SMALL_STEP - 1);
		return *size / SMALL_STEP - 1;
	}
	shift = 61 - __builtin_clzll(*size - 1);
	*size = (((*size - 1) >> shift) + 1) << shift;
	return SMALL_CLASSES + (shift - 5) * 4 + (*size >> shift) - 5;
}

sp_ulong sp_block_size(sp_ulong size)
{
	block_class(&size);
	return size;
}

void *sp_block_alloc(struct sp_ctx *c, struct sp_table *table, sp_ulong size)
{
	void **free = &table->free[block_class(&size)];
	void *block = *free;

	if (block) {
		memory_revive(block, size);
		*free = *(void **)block;
		return block;
	}
	if ((sp_ulong)(table->spare_end - table->spare) < size) {
		struct sp_chunk *chunk = sp_heap_take(c);

		if (!chunk)
			return SP_NULL;
		chunk->next = table->chunks;
		table->chunks = chunk;
		table->spare = chunk->bytes;
		table->spare_end = chunk->bytes + sp_heap_chunk_bytes();
		memory_retire(chunk->bytes, sp_heap_chunk_bytes());
	}
	block = table->spare;
	memory_revive(block, size);
	table->spare += size;
	return block;
}

void sp_block_free(struct sp_table *table, void *block, sp_ulong size)
{
	void **free = &table->free[block_class(&size)];

	*(void **)block = *free;
	*free = block;
	memory_retire(block, size);
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/resources.h"
#include "core/context.h"
#include "core/heap.h"
#include "core/intern.h"
#include "core/session.h"
#include "core/shard.h"
#include "core/stripe.h"
#include "core/table.h"

#define MIB (1024ULL * 1024)

#define RING_SIZE_MAX (16 * MIB)
#define RING_SIZE_MIN (MIB / 2)
#define RINGS_SHARE 64 /* by default all rings take at most this fraction of memory */
#define HEAP_CAP_MAX (1024 * MIB)
#define HEAP_SHARE 4
#define HEAP_RESERVE (4 * MIB)
#define TABLE_RESERVE (32 * 1024ULL)
#define STRING_GUESS 32 /* bytes, when setting memory aside for a declared size */

static char *rings;
static sp_ulong rings_size;

void *sp_session_rings(sp_ulong *size)
{
	*size = rings_size;
	return rings;
}

static sp_bool rings_alloc(sp_ulong size)
{
	if (!size) {
		size = RING_SIZE_MAX;
		while (size > RING_SIZE_MIN &&
		       size * sp_context_count > sp_os_memory() / RINGS_SHARE)
			size /= 2;
	}
	if (size < SP_RING_HEADER_SIZE || size > 4096 * MIB || size & (size - 1))
		return 0;
	rings_size = (SP_RING_HEADER_SIZE + size) * sp_context_count;
	rings = rings_size < sp_os_memory() / 2 ? sp_os_alloc_rings(rings_size) : SP_NULL;
	for (sp_u32 i = 0; rings && i < sp_context_count; i++) {
		struct sp_ring *ring = &sp_contexts[i]->ring;

		ring->header = (struct sp_ring_header *)(rings + (SP_RING_HEADER_SIZE + size) * i);
		ring->data = (char *)ring->header + SP_RING_HEADER_SIZE;
		ring->size = size;
	}
	return rings != SP_NULL;
}

static sp_ulong node_size(const struct sp_global *g, sp_ulong string_size)
{
	sp_ulong size = sizeof(struct sp_node) + g->keys * sizeof(union sp_value) + sp_cell_size(g);

	for (sp_u32 i = 0; i < g->keys; i++)
		size += (g->string_keys >> i & 1) * string_size;
	return size;
}

static sp_u32 tables_in_use(const struct sp_global *g)
{
	if (g->storage == SP_STORAGE_PER_THREAD)
		return sp_stripes.count;
	return g->storage == SP_STORAGE_SHARDED || g->storage == SP_STORAGE_PER_CPU ?
		       sp_context_count :
		       1;
}

static sp_bool heap_alloc(void)
{
	sp_ulong largest = sp_script.limits.string_size, reserve = 0;
	sp_ulong cap = (sp_ulong)sp_script.limits.memory_kib * 1024;

	if (!cap)
		cap = sp_os_memory() / HEAP_SHARE < HEAP_CAP_MAX ? sp_os_memory() / HEAP_SHARE :
								   HEAP_CAP_MAX;
	for (sp_u32 i = 0; i < sp_script.global_count; i++) {
		const struct sp_global *g = sp_script.globals[i];
		sp_ulong copies = g->storage == SP_STORAGE_SHARDED ? 3 : 1;

		if (!g->keys)
			continue;
		if (node_size(g, sp_script.limits.string_size) > largest)
			largest = node_size(g, sp_script.limits.string_size);
		reserve += TABLE_RESERVE * tables_in_use(g);
		reserve += g->size * copies * (node_size(g, STRING_GUESS) + STRING_GUESS);
	}
	return sp_heap_init(largest, reserve ? reserve + HEAP_RESERVE : 0, cap);
}

static sp_bool contexts_alloc(void)
{
	sp_u32 cpus = sp_os_cpus();
	struct sp_context **contexts = sp_os_alloc((cpus + 1) * sizeof(struct sp_context *));

	if (!contexts)
		return 0;
	for (sp_u32 i = 0; i <= cpus; i++) {
		contexts[i] = sp_context_new(i < cpus ? (sp_long)i : -1);
		if (contexts[i])
			continue;
		while (i--)
			sp_os_free(contexts[i]);
		sp_os_free(contexts);
		return 0;
	}
	sp_contexts = contexts;
	sp_context_count = cpus + 1;
	return 1;
}

sp_bool sp_resources_alloc(sp_ulong ring_size)
{
	if (!contexts_alloc())
		return 0;
	for (sp_u32 i = 0; i < sp_script.global_count; i++)
		sp_shards_init(sp_script.globals[i]);
	if (rings_alloc(ring_size) && sp_stripes_alloc() && heap_alloc() && sp_intern_init())
		return 1;
	sp_resources_free();
	return 0;
}

void sp_resources_free(void)
{
	struct sp_context **contexts = sp_contexts;
	sp_u32 count = sp_context_count;

	if (!contexts)
		return;
	for (sp_u32 i = 0; i < sp_script.global_count; i++) {
		const struct sp_global *g = sp_script.globals[i];
		struct sp_array *array = g->master;

		if (!g->keys)
			continue;
		sp_shards_free(g);
		sp_table_clear(&array->table);
		sp_table_clear(&array->claims);
	}
	sp_stripes_free();
	sp_heap_exit();
	sp_intern_exit();
	if (rings)
		sp_os_free_rings(rings);
	rings = SP_NULL;
	sp_contexts = SP_NULL;
	sp_context_count = 0;
	while (count--)
		sp_os_free(contexts[count]);
	sp_os_free(contexts);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A format, a NUL, and the bytes of two rings, which arrive in uneven pieces. The rings are
 * merged, and each record is rendered from a copy of just its size.
 */
#include "fuzz.h"
#include "runner/code_files.h"
#include "runner/merge.h"
#include "runner/render.h"

enum { PIECE = 23 };

/* Records name files, and none of those is to be opened. */
GHashTable *code_files_new(void)
{
	return g_hash_table_new(NULL, NULL);
}

struct code_file *code_file_get(GHashTable *files, const char *path, const char *build_id)
{
	return NULL;
}

bool code_file_place(const struct code_file *file, sp_ulong offset, sp_ulong *place)
{
	g_assert_not_reached();
}

void code_file_symbol(struct code_file *file, sp_ulong place, struct level_name *name)
{
	g_assert_not_reached();
}

void code_file_source(struct code_file *file, sp_ulong place, struct level_name *name)
{
	g_assert_not_reached();
}

static void record_render(void *renderer, sp_u32 ring, const struct sp_record *record)
{
	g_autofree struct sp_record *copy = g_memdup2(record, record->size);
	g_autoptr(GString) text = g_string_new(NULL);

	if (record_is_message(copy))
		render_message(renderer, copy);
	else
		render_output(renderer, copy, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	g_autofree char *format = fuzz_text(&bytes, &size);
	g_autoptr(GPtrArray) texts = g_ptr_array_new();
	struct metadata meta = { .formats = texts, .places = texts };
	struct renderer renderer;
	struct merge merge;

	g_ptr_array_add(texts, format);
	renderer_init(&renderer, &meta);
	merge_init(&merge);
	merge_add(&merge, 2, (const char *)bytes, size);
	for (size_t at = 0; at < size; at += PIECE) {
		merge_add(&merge, 0, (const char *)bytes + at, MIN(size - at, PIECE));
		merge_flush(&merge, at, 0, record_render, &renderer);
	}
	merge_flush(&merge, G_MAXUINT64, G_MAXUINT64, record_render, &renderer);
	merge_clear(&merge);
	renderer_clear(&renderer);
	return 0;
}

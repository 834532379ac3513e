// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A format, a NUL, and the bytes of two rings, which arrive in uneven pieces. The rings are
 * merged, and each record is rendered from a copy of just its size. Then each view gets them.
 */
#include "fuzz.h"
#include "runner/code_files.h"
#include "runner/merge.h"
#include "runner/views.h"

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

static void line_check(void *unused, sp_u32 ring, const char *line)
{
	g_assert(g_utf8_validate(line, -1, NULL) && strchr(line, '\n') == line + strlen(line) - 1);
}

static GPtrArray *table_of(const char *const *rows)
{
	GPtrArray *table = g_ptr_array_new();

	while (*rows)
		g_ptr_array_add(table, (void *)*rows++);
	return table;
}

static void views_feed(struct renderer *renderer, enum output_format format, const uint8_t *bytes,
		       size_t size)
{
	struct run_options options = { .format = format, .remote_id = -1 };
	struct views *views;
	struct merge merge;

	merge_init(&merge);
	views_open(&views, &options, renderer->meta,
		   (struct views_owner){ renderer, line_check, record_render, renderer,
					 &merge.damaged });
	merge_add(&merge, 0, (const char *)bytes, size);
	merge_flush(&merge, G_MAXUINT64, G_MAXUINT64, views_visit, views);
	views_end_file(views, true);
	views_close(views);
	merge_clear(&merge);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	g_autofree char *format = fuzz_text(&bytes, &size);
	g_autoptr(GPtrArray) texts = g_ptr_array_new();
	g_autoptr(GPtrArray) sites =
		table_of((const char *[]){ "f", "f.return", "end", "g", NULL });
	g_autoptr(GPtrArray) globals = table_of((const char *[]){ "", "n0a", "h1b", "s2c", NULL });
	struct metadata meta = { .formats = texts,
				 .places = texts,
				 .site_points = sites,
				 .site_names = sites,
				 .site_lists = globals,
				 .metrics = globals };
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
	views_feed(&renderer, FORMAT_JSON, bytes, size);
	views_feed(&renderer, FORMAT_TRACE, bytes, size);
	renderer_clear(&renderer);
	return 0;
}

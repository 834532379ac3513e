// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/bulk.h"

#include <string.h>

#include "runner/cut.h"
#include "runner/message.h"

#define PIECE_MARK "\xf0\x9f\xa9\xba"

struct piece {
	char mark[4];
	guint32 sequence, length;
};

struct cpu_file {
	struct output output;
	GString *pending;
};

struct bulk {
	const struct run_options *options;
	GPtrArray *files;
	guint32 sequence;
};

struct bulk *bulk_new(const struct run_options *options)
{
	struct bulk *bulk = g_new0(struct bulk, 1);

	bulk->options = options;
	bulk->files = g_ptr_array_new_with_free_func(g_free);
	return bulk;
}

static struct cpu_file *bulk_file(struct bulk *bulk, guint cpu)
{
	const struct run_options *options = bulk->options;

	while (bulk->files->len <= cpu) {
		struct cpu_file *file = g_new0(struct cpu_file, 1);
		bool spelled_out = !options->output || options->daemon || options->file_size_mib;
		g_autofree char *name =
			g_strdup_printf("%s_%s%u", options->output ? options->output : "stpd",
					spelled_out ? "cpu" : "", bulk->files->len);

		output_open(&file->output, options, name);
		file->pending = g_string_new(NULL);
		g_ptr_array_add(bulk->files, file);
	}
	return bulk->files->pdata[cpu];
}

static bool file_flush(struct cpu_file *file)
{
	bool good = output_write(&file->output, file->pending->str, file->pending->len);

	g_string_truncate(file->pending, 0);
	return good;
}

bool bulk_write(struct bulk *bulk, guint cpu, const GString *text)
{
	struct piece piece = { PIECE_MARK, ++bulk->sequence, text->len };
	struct cpu_file *file = bulk_file(bulk, cpu);

	if (output_would_overflow(&file->output, file->pending->len + sizeof(piece) + text->len))
		file_flush(file);
	g_string_append_len(file->pending, (const char *)&piece, sizeof(piece));
	g_string_append_len(file->pending, text->str, (gssize)text->len);
	output_note_print(&file->output, file->pending->len);
	return !file->output.broken;
}

bool bulk_flush(struct bulk *bulk)
{
	bool good = true;

	for (guint i = 0; i < bulk->files->len; i++)
		good &= file_flush(bulk->files->pdata[i]);
	return good;
}

void bulk_next_file(struct bulk *bulk)
{
	for (guint i = 0; i < bulk->files->len; i++)
		output_next_file(&bulk_file(bulk, i)->output);
}

bool bulk_close(struct bulk *bulk)
{
	bool good = true;

	for (guint i = 0; i < bulk->files->len; i++) {
		good &= output_close(&bulk_file(bulk, i)->output);
		g_string_free(bulk_file(bulk, i)->pending, TRUE);
	}
	g_ptr_array_unref(bulk->files);
	g_free(bulk);
	return good;
}

struct found {
	guint32 sequence, length;
	const char *text;
};

static bool pieces_find(GArray *pieces, const char *path, GMappedFile *file)
{
	const char *bytes = g_mapped_file_get_contents(file);
	size_t size = g_mapped_file_get_length(file);

	for (size_t at = 0; at < size;) {
		struct piece piece = { "", 0, 0 };
		struct found found;

		if (size - at >= sizeof(piece))
			memcpy(&piece, bytes + at, sizeof(piece));
		if (memcmp(piece.mark, PIECE_MARK, sizeof(piece.mark)) != 0 ||
		    piece.length > size - at - sizeof(piece)) {
			message_error("%s is cut short, or is not bulk output, from byte %zu on",
				      path, at);
			return false;
		}
		found = (struct found){ piece.sequence, piece.length, bytes + at + sizeof(piece) };
		g_array_append_val(pieces, found);
		at += sizeof(piece) + piece.length;
	}
	return true;
}

/* By difference, since sequence numbers wrap around. */
static int found_compare(gconstpointer a, gconstpointer b)
{
	return (gint32)(((const struct found *)a)->sequence - ((const struct found *)b)->sequence);
}

bool bulk_merge(const struct run_options *options)
{
	g_autoptr(GPtrArray) files =
		g_ptr_array_new_with_free_func((GDestroyNotify)g_mapped_file_unref);
	g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(struct found));
	g_autoptr(GString) text = g_string_new(NULL);
	struct cpu_file to = { .pending = text };
	bool good = true;

	for (char **path = options->settings; *path; path++) {
		g_autoptr(GError) error = NULL;
		GMappedFile *file = g_mapped_file_new(*path, FALSE, &error);

		if (!file) {
			message_error("%s", error->message);
			return false;
		}
		g_ptr_array_add(files, file);
		good &= pieces_find(pieces, *path, file);
	}
	g_array_sort(pieces, found_compare);
	if (!output_open(&to.output, options, options->output))
		return false;
	for (guint i = 0; i < pieces->len; i++) {
		const struct found *found = &g_array_index(pieces, struct found, i);

		g_string_append_len(text, found->text, found->length);
		if (text->len > 65536)
			file_flush(&to);
	}
	file_flush(&to);
	if (cut_file_was_read()) {
		message_error(
			"a file was truncated while it was read, so the output has zeros in it");
		good = false;
	}
	return output_close(&to.output) && good;
}

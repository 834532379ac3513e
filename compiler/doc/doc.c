// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Each file is parsed into a page (page.c), with the comments that lie between
 * its tokens (outline.c, comment.c). The pages are then laid out (layout.c)
 * once for each format. No kernel is consulted, so the result is the same anywhere.
 */
#include "config.h"

#include "doc/doc.h"

#include <errno.h>
#include <string.h>

#include "doc/format.h"
#include "sema/library.h"
#include "support/files.h"

static const char *config_unset(const char *name)
{
	return "";
}

/* It matters only inside declarations, since both sides of a conditional around them are read. */
static const struct environment environment = {
	.release = "9999.0",
	.architecture = "x86_64",
	.runtime = "kernel",
	.language_version = LANGUAGE_VERSION,
	.guru = true,
	.config = config_unset,
	.library_macro = library_macro,
};

static void file_add(page_list *pages, const char *path, const char *file)
{
	struct source *source =
		g_str_has_suffix(path, ".calls") ? library_calls(path) : source_read(path, false);
	struct page *page = source ? page_read(source, file, &environment) : NULL;

	if (!page || !page->items.count)
		return;
	vec_each(other, *pages) {
		if (strcmp(other->name, page->name) != 0)
			continue;
		diag_error(LOC_NONE, "%s and %s would both be the page '%s'", other->file, file,
			   page->name);
		diag_hint("rename one of them");
	}
	vec_push(pages, page);
}

/* Folders for other processors and kernels count too. tools/ holds scripts. */
static void folder_add(page_list *pages, const char *folder, const char *prefix)
{
	string_list paths = folder_list(folder);

	vec_each(path, paths) {
		const char *name = strrchr(path, '/') + 1,
			   *file = arena_printf("%s%s", prefix, name);

		if (*name == '.' || !strcmp(name, "tools"))
			continue;
		if (g_str_has_suffix(name, ".stp") || g_str_has_suffix(name, ".stpm") ||
		    g_str_has_suffix(name, ".calls"))
			file_add(pages, path, file);
		else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
			folder_add(pages, path, arena_printf("%s/", file));
	}
}

static bool text_write(const char *folder, const char *name, const char *text)
{
	return file_write(path_join(folder, name), text, strlen(text));
}

static bool pages_write(page_list pages, const struct format *format, const char *output)
{
	const char *folder = path_join(output, format->folder);

	if (g_mkdir_with_parents(folder, 0777)) {
		diag_error(LOC_NONE, "cannot make the folder %s: %s", folder, g_strerror(errno));
		return false;
	}
	vec_each(page, pages)
		if (!text_write(folder, format->file_name(page), page_text(page, format)))
			return false;
	return text_write(folder, format->file_name(&index_page), index_text(pages, format));
}

bool doc_write(const char *path, string_list library, const char *output)
{
	string_list searched = { 0 };
	page_list pages = { 0 };

	vec_push(&searched, path);
	vec_each(each, library)
		vec_push(&searched, each);
	library_open(searched, NULL, &environment);
	if (g_file_test(path, G_FILE_TEST_IS_DIR))
		folder_add(&pages, path, "");
	else
		file_add(&pages, path, arena_take(g_path_get_basename(path)));
	if (!pages.count && !diag_error_count()) {
		diag_error(LOC_NONE, "%s has nothing to document", path);
		diag_hint("--doc takes a folder of .stp and .stpm files that declare public names");
	}
	pages_link(pages);
	return diag_flush() && pages_write(pages, &markdown_format, output) &&
	       pages_write(pages, &man_format, output);
}

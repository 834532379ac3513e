// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "target/index.h"

#include <bpf/btf.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "support/cache.h"
#include "support/files.h"
#include "support/names.h"
#include "target/kernel.h"
#include "target/survey.h"

/* Part of the cache key: raise it when the files change. */
#define INDEX_VERSION "1"

static const char *folder;

static bool index_build(const char *draft, void *unused)
{
	const struct kernel *kernel = kernel_get();
	const char *trouble = kernel->image ? survey_image(kernel->image, draft) :
					      "no image of it can be read in /boot";

	if (trouble && kernel->running)
		trouble = survey_running(draft);
	if (!trouble)
		return true;
	diag_error(LOC_NONE, "cannot read the types and symbols of Linux %s: %s", kernel->release,
		   trouble);
	if (!kernel->image)
		diag_hint(
			"install the package linux-image-%s, or choose another kernel with -r or --vm",
			kernel->release);
	return false;
}

const char *index_folder(void)
{
	static bool tried;
	const struct kernel *kernel = kernel_get();
	const char *identity;
	string_list inputs = { 0 };

	if (tried)
		return folder;
	tried = true;
	identity = kernel->image ? file_stamp(kernel->image) : file_read("/proc/version", NULL);
	vec_push(&inputs, INDEX_VERSION);
	vec_push(&inputs, kernel->release);
	vec_push(&inputs, identity ? identity : "");
	folder = cache_entry("kernel", cache_key(inputs), index_build, NULL);
	return folder;
}

bool index_was_used(void)
{
	return folder;
}

static char *index_read(const char *name)
{
	char *text = index_folder() ? file_read(path_join(folder, name), NULL) : NULL;

	return text ? text : arena_strdup("");
}

const char *index_build_id(void)
{
	return index_read(INDEX_BUILD_ID);
}

static void report_damage(void)
{
	diag_error(LOC_NONE, "the cached index %s is damaged", folder);
	diag_hint("run once with --poison-cache to rebuild it");
}

struct btf *index_types(void)
{
	static struct btf *btf;

	if (!btf && index_folder()) {
		btf = btf__parse_raw(path_join(folder, INDEX_TYPES));
		if (!btf)
			report_damage();
	}
	return btf;
}

/* The first line that does not sort before @prefix. */
static const char *lines_seek(const char *low, const char *high, const char *prefix, size_t length)
{
	while (low < high) {
		const char *middle = low + (high - low) / 2;

		while (middle > low && middle[-1] != '\n')
			middle--;
		if (strncmp(middle, prefix, MIN(length, (size_t)(high - middle))) < 0)
			low = (const char *)memchr(middle, '\n', high - middle) + 1;
		else
			high = middle;
	}
	return low;
}

static struct symbol symbol_parse(const char *line, const char *end)
{
	char *name = arena_strndup(line, end - line), *rest = strchrnul(name, ' ');
	struct symbol symbol = { .name = name, .kernel_name = name, .class = SYMBOL_DATA };

	if (strlen(rest) < 3)
		return symbol;
	*rest = '\0';
	symbol.class = (unsigned char)rest[1];
	symbol.offset = g_ascii_strtoll(rest + 2, &rest, 10);
	if (*rest && rest[1])
		symbol.kernel_name = rest + 1;
	return symbol;
}

symbol_list index_symbols(const char *pattern)
{
	static GMappedFile *file;
	size_t fixed = strcspn(pattern, "*?[\\");
	g_autoptr(GString) name = g_string_new(NULL);
	symbol_list symbols = { 0 };
	const char *at, *end;

	if (!file && index_folder())
		file = g_mapped_file_new(path_join(folder, INDEX_SYMBOLS), FALSE, NULL);
	at = file ? g_mapped_file_get_contents(file) : NULL;
	end = at ? at + g_mapped_file_get_length(file) : NULL;
	if (!at || end[-1] != '\n') {
		if (folder)
			report_damage();
		return symbols;
	}
	at = lines_seek(at, end, pattern, fixed);
	while (at < end && !strncmp(at, pattern, MIN(fixed, (size_t)(end - at)))) {
		const char *line_end = memchr(at, '\n', end - at);

		g_string_truncate(name, 0);
		g_string_append_len(name, at,
				    (gssize)strcspn(at, strchr(pattern, '.') ? " \n" : ". \n"));
		if (!fnmatch(pattern, name->str, 0))
			vec_push(&symbols, symbol_parse(at, line_end));
		at = line_end + 1;
	}
	return symbols;
}

const char *index_tracepoint_system(const char *name)
{
	static GHashTable *systems;
	const char *system;

	if (!systems) {
		char *text = index_read(INDEX_TRACEPOINTS);

		for (char *line; (line = strsep(&text, "\n"));) {
			char *first = strsep(&line, ":");

			names_put(&systems, line ? line : "", first);
		}
	}
	system = names_get(systems, name);
	return system ? system : "";
}

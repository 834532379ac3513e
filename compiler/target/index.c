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
#define INDEX_VERSION "5"

static struct index kernel_index;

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

struct index *index_of_kernel(void)
{
	static bool tried;
	const struct kernel *kernel = kernel_get();
	const char *identity;
	string_list inputs = { 0 };

	if (!tried) {
		tried = true;
		identity = kernel->image ? file_stamp(kernel->image) :
					   file_read("/proc/version", NULL);
		vec_push(&inputs, INDEX_VERSION);
		vec_push(&inputs, kernel->release);
		vec_push(&inputs, identity ? identity : "");
		kernel_index.folder = cache_entry("kernel", cache_key(inputs), index_build, NULL);
	}
	return kernel_index.folder ? &kernel_index : NULL;
}

const char *index_folder(void)
{
	return index_of_kernel() ? kernel_index.folder : NULL;
}

bool index_was_used(void)
{
	return kernel_index.folder;
}

static char *index_read(const struct index *index, const char *name)
{
	char *text = index ? file_read(path_join(index->folder, name), NULL) : NULL;

	return text ? text : arena_strdup("");
}

static bool module_build(const char *draft, void *path)
{
	const char *trouble = survey_module(path, draft);

	if (trouble)
		diag_error(LOC_NONE, "cannot read the module %s: %s", (const char *)path, trouble);
	return !trouble;
}

struct index *index_of_module(const char *path)
{
	static GHashTable *known;
	struct index *index = names_get(known, path);
	string_list inputs = { 0 };

	if (!index && index_folder()) {
		vec_push(&inputs, index_folder());
		vec_push(&inputs, file_stamp(path));
		index = arena_new(struct index, cache_entry("loadable", cache_key(inputs),
							    module_build, (void *)path));
		index->module = index->folder ? index_read(index, INDEX_NAME) : NULL;
		index->path = path;
		names_put(&known, path, index);
	}
	return index && index->folder ? index : NULL;
}

const char *index_build_id(void)
{
	return index_read(index_of_kernel(), INDEX_BUILD_ID);
}

struct btf *index_types_of(struct index *index)
{
	const char *path;

	if (!index || index->types)
		return index ? index->types : NULL;
	path = path_join(index->folder, INDEX_TYPES);
	if (index->module && (!file_exists(path) || !index_types()))
		return NULL;
	index->types = btf__parse_raw_split(path, index->module ? index_types() : NULL);
	if (!index->types)
		cache_report_damage(index->folder);
	return index->types;
}

struct btf *index_types(void)
{
	return index_types_of(index_of_kernel());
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

symbol_list index_symbols(struct index *index, const char *pattern)
{
	size_t fixed = strcspn(pattern, "*?[\\");
	g_autoptr(GString) name = g_string_new(NULL);
	symbol_list symbols = { 0 };
	const char *at, *end;

	if (!index->symbols)
		index->symbols =
			g_mapped_file_new(path_join(index->folder, INDEX_SYMBOLS), FALSE, NULL);
	at = index->symbols ? g_mapped_file_get_contents(index->symbols) : NULL;
	end = at ? at + g_mapped_file_get_length(index->symbols) : NULL;
	if (!at || end[-1] != '\n') {
		/* A module may have no functions at all. */
		if (at || !index->module)
			cache_report_damage(index->folder);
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

/* A module with no BTF still has its list of events, though not their arguments. */
tracepoint_list index_tracepoints(struct index *index)
{
	g_autoptr(GHashTable) systems = NULL;
	string_list names = { 0 };
	char *text;

	if (index->tracepoints.count)
		return index->tracepoints;
	text = index_read(index, INDEX_TRACEPOINTS);
	for (char *line; (line = strsep(&text, "\n")) && strchr(line, ':');) {
		char *system = strsep(&line, ":");

		names_put(&systems, line, system);
		vec_push(&names, line);
	}
	if (index_types_of(index))
		names = btf_typedefs_after(index->types, "btf_trace_");
	vec_each(name, names) {
		const char *system = names_get(systems, name);

		/* A module's BTF also has the tracepoints of others that it calls. */
		if (system || !index->module)
			vec_push(&index->tracepoints,
				 ((struct tracepoint){ system ? system : "", name }));
	}
	return index->tracepoints;
}

string_list index_markers(const struct index *index)
{
	char *text = index_read(index, INDEX_MARKERS);
	string_list markers = { 0 };

	for (char *line; (line = strsep(&text, "\n")) && *line;)
		vec_push(&markers, arena_take(g_strcompress(line)));
	return markers;
}

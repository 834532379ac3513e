// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "config.h"

#include "sema/library.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "debuginfo/consult.h"
#include "support/cache.h"
#include "support/files.h"
#include "target/calls.h"

enum { FOLDER_DEPTH_MAX = 8 };

struct library_file {
	const char *path;
	bool holds_macros, loaded;
	struct unit *unit;
	GHashTable *macros;
};

typedef VEC(struct library_file *) file_list;

static const struct environment *environment;
static const char *standard; /* what the paths of its files start with */
static file_list files;
static GHashTable *seen;   /* device and inode of each file and folder */
static GHashTable *owners; /* a file_list for each kind and name */
static string_list entries;

static bool first_sight(const struct stat *info)
{
	const char *key = arena_printf("%lx:%lx", (long)info->st_dev, (long)info->st_ino);
	bool first = !names_get(seen, key);

	names_put(&seen, key, key);
	return first;
}

/* As in SystemTap, a folder named for a runtime, a processor or a kernel version is only for that. */
static bool folder_applies(const char *name)
{
	static const char *const others[] = { "tools", "bpf",	 "dyninst", "i386", "arm",
					      "arm64", "ia64",	 "mips",    "s390", "powerpc",
					      "riscv", "x86_64", NULL };
	const char *release = environment->release;

	if (!strcmp(name, "linux"))
		return !strcmp(environment->runtime, "kernel");
	if (!strcmp(name, environment->architecture))
		return true;
	if (g_ascii_isdigit(*name) && strchr(name, '.'))
		return g_str_has_prefix(release, name) && strchr(".-+", release[strlen(name)]);
	return *name != '.' && !g_strv_contains(others, name);
}

static bool holds_calls(const char *path)
{
	return g_str_has_suffix(path, ".calls");
}

static void library_add(const char *path, int depth)
{
	bool holds_macros = g_str_has_suffix(path, ".stpm");
	string_list inside;
	struct stat info;

	if (consult_stat(path, &info))
		return;
	if (S_ISREG(info.st_mode) &&
	    (holds_macros || holds_calls(path) || !depth || g_str_has_suffix(path, ".stp")) &&
	    first_sight(&info)) {
		vec_push(&files, arena_new(struct library_file, path, holds_macros));
		if (holds_calls(path))
			call_table_add(path);
	}
	if (!S_ISDIR(info.st_mode) || depth > FOLDER_DEPTH_MAX ||
	    (depth && !folder_applies(strrchr(path, '/') + 1)) || !first_sight(&info))
		return;
	inside = folder_list(path);
	vec_each(each, inside)
		library_add(each, depth + 1);
}

/* Each file's lines end with an empty one. A file that cannot be read may define anything. */
static bool index_build(const char *folder, void *data)
{
	g_autoptr(GString) index = g_string_new(NULL);

	vec_each(file, files) {
		size_t size;
		const char *text = file_read(file->path, &size);
		struct source *source = NULL;

		if (holds_calls(file->path))
			source = library_calls(file->path);
		else if (text && size <= SOURCE_SIZE_MAX && !memchr(text, 0, size))
			source = source_new(file->path, text, size, true);
		if (source)
			library_scan(source, index);
		else
			g_string_append(index, "*\n");
		g_string_append_c(index, '\n');
	}
	return file_write(path_join(folder, "index"), index->str, index->len);
}

static void index_add(const char *entry, struct library_file *file)
{
	file_list *list = names_get(owners, entry);

	if ((*entry == LIBRARY_MACRO) != file->holds_macros)
		return;
	if (!list) {
		list = arena_alloc(sizeof(*list));
		names_put(&owners, entry, list);
		vec_push(&entries, entry);
	}
	if (!list->count || list->at[list->count - 1] != file)
		vec_push(list, file);
}

static void index_load(void)
{
	string_list inputs = { 0 };
	const char *folder;
	char *text;

	vec_push(&inputs, file_stamp("/proc/self/exe"));
	vec_each(file, files)
		vec_push(&inputs, file_stamp(file->path));
	folder = cache_entry("tapset", cache_key(inputs), index_build, NULL);
	text = folder ? file_read(path_join(folder, "index"), NULL) : NULL;
	vec_each(file, files)
		for (const char *line; (line = strsep(&text, "\n")) && *line;)
			index_add(line, file);
}

void library_open(string_list paths, const char *script, const struct environment *wanted)
{
	struct stat info;

	environment = wanted;
	standard = arena_printf("%s/", paths.at[paths.count - 1]);
	if (script && !consult_stat(script, &info))
		first_sight(&info);
	vec_each(path, paths)
		library_add(path, 0);
	index_load();
}

int library_file_count(void)
{
	return files.count;
}

bool library_is_standard(const struct source *source)
{
	return source && source->library && g_str_has_prefix(source->name, standard);
}

static void macros_load(struct library_file *file, struct source *source)
{
	token_list rest = macros_expand(lex(source), environment, &file->macros);

	if (!rest.count)
		return;
	diag_error(rest.at[0].loc, "a .stpm file can hold only @define");
	diag_hint("move this to a .stp file");
}

static void file_load(struct library_file *file)
{
	struct source *source;

	if (file->loaded)
		return;
	file->loaded = true;
	source =
		holds_calls(file->path) ? library_calls(file->path) : source_read(file->path, true);
	if (source && file->holds_macros)
		macros_load(file, source);
	else if (source)
		file->unit = parse(source, environment);
}

static file_list files_with(enum library_kind kind, const char *name)
{
	g_autofree char *entry = g_strdup_printf("%c%s", kind, name);
	const file_list *list = names_get(owners, entry);

	return list ? *list : (file_list){ 0 };
}

static unit_list units_of(file_list list)
{
	unit_list units = { 0 };

	vec_each(file, list) {
		file_load(file);
		if (file->unit)
			vec_push(&units, file->unit);
	}
	return units;
}

unit_list library_units(enum library_kind kind, const char *name)
{
	return units_of(files_with(kind, name));
}

unit_list library_unindexed(void)
{
	return library_units(LIBRARY_UNKNOWN, "");
}

unit_list library_all(void)
{
	return units_of(files);
}

string_list library_paths(void)
{
	string_list paths = { 0 };

	vec_each(file, files)
		vec_push(&paths, file->path);
	return paths;
}

struct unit *library_load(const char *path)
{
	vec_each(file, files) {
		if (strcmp(file->path, path) != 0)
			continue;
		file_load(file);
		return file->unit;
	}
	return NULL;
}

string_list library_names(enum library_kind kind)
{
	string_list names = { 0 };

	vec_each(entry, entries)
		if (*entry == (char)kind)
			vec_push(&names, entry + 1);
	return names;
}

struct macro *library_macro(const char *name)
{
	file_list list = files_with(LIBRARY_MACRO, name);

	if (!list.count)
		return NULL;
	file_load(list.at[0]);
	return names_get(list.at[0]->macros, name);
}

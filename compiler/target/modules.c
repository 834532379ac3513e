// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "target/modules.h"

#include <fnmatch.h>
#include <string.h>

#include "debuginfo/progress.h"
#include "support/cache.h"
#include "support/files.h"
#include "target/kernel.h"
#include "target/survey.h"

struct module {
	const char *name, *path;
	bool foreign;
};

static VEC(struct module) modules;
static GHashTable *by_name;

/* Of two with one name, the first wins. */
static void module_add(const char *path, bool foreign)
{
	const char *file = strrchr(path, '/') + 1;
	const char *name = g_strdelimit(arena_strndup(file, strcspn(file, ".")), "-", '_');

	if (!names_get(by_name, name))
		vec_push(&modules, ((struct module){ name, path, foreign }));
	names_put(&by_name, name, name);
}

void modules_add(const char *path)
{
	module_add(arena_take(g_canonicalize_filename(path, NULL)), true);
}

static const char *list_path(void)
{
	return path_join(kernel_get()->modules, "modules.dep");
}

static void modules_load(void)
{
	static bool loaded;
	char *text = loaded ? NULL : file_read(list_path(), NULL);

	loaded = true;
	for (char *line; (line = strsep(&text, "\n")) && *line;)
		module_add(path_join(kernel_get()->modules, strsep(&line, ":")), false);
	for (int i = 0; i < modules.count; i++)
		modules.at[i].foreign |= strstr(modules.at[i].path, "/extra/") ||
					 strstr(modules.at[i].path, "/updates/");
}

static void list_add(index_list *list, const char *path)
{
	struct index *index = index_of_module(path);

	vec_each(each, *list)
		if (each == index)
			return;
	if (index)
		vec_push(list, index);
}

index_list modules_matching(const char *pattern)
{
	const char *plain =
		strchr(pattern, '[') ? pattern : g_strdelimit(arena_strdup(pattern), "-", '_');
	index_list list = { 0 };

	if (strchr(pattern, '/')) {
		list_add(&list, arena_take(g_canonicalize_filename(pattern, NULL)));
		return list;
	}
	modules_load();
	vec_each(module, modules)
		if (!fnmatch(plain, module.name, 0))
			list_add(&list, module.path);
	return list;
}

void modules_offer(struct nearest *nearest)
{
	nearest_offer_keys(nearest, by_name);
}

index_list modules_foreign(void)
{
	index_list list = { 0 };

	modules_load();
	vec_each(module, modules)
		if (module.foreign)
			list_add(&list, module.path);
	return list;
}

/* Runs in several threads, since unpacking is nearly all the work, and so must not use the arena. */
static void module_sift(gpointer data, gpointer unused)
{
	struct module *module = data;
	struct image image;
	bool opened = image_open(&image, module->path);

	if (!opened || !image_section(&image, "_ftrace_events").size)
		module->path = NULL;
	if (opened)
		image_close(&image);
}

/* A module's path, and then a line for each of its tracepoints. */
static bool catalogue_build(const char *folder, void *unused)
{
	GThreadPool *pool =
		g_thread_pool_new(module_sift, NULL, (int)g_get_num_processors(), FALSE, NULL);
	struct module *sifted = arena_copy(modules.at, modules.count * sizeof(*sifted));
	g_autoptr(GString) lines = g_string_new(NULL);

	progress_announce("listing the tracepoints in the modules of Linux %s, once",
			  kernel_get()->release);
	elf_version(EV_CURRENT);
	for (int i = 0; i < modules.count; i++)
		g_thread_pool_push(pool, &sifted[i], NULL);
	g_thread_pool_free(pool, FALSE, TRUE);
	for (int i = 0; i < modules.count; i++) {
		struct image image;

		if (!sifted[i].path || !image_open(&image, sifted[i].path))
			continue;
		g_string_append_printf(lines, "%s\n", sifted[i].path);
		if (image_relocate(&image))
			survey_module_tracepoints(&image, lines);
		image_close(&image);
	}
	progress_end();
	return file_write(path_join(folder, INDEX_TRACEPOINTS), lines->str, lines->len);
}

static void catalogue_search(index_list *list, const char *system_pattern, const char *pattern)
{
	const char *path = NULL, *folder;
	string_list inputs = { 0 };
	char *text;

	vec_push(&inputs, file_stamp(list_path()));
	vec_each(module, modules)
		if (module.foreign)
			vec_push(&inputs, file_stamp(module.path));
	folder = modules.count ?
			 cache_entry("tracepoints", cache_key(inputs), catalogue_build, NULL) :
			 NULL;
	text = folder ? file_read(path_join(folder, INDEX_TRACEPOINTS), NULL) : NULL;
	for (char *line; (line = strsep(&text, "\n")) && *line;) {
		const char *first = *line == '/' ? NULL : strsep(&line, ":");

		if (!first)
			path = line;
		else if (line && path && !fnmatch(system_pattern, first, 0) &&
			 !fnmatch(pattern, line, 0))
			list_add(list, path);
	}
}

index_list modules_with_tracepoints(const char *system_pattern, const char *pattern)
{
	index_list list = { 0 }, named = { 0 };

	modules_load();
	/* A system is mostly in the module of its own name. */
	if (!name_is_pattern(system_pattern) && !strchr(system_pattern, '/'))
		named = modules_matching(system_pattern);
	vec_each(index, named) {
		tracepoint_list all = index_tracepoints(index);

		vec_each(each, all)
			if (!list.count && !strcmp(each.system, system_pattern) &&
			    !fnmatch(pattern, each.name, 0))
				vec_push(&list, index);
	}
	if (!list.count)
		catalogue_search(&list, system_pattern, pattern);
	return list;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "debuginfo/search.h"

#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "debuginfo/consult.h"

#define DEFAULT_FOLDERS ":.debug:/usr/lib/debug:build"

enum { LINKS_MOST = 40 };

static const char *sysroot;

void debug_search_set_sysroot(const char *folder)
{
	sysroot = g_intern_string(folder);
}

/* A leading + or - turns checksums on or off in elfutils. Here a file is always checked. */
static const char *without_sign(const char *text)
{
	return text + (*text == '+' || *text == '-');
}

const char *const *debug_folders(void)
{
	static char **folders;
	const char *text = consult_variable("SYSTEMTAP_DEBUGINFO_PATH");

	if (folders)
		return (const char *const *)folders;
	folders = g_strsplit(text && *text ? without_sign(text) : DEFAULT_FOLDERS, ":", -1);
	for (char **each = folders; *each; each++)
		memmove(*each, without_sign(*each), strlen(without_sign(*each)) + 1);
	return (const char *const *)folders;
}

char *path_follow(const char *root, const char *path)
{
	g_autofree char *here = root || *path == '/' ? NULL : g_get_current_dir();
	g_autofree char *rest = g_build_filename(here ? here : "/", path, NULL);
	GString *done = g_string_new(NULL);
	int links = 0;

	for (char *left = rest, *name; (name = strsep(&left, "/"));) {
		g_autofree char *file = g_strconcat(root ? root : "", done->str, "/", name, NULL);
		g_autofree char *target = NULL;

		if (!strcmp(name, "..") && done->len)
			g_string_truncate(done, strrchr(done->str, '/') - done->str);
		if (!*name || !strcmp(name, ".") || !strcmp(name, ".."))
			continue;
		target = consult_link(file);
		if (!target) {
			g_string_append_printf(done, "/%s", name);
			continue;
		}
		if (++links > LINKS_MOST)
			return g_string_free(done, TRUE);
		if (*target == '/')
			g_string_truncate(done, 0);
		left = g_strconcat(target, "/", left, NULL);
		g_free(rest);
		rest = left;
	}
	return g_string_free(done->len ? done : g_string_append_c(done, '/'), FALSE);
}

char *path_within(const char *root, const char *path)
{
	char *followed = path_follow(root, path);

	return followed ? followed : g_canonicalize_filename(path, root ? "/" : NULL);
}

static char *build_objection(const struct debug_search *search, const struct elf_file *file)
{
	const Bytef *bytes;
	size_t size = 0;
	guint32 crc;

	/* Tools such as dwz rewrite a debug file, and keep only its build id. */
	if (*search->build_id && *file->build_id)
		return !strcmp(search->build_id, file->build_id) ?
			       NULL :
			       g_strdup_printf(
				       "it is of another build (its build id is %s, not %s)",
				       file->build_id, search->build_id);
	if (!search->has_crc)
		return g_strdup("no build id shows that it is of the same build");
	bytes = (const Bytef *)elf_rawfile(file->elf, &size);
	crc = crc32_z(0, bytes, size);
	return crc == search->crc ?
		       NULL :
		       g_strdup_printf("it is of another build (its checksum is %08x, not %08x)",
				       crc, search->crc);
}

void debug_search_file(struct debug_search *search, const char *path)
{
	g_autofree char *objection = NULL, *note = NULL;
	struct elf_file *file;
	struct stat info;

	if (search->found || consult_stat(path, &info) || S_ISDIR(info.st_mode))
		return;
	file = elf_file_open(path, &objection);
	if (file)
		objection = build_objection(search, file);
	if (objection) {
		note = g_strdup_printf("%s was found, but %s; ", path, objection);
		if ((!file || elf_has_dwarf(file->elf) || search->takes_any) &&
		    !strstr(search->notes->str, note))
			g_string_append(search->notes, note);
		if (!search->damage && g_str_has_prefix(objection, ELF_DAMAGED))
			search->damage = g_strdup_printf("%s is damaged: %s", path,
							 objection + strlen(ELF_DAMAGED));
		elf_file_close(file);
	} else if (file && (search->takes_any || elf_has_dwarf(file->elf))) {
		search->found = file;
	} else if (file && !search->symbols && elf_section(file->elf, ".symtab")) {
		search->symbols = file;
	} else {
		elf_file_close(file);
	}
}

void debug_search_path(struct debug_search *search, const char *format, ...)
{
	const char *roots[] = { search->root, sysroot, "" };
	g_autofree char *path = NULL;
	va_list args;

	va_start(args, format);
	path = g_strdup_vprintf(format, args);
	va_end(args);
	for (size_t i = 0; i < G_N_ELEMENTS(roots) && !search->found; i++) {
		g_autofree char *inside = NULL, *file = NULL;

		if (!roots[i] || (i && !g_strcmp0(roots[i], roots[i - 1])))
			continue;
		inside = path_within(*roots[i] ? roots[i] : NULL, path);
		file = g_build_filename(roots[i], inside, NULL);
		debug_search_file(search, file);
	}
}

void debug_search_build_id(struct debug_search *search)
{
	for (const char *const *folder = debug_folders(); *folder; folder++)
		if (**folder == '/' && strlen(search->build_id) > 2)
			debug_search_path(search, "%s/.build-id/%.2s/%s.debug", *folder,
					  search->build_id, search->build_id + 2);
}

static void search_around(struct debug_search *search, const char *path, const char *name)
{
	g_autofree char *home = g_path_get_dirname(path);
	bool is_own_name = !strcmp(strrchr(path, '/') + 1, name);

	for (const char *const *folder = debug_folders(); *folder; folder++) {
		if (**folder != '/') {
			if (**folder || !is_own_name)
				debug_search_path(search, "%s/%s/%s", home, *folder, name);
			continue;
		}
		/* For /usr/bin/ls: FOLDER/usr/bin, FOLDER/bin and FOLDER. */
		for (const char *tail = home; tail; tail = strchr(tail + 1, '/'))
			debug_search_path(search, "%s%s/%s", *folder, tail, name);
		debug_search_path(search, "%s/%s", *folder, name);
	}
}

void debug_search_near(struct debug_search *search, const char *path, const char *name)
{
	g_autofree char *real = path_within(search->root, path);

	search_around(search, real, name);
	if (*path == '/' && strcmp(real, path) != 0)
		search_around(search, path, name);
}

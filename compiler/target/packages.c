// SPDX-License-Identifier: GPL-2.0-or-later
/* Which Debian package has the debug file of a program or a library. */
#define _GNU_SOURCE
#include <fnmatch.h>
#include <string.h>

#include "support/files.h"
#include "target/debug_files.h"

/* consult.h need not note each list, since dpkg replaces them in a folder that it does note. */
static bool list_has(const char *list, string_list lines)
{
	g_autoptr(GMappedFile) file = g_mapped_file_new(list, FALSE, NULL);
	const char *text = file ? g_mapped_file_get_contents(file) : NULL;

	vec_each(line, lines)
		if (text && memmem(text, g_mapped_file_get_length(file), line, strlen(line)))
			return true;
	return false;
}

/* dpkg-query takes ten times as long, and every script for a stripped program would wait for it. */
static const char *package_owning(const char *root, const char *path)
{
	const char *real = arena_take(path_within(root, path));
	string_list lines = { 0 }, lists;

	if (fnmatch("/@(usr|opt|bin|sbin|lib*)/*", real, FNM_EXTMATCH))
		return NULL;
	vec_push(&lines, arena_printf("\n%s\n", real));
	/* A package may still list under /bin or /lib what is now under /usr. */
	if (g_str_has_prefix(real, "/usr/"))
		vec_push(&lines, arena_printf("\n%s\n", real + strlen("/usr")));
	lists = folder_list(path_join(root ? root : "/", "var/lib/dpkg/info"));
	vec_each(list, lists) {
		const char *name = strrchr(list, '/') + 1;

		if (g_str_has_suffix(name, ".list") && list_has(list, lines))
			return arena_strndup(
				name, MIN(strcspn(name, ":"), strlen(name) - strlen(".list")));
	}
	return NULL;
}

const char *program_advice(const struct binary *binary)
{
	const char *package = package_owning(binary->root, binary->path);
	const char *python = package ? strstr(package, "python3.") : NULL;

	if (!package)
		return arena_printf("build %s with -g", binary->path);
	/* These keep a package of the older kind, in the main archive. */
	if (!strcmp(package, "libc6"))
		return "install the package libc6-dbg";
	if (python)
		return arena_printf("install the package %.*s-dbg", (int)strcspn(python, "-"),
				    python);
	return arena_printf("install the package %s-dbgsym, or set DEBUGINFOD_URLS", package);
}

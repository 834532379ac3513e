// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "support/diag.h"
#include "support/names.h"

char *file_read(const char *path, size_t *size)
{
	g_autofree char *bytes = NULL;
	gsize length;

	consult_file(path);
	if (!g_file_get_contents(path, &bytes, &length, NULL))
		return NULL;
	if (size)
		*size = length;
	return arena_strndup(bytes, length);
}

static bool write_with(GFileSetContentsFlags flags, const char *path, const void *bytes,
		       size_t size)
{
	g_autoptr(GError) error = NULL;

	if (g_file_set_contents_full(path, bytes, (gssize)size, flags, 0666, &error))
		return true;
	diag_error(LOC_NONE, "%s", error->message);
	return false;
}

bool file_write(const char *path, const void *bytes, size_t size)
{
	return write_with(G_FILE_SET_CONTENTS_CONSISTENT, path, bytes, size);
}

bool file_write_unsynced(const char *path, const void *bytes, size_t size)
{
	unlink(path);
	return write_with(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, path,
			  bytes, size);
}

bool file_exists(const char *path)
{
	return consult_access(path, F_OK) == 0;
}

const char *file_stamp(const char *path)
{
	struct stat info;

	if (consult_stat(path, &info))
		return arena_printf("%s absent\n", path);
	return arena_printf("%s %lld %lld.%09ld %lld.%09ld\n", path, (long long)info.st_size,
			    (long long)info.st_mtim.tv_sec, info.st_mtim.tv_nsec,
			    (long long)info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

bool folder_make(const char *path)
{
	if (!g_mkdir_with_parents(path, 0700))
		return true;
	diag_error(LOC_NONE, "cannot make the folder %s: %s", path, g_strerror(errno));
	return false;
}

string_list folder_list(const char *path)
{
	g_autoptr(GDir) folder = NULL;
	string_list paths = { 0 };

	consult_file(path);
	folder = g_dir_open(path, 0, NULL);
	for (const char *name; folder && (name = g_dir_read_name(folder));)
		vec_push(&paths, path_join(path, name));
	names_sort(&paths);
	return paths;
}

/* By descriptors, so that no one can lead it elsewhere by making a link of a folder meanwhile. */
static void tree_remove_at(int parent, const char *name)
{
	int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	DIR *folder = fd < 0 ? NULL : fdopendir(fd);

	for (const struct dirent *entry; folder && (entry = readdir(folder));)
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			tree_remove_at(fd, entry->d_name);
	if (folder)
		closedir(folder);
	unlinkat(parent, name, fd < 0 ? 0 : AT_REMOVEDIR);
}

void tree_remove(const char *path)
{
	tree_remove_at(AT_FDCWD, path);
}

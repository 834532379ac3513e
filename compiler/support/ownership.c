// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/ownership.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"

enum { LINKS_MOST = 40, OTHERS_WRITE = S_IWGRP | S_IWOTH, OTHERS_ENTER = S_IXGRP | S_IXOTH };

struct walk {
	const char *goal;
	const char *at; /* checked so far, and free of links */
	bool makes;
	int links;
};

/* The group's bits also show what any access list grants. */
static const char *file_objection(const char *name, const struct stat *info, bool may_be_shared)
{
	if (info->st_uid != geteuid())
		return arena_printf("%s belongs to another user", name);
	if (info->st_mode & OTHERS_WRITE && !may_be_shared)
		return arena_printf("other users can write to %s", name);
	return NULL;
}

static const char *walk_along(struct walk *walk, const char *path);

static const char *walk_step(struct walk *walk, const char *step)
{
	const char *path = arena_take(g_canonicalize_filename(step, walk->at)), *objection, *target;
	struct stat info;

	if (lstat(path, &info) && (errno != ENOENT || !walk->makes ||
				   (mkdir(path, 0700) && errno != EEXIST) || lstat(path, &info)))
		return g_strerror(errno);
	if (!S_ISDIR(info.st_mode) && !S_ISLNK(info.st_mode))
		return g_strerror(ENOTDIR);
	/* In a sticky folder, only its owner can replace the next step. */
	objection = file_objection(strcmp(path, walk->goal) ? path : "it", &info,
				   S_ISLNK(info.st_mode) || info.st_mode & S_ISVTX);
	if (objection)
		return objection;
	if (!S_ISLNK(info.st_mode)) {
		walk->at = path;
		return NULL;
	}
	target = arena_take(g_file_read_link(path, NULL));
	return target && ++walk->links <= LINKS_MOST ? walk_along(walk, target) : g_strerror(ELOOP);
}

static const char *walk_along(struct walk *walk, const char *path)
{
	g_auto(GStrv) steps = g_strsplit(path, "/", 0);
	const char *objection = *path == '/' ? walk_step(walk, "/") : NULL;

	for (char **step = steps; *step && !objection; step++)
		if (**step)
			objection = walk_step(walk, *step);
	return objection;
}

static const char *way_objection(const char *path, bool makes)
{
	const char *whole =
		g_path_is_absolute(path) ? path : path_join(arena_take(g_get_current_dir()), path);

	return walk_along(&(struct walk){ whole, "/", makes }, whole);
}

const char *private_folder_make(const char *path)
{
	const char *objection = geteuid() ? NULL : way_objection(path, true);
	struct stat info;

	if (objection)
		return objection;
	if (g_mkdir_with_parents(path, 0700) || stat(path, &info))
		return g_strerror(errno);
	objection = file_objection("it", &info, false);
	return !objection && access(path, W_OK) ? g_strerror(errno) : objection;
}

const char *parent_folder_objection(const char *path)
{
	return geteuid() || !file_exists(path) ? NULL : way_objection(path, false);
}

static const char *tree_objection(const char *path, bool is_closed)
{
	string_list inside = { 0 };
	const char *objection;
	struct stat info;

	/* Another run may have just removed it. */
	if (lstat(path, &info))
		return errno == ENOENT ? NULL : g_strerror(errno);
	if (S_ISLNK(info.st_mode))
		return arena_printf("%s is a symbolic link", path);
	objection = file_objection(path, &info, is_closed);
	if (!objection && S_ISDIR(info.st_mode))
		inside = folder_list(path);
	for (int i = 0; i < inside.count && !objection; i++)
		objection =
			tree_objection(inside.at[i], is_closed || !(info.st_mode & OTHERS_ENTER));
	return objection;
}

const char *contents_objection(const char *path)
{
	return tree_objection(path, false);
}

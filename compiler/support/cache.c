// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "support/diag.h"
#include "support/files.h"
#include "support/ownership.h"
#include "support/temporary.h"

enum {
	KEY_LENGTH = 24,
	LIMIT_DEFAULT_MIB = 512,
	CLEAN_INTERVAL_S = 300,
	IN_USE_S = 600, /* an entry used this recently may be needed by a run in progress */
};

static struct cache_settings settings;
static const char *root;

void cache_configure(struct cache_settings wanted)
{
	settings = wanted;
}

/* Under sudo, HOME may be the user's. */
static const char *usual_cache(void)
{
	const char *home = g_get_user_cache_dir(), *existing = home;
	const struct passwd *account;

	while (*existing == '/' && !file_exists(existing))
		existing = arena_take(g_path_get_dirname(existing));
	account = parent_folder_objection(existing) ? getpwuid(0) : NULL;
	return account ? path_join(account->pw_dir, ".cache/spile") : path_join(home, "spile");
}

const char *cache_folder(void)
{
	const char *named = g_getenv("SPILE_CACHE"), *objection;

	if (root)
		return root;
	if (!settings.disabled) {
		root = named && *named ? arena_take(g_canonicalize_filename(named, NULL)) :
					 usual_cache();
		objection = private_folder_make(root);
		if (!objection)
			return root;
		diag_warning(LOC_NONE, "not using the cache %s: %s", root, objection);
		diag_hint("set SPILE_CACHE to a folder of your own");
		settings.disabled = true;
	}
	root = temporary_folder();
	return root;
}

bool cache_is_lasting(void)
{
	return !settings.disabled;
}

const char *cache_key(string_list inputs)
{
	g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

	vec_each(input, inputs)
		g_checksum_update(sum, (const guchar *)input, (gssize)strlen(input) + 1);
	return arena_strndup(g_checksum_get_string(sum), KEY_LENGTH);
}

static long setting_read(const char *name, long otherwise)
{
	const char *text = file_read(path_join(root, name), NULL);

	return text && g_ascii_isdigit(*text) ? strtol(text, NULL, 10) : otherwise;
}

static void cache_clean_now_and_then(void)
{
	const char *mark = path_join(root, "cleaned");
	struct stat info;

	if (settings.disabled ||
	    (!stat(mark, &info) &&
	     time(NULL) - info.st_mtime < setting_read("cache_clean_interval_s", CLEAN_INTERVAL_S)))
		return;
	g_file_set_contents_full(mark, "", 0, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
	cache_clean();
}

static bool entry_build(const char *path, bool (*build)(const char *folder, void *data), void *data)
{
	const char *draft = arena_printf("%s.draft", path);

	tree_remove(draft);
	if (mkdir(draft, 0700)) {
		diag_error(LOC_NONE, "cannot make the folder %s: %s", draft, g_strerror(errno));
		return false;
	}
	if (!build(draft, data)) {
		tree_remove(draft);
		return false;
	}
	tree_remove(path);
	if (!rename(draft, path))
		return true;
	diag_error(LOC_NONE, "cannot add %s to the cache: %s", path, g_strerror(errno));
	return false;
}

static bool entry_is_ready(const char *path)
{
	const char *objection;

	if (settings.poisoned || !file_exists(path))
		return false;
	objection = contents_objection(path);
	if (objection) {
		diag_warning(LOC_NONE, "making an entry of the cache again: %s", objection);
		consult_unrepeatable();
	}
	return !objection;
}

static const char *entry_path(const char *kind, const char *key)
{
	return arena_printf("%s/%s-%s", root, kind, key);
}

static bool entry_use(const char *path)
{
	if (!entry_is_ready(path))
		return false;
	utimensat(AT_FDCWD, path, NULL, 0);
	return true;
}

const char *cache_find(const char *kind, const char *key)
{
	const char *path = cache_folder() ? entry_path(kind, key) : NULL;

	return path && entry_use(path) ? path : NULL;
}

void cache_report_damage(const char *folder)
{
	diag_error(LOC_NONE, "the cached index %s is damaged", folder);
	diag_hint("run once with --poison-cache to rebuild it");
}

static const char *inside(const char *folder, const char *path)
{
	return folder && g_str_has_prefix(path, folder) && path[strlen(folder)] == '/' ?
		       path + strlen(folder) + 1 :
		       NULL;
}

bool cache_owns(const char *path)
{
	const char *name = inside(root, path), *dash = name ? name + strcspn(name, "-/") : "";

	return (*dash == '-' && strspn(dash + 1, "0123456789abcdef") == KEY_LENGTH) ||
	       inside(temporary_folder_made(), path);
}

bool cache_has(const char *path)
{
	return cache_owns(path) && file_exists(path) &&
	       entry_use(arena_take(g_path_get_dirname(path)));
}

const char *cache_entry(const char *kind, const char *key,
			bool (*build)(const char *folder, void *data), void *data)
{
	const char *path = cache_find(kind, key), *lock_path;
	bool good;
	int lock;

	if (path || !root)
		return path;
	path = entry_path(kind, key);
	/* The kernel drops the lock of a run that dies, and its draft is then started over. */
	lock_path = arena_printf("%s.lock", path);
	lock = open(lock_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
	if (lock < 0 || flock(lock, LOCK_EX)) {
		diag_error(LOC_NONE, "cannot lock %s: %s", lock_path, g_strerror(errno));
		return NULL;
	}
	good = entry_is_ready(path) || entry_build(path, build, data);
	/* Whoever waits for this lock, or makes a new one, now finds the entry. */
	if (good)
		unlink(lock_path);
	close(lock);
	consult_pause(true);
	cache_clean_now_and_then();
	consult_pause(false);
	return good ? path : NULL;
}

struct entry {
	const char *path;
	time_t used;
	gint64 size;
};

static int entry_compare(const void *a, const void *b)
{
	time_t left = ((const struct entry *)a)->used, right = ((const struct entry *)b)->used;

	return (left < right) - (left > right);
}

static gint64 tree_size(const char *path)
{
	struct stat info;
	string_list inside;
	gint64 size;

	if (lstat(path, &info))
		return 0;
	size = info.st_size;
	if (S_ISDIR(info.st_mode)) {
		inside = folder_list(path);
		vec_each(each, inside)
			size += tree_size(each);
	}
	return size;
}

void cache_clean(void)
{
	VEC(struct entry) entries = { 0 };
	string_list paths;
	gint64 room;

	if (!cache_folder() || settings.disabled)
		return;
	room = (gint64)setting_read("cache_mb_limit", LIMIT_DEFAULT_MIB) << 20;
	paths = folder_list(root);
	vec_each(path, paths) {
		struct stat info;

		/* Only entries: the folder may be one that holds other things too. */
		if (g_regex_match_simple("/[a-z]+-[0-9a-f]{24}(\\.draft|\\.lock)?$", path,
					 G_REGEX_RAW, 0) &&
		    !lstat(path, &info))
			vec_push(&entries,
				 ((struct entry){ path, info.st_mtime, tree_size(path) }));
	}
	if (entries.count)
		qsort(entries.at, entries.count, sizeof(*entries.at), entry_compare);
	vec_each(entry, entries) {
		room -= entry.size;
		if (room < 0 && time(NULL) - entry.used > IN_USE_S)
			tree_remove(entry.path);
	}
}

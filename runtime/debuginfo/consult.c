// SPDX-License-Identifier: GPL-2.0-or-later
/* A note is a letter for its kind and a name, then the answer. Each of the two ends with a NUL. */
#define _GNU_SOURCE
#include "debuginfo/consult.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum kind {
	KIND_STATUS = 's',
	KIND_CONTENTS = 'c',
	KIND_EXISTENCE = 'e',
	KIND_LINK = 'l',
	KIND_VARIABLE = 'v',
};

/* The coarsest times that a file system keeps */
enum { COARSE_SECONDS = 2 };

static GMutex lock;
static GString *notes;
static GHashTable *asked;
static bool (*is_ours)(const char *path);
static bool is_paused;

/* A file that changed within this tick of the clock may change again and keep its times. */
static bool is_settled(struct timespec changed, struct timespec now)
{
	if (!changed.tv_nsec)
		return changed.tv_sec + COARSE_SECONDS < now.tv_sec;
	return changed.tv_sec != now.tv_sec ? changed.tv_sec < now.tv_sec :
					      changed.tv_nsec < now.tv_nsec;
}

static char *status_text(const char *path)
{
	struct timespec now;
	struct stat info;

	clock_gettime(CLOCK_REALTIME_COARSE, &now);
	if (stat(path, &info))
		return g_strdup_printf("error %d", errno);
	if (!(S_ISREG(info.st_mode) || S_ISDIR(info.st_mode)) || !is_settled(info.st_ctim, now))
		return NULL;
	return g_strdup_printf("%lx %lx %lx %lx.%lx %lx.%lx", info.st_dev, info.st_ino,
			       info.st_size, info.st_mtim.tv_sec, info.st_mtim.tv_nsec,
			       info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

/* Returns null if the same answer later would prove nothing. */
static char *answer_get(enum kind kind, const char *name)
{
	g_autofree char *text = NULL;

	switch (kind) {
	case KIND_STATUS:
		return status_text(name);
	case KIND_EXISTENCE:
		return g_strdup(access(name, F_OK) ? "no" : "yes");
	case KIND_CONTENTS:
		g_file_get_contents(name, &text, NULL, NULL);
		break;
	case KIND_LINK:
		text = g_file_read_link(name, NULL);
		break;
	case KIND_VARIABLE:
		text = g_strdup(g_getenv(name));
		break;
	default:
		return NULL;
	}
	return g_strconcat(text ? "=" : "none", text, NULL);
}

static bool is_about_a_process(enum kind kind, const char *path)
{
	return kind != KIND_CONTENTS && g_str_has_prefix(path, "/proc/") &&
	       strcmp(path, "/proc/self/exe") != 0;
}

static void note(enum kind kind, const char *name)
{
	g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
	g_autofree char *answer = NULL;

	if (!notes || is_paused || is_ours(name) ||
	    !g_hash_table_add(asked, g_strdup_printf("%c%s", kind, name)))
		return;
	answer = is_about_a_process(kind, name) ? NULL : answer_get(kind, name);
	if (answer)
		g_string_append_printf(notes, "%c%s%c%s%c", kind, name, 0, answer, 0);
	else
		consult_unrepeatable();
}

/* The times of the kernel's own files say nothing. */
void consult_file(const char *path)
{
	bool is_setting = g_str_has_prefix(path, "/sys/module/") ||
			  g_str_has_prefix(path, "/sys/kernel/security/") ||
			  !strcmp(path, "/proc/version");

	if (!is_setting && g_str_has_prefix(path, "/sys/"))
		consult_unrepeatable();
	note(is_setting ? KIND_CONTENTS : KIND_STATUS, path);
}

int consult_stat(const char *path, struct stat *info)
{
	consult_file(path);
	return stat(path, info);
}

int consult_access(const char *path, int mode)
{
	note(mode == F_OK ? KIND_EXISTENCE : KIND_STATUS, path);
	return access(path, mode);
}

char *consult_link(const char *path)
{
	note(KIND_LINK, path);
	return g_file_read_link(path, NULL);
}

const char *consult_variable(const char *name)
{
	note(KIND_VARIABLE, name);
	return g_getenv(name);
}

void consult_unrepeatable(void)
{
	if (notes)
		g_string_free(g_steal_pointer(&notes), TRUE);
}

void consult_start(bool (*test)(const char *path))
{
	is_ours = test;
	asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	notes = g_string_new(NULL);
}

void consult_pause(bool paused)
{
	is_paused = paused;
}

GString *consult_finish(void)
{
	return g_steal_pointer(&notes);
}

bool consult_again(const char *at, size_t size)
{
	const char *end = at + size;

	if (!size || end[-1])
		return false;
	while (at < end) {
		const char *then = at + strlen(at) + 1;
		g_autofree char *now = then < end ? answer_get(*at, at + 1) : NULL;

		if (!now || strcmp(now, then) != 0)
			return false;
		at = then + strlen(then) + 1;
	}
	return true;
}

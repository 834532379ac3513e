// SPDX-License-Identifier: GPL-2.0-or-later
/* Debug files from the debuginfod servers in DEBUGINFOD_URLS. */
#include <dlfcn.h>
#include <elfutils/debuginfod.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "debuginfo/progress.h"
#include "debuginfo/search.h"

enum { SECONDS_DEFAULT = 600, MIB = 1 << 20, REPEAT_US = 10000000 };

struct fetch {
	const char *owner;
	gint64 deadline, next_report;
	bool announced, timed_out;
};

/* Loaded on demand: with curl and TLS behind it, it takes longer to start than a script to build. */
static struct {
	__typeof__(debuginfod_begin) *begin;
	__typeof__(debuginfod_end) *end;
	__typeof__(debuginfod_set_progressfn) *set_progress;
	__typeof__(debuginfod_find_debuginfo) *find;
} library;

static struct fetch fetch;

static bool library_load(void)
{
	void *handle = dlopen(DEBUGINFOD_SONAME, RTLD_LAZY);

	if (!handle)
		return false;
	library.begin = dlsym(handle, "debuginfod_begin");
	library.end = dlsym(handle, "debuginfod_end");
	library.set_progress = dlsym(handle, "debuginfod_set_progressfn");
	library.find = dlsym(handle, "debuginfod_find_debuginfo");
	return library.begin && library.end && library.set_progress && library.find;
}

static gint64 seconds_allowed(void)
{
	const char *text = g_getenv(DEBUGINFOD_MAXTIME_ENV_VAR);
	gint64 seconds = text ? g_ascii_strtoll(text, NULL, 10) : 0;

	return seconds > 0 ? MIN(seconds, G_MAXINT) : SECONDS_DEFAULT;
}

/* The library calls this about once a second, and never for a file that is in its cache. */
static int progress_show(debuginfod_client *client, long done, long total)
{
	gint64 now = g_get_monotonic_time();

	if (!fetch.announced) {
		progress_announce("asking debuginfod for the debug file of %s", fetch.owner);
		fetch.announced = true;
	} else if (now >= fetch.next_report && total >= MIB && !progress_is_drawn()) {
		fprintf(stderr, "%ld of %ld MiB\n", done / MIB, total / MIB);
	}
	progress_count(done, total);
	if (now >= fetch.next_report)
		fetch.next_report = now + REPEAT_US;
	fetch.timed_out = now >= fetch.deadline;
	return fetch.timed_out;
}

/* Returns a file descriptor, or a negative error number. */
static int server_ask(const struct debug_search *search, char **path)
{
	debuginfod_client *client = library.begin();
	int result;

	if (!client)
		return -ENOMEM;
	fetch = (struct fetch){ search->owner,
				g_get_monotonic_time() + seconds_allowed() * G_USEC_PER_SEC };
	library.set_progress(client, progress_show);
	result = library.find(client, (const unsigned char *)search->build_id, 0, path);
	library.end(client);
	if (fetch.announced)
		progress_end();
	return result < 0 && fetch.timed_out ? -ETIME : result;
}

void debug_search_server(struct debug_search *search)
{
	/* A server that is down would otherwise cost its wait for each library. */
	static char *failure;
	const char *urls = consult_variable(DEBUGINFOD_URLS_ENV_VAR);
	char *path = NULL;
	int result;

	if (search->found || !urls || !*urls || !*search->build_id)
		return;
	consult_unrepeatable();
	if (!failure && !library.find && !library_load())
		failure = g_strdup("asking debuginfod needs the package libdebuginfod1");
	result = failure ? -EIO : server_ask(search, &path);
	if (result >= 0) {
		close(result);
		debug_search_file(search, path);
		free(path);
		return;
	}
	if (!failure && result == -ETIME)
		failure = g_strdup(
			"debuginfod took too long (see DEBUGINFOD_MAXTIME and DEBUGINFOD_TIMEOUT)");
	else if (!failure && result != -ENOENT)
		failure = g_strdup_printf("asking debuginfod failed (%s)", g_strerror(-result));
	g_string_append_printf(search->notes, "%s; ",
			       failure ? failure : "debuginfod does not have it");
}

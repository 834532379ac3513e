// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/fleet_builds.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "abi/builder.h"
#include "runner/message.h"
#include "runner/signals.h"

static void build_free(void *data)
{
	struct build *build = data;

	module_clear(&build->module);
	g_free(build);
}

bool builds_init(struct builds *builds, const struct run_options *options)
{
	struct build *given;

	*builds = (struct builds){ options, g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
								  build_free) };
	if (options->fleet.builder)
		return true;
	given = g_new0(struct build, 1);
	given->state = BUILD_DONE;
	g_hash_table_insert(builds->by_kernel, g_strdup(""), given);
	return module_read(&given->module, options->module);
}

static void builder_setup(void *unused)
{
	signals_reset();
}

static void build_start(struct builds *builds, const char *kernel)
{
	g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), BUILDER_KERNEL, kernel, TRUE);
	struct build *build = g_new0(struct build, 1);
	g_autoptr(GError) error = NULL;

	g_hash_table_insert(builds->by_kernel, g_strdup(kernel), build);
	message_info("building for Linux %s", kernel);
	build->file = memfd_create("spile-module", MFD_CLOEXEC);
	/* A script that came on standard input is there for each build to read. */
	lseek(STDIN_FILENO, 0, SEEK_SET);
	if (build->file >= 0 &&
	    g_spawn_async_with_fds(NULL, builds->options->fleet.builder, environment,
				   G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CHILD_INHERITS_STDIN,
				   builder_setup, NULL, &builds->builder, -1, build->file, -1,
				   &error)) {
		builds->current = build;
		return;
	}
	message_error("cannot start the compiler: %s", error ? error->message : g_strerror(errno));
	build->state = BUILD_FAILED;
}

static void build_finish(struct builds *builds, bool succeeded)
{
	struct build *build = g_steal_pointer(&builds->current);
	g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", build->file);
	char *bytes;
	size_t size;

	build->state =
		succeeded && g_file_get_contents(path, &bytes, &size, NULL) &&
				module_adopt(&build->module, builds->options->module, bytes, size) ?
			BUILD_DONE :
			BUILD_FAILED;
	close(build->file);
}

const struct build *builds_get(struct builds *builds, const char *kernel)
{
	const struct build *build;
	int status;

	if (!builds->options->fleet.builder)
		kernel = "";
	if (builds->current && waitpid(builds->builder, &status, WNOHANG) > 0)
		build_finish(builds, !status);
	if (!builds->current && !g_hash_table_contains(builds->by_kernel, kernel))
		build_start(builds, kernel);
	build = g_hash_table_lookup(builds->by_kernel, kernel);
	return build && build->state != BUILD_RUNNING ? build : NULL;
}

void builds_cancel(struct builds *builds)
{
	if (!builds->current)
		return;
	kill(builds->builder, SIGTERM);
	waitpid(builds->builder, NULL, 0);
	build_finish(builds, false);
}

void builds_clear(struct builds *builds)
{
	builds_cancel(builds);
	g_hash_table_unref(builds->by_kernel);
}

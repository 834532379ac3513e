// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "driver/remote.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "abi/builder.h"
#include "debuginfo/consult.h"
#include "target/processor.h"

static bool script_is_fleeting(const struct options *options)
{
	const char *path = options->script_path;

	return path && (!strcmp(path, "-") || g_str_has_prefix(path, "/dev/") ||
			!g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

void remote_options_settle(struct options *options)
{
	const char *kernel = consult_variable(BUILDER_KERNEL);

	if (options->task != TASK_RUN || options->last_pass < PASSES) {
		diag_error(LOC_NONE, "--remote is for running a script");
		diag_hint("to only build or list for another machine's kernel, use -r RELEASE");
	} else if (options->in_guest ||
		   (options->release &&
		    g_strcmp0(options->release, consult_variable("SYSTEMTAP_RELEASE")))) {
		diag_error(
			LOC_NONE,
			"--remote builds for each host's own kernel, so it cannot go with -r or --vm");
	}
	if (!kernel || !strchr(kernel, ' '))
		return;
	options->is_builder = true;
	options->release = arena_strndup(kernel, strcspn(kernel, " "));
	processor_choose(strrchr(kernel, ' ') + 1);
	/* The process of -x is not this machine's. */
	options->target = 0;
	if (script_is_fleeting(options))
		options->script_path = "-";
}

bool remote_script_keep(const struct options *options)
{
	const struct source *source;
	int fd;

	if (!script_is_fleeting(options))
		return true;
	source = source_read(options->script_path, false);
	if (!source)
		return false;
	fd = memfd_create("spile-script", MFD_CLOEXEC);
	if (fd >= 0 && write(fd, source->text, source->size) == (ssize_t)source->size &&
	    dup2(fd, STDIN_FILENO) >= 0)
		return true;
	diag_error(LOC_NONE, "cannot keep a copy of the script: %s", g_strerror(errno));
	return false;
}

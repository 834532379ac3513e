// SPDX-License-Identifier: GPL-2.0-or-later
#include "driver/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "abi/builder.h"
#include "abi/guest.h"
#include "driver/paths.h"
#include "driver/remote.h"
#include "link/link.h"
#include "link/signing.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "target/index.h"
#include "target/kernel.h"
#include "target/processor.h"

struct link_job link_job_for(const struct options *options, struct translation translation)
{
	return (struct link_job){ translation,
				  options->settings.user_runtime ? user_runtime_path() : NULL,
				  options->runtime_source ? options->runtime_source :
							    data_folder("runtime"),
				  options->build_options };
}

/* Without a cache the file is in the temporary folder, which goes before the runner starts. */
static const char *lasting_path(const char *path)
{
	int fd = cache_is_lasting() ? -1 : open(path, O_RDONLY);

	return fd < 0 ? path : arena_printf("/proc/%d/fd/%d", getpid(), fd);
}

static bool guest_has_own_system(void)
{
	return processor_is_foreign() && kernel_get()->root;
}

const char *launch_guest_path(const char *path)
{
	return guest_has_own_system() ? arena_printf(SP_GUEST_HOST "%s", path) : path;
}

void launch_add_guest(struct program *runner)
{
	const char *index = index_folder(),
		   *unpacked = index ? path_join(index, INDEX_UNPACKED) : NULL;
	const char *image =
		unpacked && file_exists(unpacked) ? lasting_path(unpacked) : kernel_get()->image;

	vec_push(&runner->argv, arena_printf("--vm=%s", kernel_get()->release));
	if (guest_has_own_system())
		program_add_words(runner, "--vm-root", kernel_get()->root, NULL);
	if (image)
		program_add_words(runner, "--vm-image", image, NULL);
	if (index && cache_is_lasting())
		program_add_words(runner, "--vm-cache", index, NULL);
}

/* The runner cannot give a signed module a name of its own. */
static const char *module_for_run(const struct options *options, const char *module)
{
	if (options->module_name || !signing_is_wanted())
		return module;
	return module_named(module, arena_printf("spile_signed_%d_%08x", getpid(), g_random_int()));
}

static struct program runner_with_options(const struct options *options)
{
	struct program runner = { 0 };

	vec_push(&runner.argv, runner_path());
	vec_each(word, options->runner)
		vec_push(&runner.argv, word);
	for (int i = 0; i < options->verbosity[PASSES - 1]; i++)
		vec_push(&runner.argv, "-v");
	if (options->flight_recorder)
		vec_push(&runner.argv, options->output ? "-D" : "-L");
	if (!options->module_name && !signing_is_wanted())
		vec_push(&runner.argv, "-R");
	return runner;
}

static void runner_become(struct program runner, const struct options *options, const char *module)
{
	program_add_words(&runner, "--", module, NULL);
	vec_each(assignment, options->assignments)
		vec_push(&runner.argv, assignment);
	vec_push(&runner.argv, NULL);
	if (!diag_flush())
		return;
	temporary_folder_finish();
	fflush(NULL);
	execv(runner.argv.at[0], (char **)runner.argv.at);
	diag_error(LOC_NONE, "cannot start %s: %s", runner.argv.at[0], g_strerror(errno));
}

void module_launch(const struct options *options, const char *module)
{
	struct program runner = runner_with_options(options);

	module = module_for_run(options, module);
	if (!module)
		return;
	if (options->in_guest)
		launch_add_guest(&runner);
	runner_become(runner, options, lasting_path(module));
}

bool fleet_launch(const struct options *options, char **argv)
{
	struct program runner = runner_with_options(options);

	program_add_words(&runner, "--" BUILDER_OPTION, own_path(), NULL);
	while (*++argv)
		program_add_words(&runner, "--" BUILDER_OPTION, *argv, NULL);
	if (remote_script_keep(options))
		runner_become(runner, options,
			      options->module_name ? options->module_name : "script");
	return false;
}

bool module_hand_over(const struct options *options, const char *module)
{
	const char *bytes;
	size_t size = 0;

	module = options->module_name ? module_named(module, options->module_name) :
					module_for_run(options, module);
	bytes = module ? file_read(module, &size) : NULL;
	if (module && !bytes)
		diag_error(LOC_NONE, "cannot read %s", module);
	return bytes && fwrite(bytes, 1, size, stdout) == size;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * spile-run loads a built script and carries its output to the user. An agent
 * runs beside the script and a viewer beside the user. Usually they are this
 * one process; with --vm or --remote a wire joins them.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner/agent.h"
#include "runner/cut.h"
#include "runner/fleet.h"
#include "runner/guest.h"
#include "runner/message.h"
#include "runner/stall.h"
#include "runner/terminal.h"
#include "runner/viewer.h"
#include "runner/vm.h"

/* Standard error stays open, since it is the only place for errors and losses. */
static bool become_daemon(void)
{
	pid_t pid = fork();
	int null;

	if (pid < 0) {
		message_error("cannot go into the background: %s", g_strerror(errno));
		return false;
	}
	if (pid) {
		printf("%d\n", pid);
		exit(EXIT_SUCCESS);
	}
	setsid();
	null = open("/dev/null", O_RDWR | O_CLOEXEC);
	dup2(null, STDIN_FILENO);
	dup2(null, STDOUT_FILENO);
	return true;
}

static void input_prepare(const struct run_options *options, const struct metadata *meta)
{
	if (meta->input && (options->daemon || options->mode == RUN_LOAD))
		message_warning("input probes see nothing while the script runs in the background");
	else if (meta->input)
		terminal_want_keys();
}

static int finish(struct viewer *viewer, int status)
{
	terminal_restore();
	stall_finish();
	return viewer_close(viewer) || status ? status : EXIT_FAILURE;
}

static int run_module(const struct run_options *options, struct module *module)
{
	struct viewer viewer;

	if (module->meta.user && options->mode == RUN_LOAD) {
		message_error(
			"a --runtime=user script lives in its runner and cannot be left running; give -o FILE to run it in the background");
		return EXIT_FAILURE;
	}
	if (!viewer_open(&viewer, options, &module->meta))
		return EXIT_FAILURE;
	input_prepare(options, &module->meta);
	if (options->daemon && !become_daemon())
		return finish(&viewer, EXIT_FAILURE);
	return finish(&viewer, (options->vm.wanted ? vm_run(options, module, &viewer.sink) :
						     agent_run(options, module, &viewer.sink)));
}

static int run_attached(const struct run_options *options, const char *name)
{
	struct metadata meta;
	struct device device;
	struct viewer viewer;
	int status;

	if (!device_attach_kernel(&device, name, &meta))
		return EXIT_FAILURE;
	if (!viewer_open(&viewer, options, &meta) || (options->daemon && !become_daemon())) {
		device.close(&device, true);
		return EXIT_FAILURE;
	}
	input_prepare(options, &meta);
	status = finish(&viewer, agent_resume(options, &device, &meta, &viewer.sink));
	metadata_clear(&meta);
	return status;
}

static int run(const struct run_options *options)
{
	g_autofree char *name = options->module ? module_name_of(options->module) : NULL;
	struct module module = { 0 };
	int status = EXIT_FAILURE;

	switch (options->mode) {
	case RUN_GUEST:
		return guest_main();
	case RUN_SERVE:
		return guest_serve();
	case RUN_MERGE:
		return bulk_merge(options) ? EXIT_SUCCESS : EXIT_FAILURE;
	case RUN_DELETE:
		return device_delete_kernel(name) ? EXIT_SUCCESS : EXIT_FAILURE;
	case RUN_ATTACH:
		return run_attached(options, name);
	case RUN_WHOLE:
	case RUN_LOAD:
		break;
	}
	if (options->fleet.uris)
		return fleet_run(options);
	if (!options->module)
		return vm_run(options, NULL, NULL);
	if (module_read(&module, options->module))
		status = run_module(options, &module);
	module_clear(&module);
	return status;
}

int main(int argc, char **argv)
{
	struct run_options options;
	int status;

	run_options_parse(&options, argc, argv);
	cut_files_survive();
	status = run(&options);
	g_strfreev(options.argv);
	g_strfreev(options.fleet.uris);
	g_strfreev(options.fleet.builder);
	return status;
}

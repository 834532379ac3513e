// SPDX-License-Identifier: GPL-2.0-or-later
/* The options that start with two dashes. */
#include <errno.h>
#include <string.h>
#include <sys/resource.h>

#include "driver/option_parsing.h"

enum {
	OPT_NO_EFFECT = 256, /* asks for something that spile does anyway, or has no need of */
	OPT_REMOTE,
	OPT_NO_SERVERS,
	OPT_NO_PRIVILEGE,
	OPT_NO_RUNTIME,
	OPT_NO_MONITOR,
	OPT_FOR_RUNNER,
	OPT_FORMAT,
	OPT_METRICS,
	OPT_VM,
	OPT_RUNTIME,
	OPT_VERBOSE_PASSES,
	OPT_MODINFO,
	OPT_COMPATIBLE,
	OPT_COLOUR,
	OPT_TMPDIR,
	OPT_SYSROOT,
	OPT_SYSENV,
	OPT_NAMESPACES,
	OPT_SIGN,
	OPT_TEST_TIMEOUT,
	OPT_TASK,		    /* plus an enum task */
	OPT_RLIMIT = OPT_TASK + 16, /* plus a resource */
};

/* getopt sets these itself. */
static int skip_badvars, suppress_errors, no_display, check_version, no_time_limits, example;
static int cache_disabled, cache_poisoned, no_kernel_debuginfo;

const struct option long_options[] = {
	{ "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, 'V' },
	{ "verbose", no_argument, NULL, 'v' },
	{ "interactive", no_argument, NULL, 'i' },
	{ "vp", required_argument, NULL, OPT_VERBOSE_PASSES },
	{ "vm", optional_argument, NULL, OPT_VM },
	{ "vm-accel", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-boot", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-cpus", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-memory", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-timeout", required_argument, NULL, OPT_FOR_RUNNER },
	{ "flame-graph", required_argument, NULL, OPT_FOR_RUNNER },
	{ "format", required_argument, NULL, OPT_FORMAT },
	{ "metrics", required_argument, NULL, OPT_METRICS },
	{ "runtime", required_argument, NULL, OPT_RUNTIME },
	{ "modinfo", required_argument, NULL, OPT_MODINFO },
	{ "compatible", required_argument, NULL, OPT_COMPATIBLE },
	{ "color", optional_argument, NULL, OPT_COLOUR },
	{ "colour", optional_argument, NULL, OPT_COLOUR },
	{ "tmpdir", required_argument, NULL, OPT_TMPDIR },
	{ "sysroot", required_argument, NULL, OPT_SYSROOT },
	{ "target-namespaces", required_argument, NULL, OPT_NAMESPACES },
	{ "dump-probe-types", no_argument, NULL, OPT_TASK + TASK_DUMP_TYPES },
	{ "dump-probe-aliases", no_argument, NULL, OPT_TASK + TASK_DUMP_ALIASES },
	{ "dump-functions", no_argument, NULL, OPT_TASK + TASK_DUMP_FUNCTIONS },
	{ "clean-cache", no_argument, NULL, OPT_TASK + TASK_CLEAN_CACHE },
	{ "doc", required_argument, NULL, OPT_TASK + TASK_DOC },
	{ "check-tapset", required_argument, NULL, OPT_TASK + TASK_CHECK_TAPSET },
	{ "explain", required_argument, NULL, OPT_TASK + TASK_EXPLAIN },
	{ "test", required_argument, NULL, OPT_TASK + TASK_TEST },
	{ "test-timeout", required_argument, NULL, OPT_TEST_TIMEOUT },
	{ "doctor", no_argument, NULL, OPT_TASK + TASK_DOCTOR },
	{ "rlimit-as", required_argument, NULL, OPT_RLIMIT + RLIMIT_AS },
	{ "rlimit-cpu", required_argument, NULL, OPT_RLIMIT + RLIMIT_CPU },
	{ "rlimit-fsize", required_argument, NULL, OPT_RLIMIT + RLIMIT_FSIZE },
	{ "rlimit-nproc", required_argument, NULL, OPT_RLIMIT + RLIMIT_NPROC },
	{ "rlimit-stack", required_argument, NULL, OPT_RLIMIT + RLIMIT_STACK },
	{ "skip-badvars", no_argument, &skip_badvars, 1 },
	{ "suppress-handler-errors", no_argument, &suppress_errors, 1 },
	{ "suppress-time-limits", no_argument, &no_time_limits, 1 },
	{ "no-global-var-display", no_argument, &no_display, 1 },
	{ "check-version", no_argument, &check_version, 1 },
	{ "example", no_argument, &example, 1 },
	{ "disable-cache", no_argument, &cache_disabled, 1 },
	{ "poison-cache", no_argument, &cache_poisoned, 1 },
	{ "ignore-kernel-debuginfo", no_argument, &no_kernel_debuginfo, 1 },
	{ "ldd", no_argument, NULL, OPT_NO_EFFECT },
	{ "all-modules", no_argument, NULL, OPT_NO_EFFECT },
	{ "save-uprobes", no_argument, NULL, OPT_NO_EFFECT },
	{ "prologue-searching", optional_argument, NULL, OPT_NO_EFFECT },
	{ "download-debuginfo", optional_argument, NULL, OPT_NO_EFFECT },
	{ "sysenv", required_argument, NULL, OPT_SYSENV },
	{ "remote", required_argument, NULL, OPT_REMOTE },
	{ "remote-prefix", no_argument, NULL, OPT_FOR_RUNNER },
	{ "remote-command", required_argument, NULL, OPT_FOR_RUNNER },
	{ "remote-timeout", required_argument, NULL, OPT_FOR_RUNNER },
	{ "sign-module", optional_argument, NULL, OPT_SIGN },
	{ "use-server", optional_argument, NULL, OPT_NO_SERVERS },
	{ "use-server-on-error", optional_argument, NULL, OPT_NO_SERVERS },
	{ "list-servers", optional_argument, NULL, OPT_NO_SERVERS },
	{ "trust-servers", optional_argument, NULL, OPT_NO_SERVERS },
	{ "privilege", optional_argument, NULL, OPT_NO_PRIVILEGE },
	{ "unprivileged", no_argument, NULL, OPT_NO_PRIVILEGE },
	{ "dyninst", no_argument, NULL, OPT_NO_RUNTIME },
	{ "bpf", no_argument, NULL, OPT_NO_RUNTIME },
	{ "monitor", optional_argument, NULL, OPT_NO_MONITOR },
	{ NULL, 0, NULL, 0 },
};

static void rlimit_set(const struct parsing *parsing, int resource)
{
	rlim_t value = option_number(parsing, 1, G_MAXINT64);

	if (!diag_error_count() && setrlimit(resource, &(struct rlimit){ value, value }))
		diag_error(LOC_NONE, "cannot set %s: %s", parsing->name, g_strerror(errno));
}

static void runtime_set(const struct parsing *parsing)
{
	if (!strcmp(optarg, "dyninst") || !strcmp(optarg, "bpf"))
		option_refuse_unplanned(arena_printf("--runtime=%s", optarg),
					"dyninst or BPF runtime");
	else if (option_matches(parsing, "^(kernel|user)$", "kernel or user"))
		parsing->options->settings.user_runtime = *optarg == 'u';
}

void long_option_take(struct parsing *parsing, int option)
{
	struct options *options = parsing->options;

	switch (option) {
	case 0:
	case OPT_NO_EFFECT:
		break;
	case OPT_REMOTE:
		options->is_remote = true;
		runner_add(options, parsing->name, optarg);
		break;
	case OPT_NO_SERVERS:
		if (g_strcmp0(optarg, "no"))
			option_refuse_unplanned(parsing->name, "compile server");
		break;
	case OPT_NO_PRIVILEGE:
		if (g_strcmp0(optarg, "stapdev"))
			option_refuse_unplanned(parsing->name, "privilege level but root's");
		break;
	case OPT_NO_RUNTIME:
		option_refuse_unplanned(parsing->name, "dyninst or BPF runtime");
		break;
	case OPT_NO_MONITOR:
		option_refuse_unplanned(parsing->name, "monitor mode");
		break;
	case OPT_FOR_RUNNER:
		runner_add(options, parsing->name, optarg);
		break;
	case OPT_FORMAT:
		if (option_matches(parsing, "^(text|json|trace)$", "text, json or trace"))
			options->settings.origins = strcmp(optarg, "text") != 0;
		runner_add(options, parsing->name, optarg);
		break;
	case OPT_METRICS:
		options->settings.scrapes = true;
		runner_add(options, parsing->name, optarg);
		break;
	case OPT_VM:
		options->in_guest = true;
		if (optarg)
			options->release = optarg;
		break;
	case OPT_RUNTIME:
		runtime_set(parsing);
		break;
	case OPT_VERBOSE_PASSES:
		if (option_matches(parsing, "^[0-9]{1,5}$",
				   "one digit for each of up to five passes"))
			for (int pass = 0; optarg[pass]; pass++)
				options->verbosity[pass] += optarg[pass] - '0';
		break;
	case OPT_MODINFO:
		if (option_matches(parsing, "^\\w+=", "NAME=VALUE"))
			vec_push(&options->settings.module_info, optarg);
		break;
	case OPT_COMPATIBLE:
		if (option_matches(parsing, "^[0-9]+(\\.[0-9]+)*$", "a version such as 4.0"))
			options->language_version = optarg;
		break;
	case OPT_COLOUR:
		if (!optarg ||
		    option_matches(parsing, "^(never|always|auto)$", "never, always or auto"))
			parsing->colour = optarg ? optarg : "always";
		break;
	case OPT_TMPDIR:
		parsing->temporary = optarg;
		break;
	case OPT_SYSROOT:
		options->sysroot = optarg;
		break;
	case OPT_SYSENV:
		if (option_matches(parsing, "^\\w+=", "NAME=VALUE"))
			vec_push(&options->environment, optarg);
		break;
	case OPT_NAMESPACES:
		option_number(parsing, 1, G_MAXINT32);
		runner_add(options, "-N", optarg);
		break;
	case OPT_TEST_TIMEOUT:
		options->test_timeout_s = (int)option_number(parsing, 1, G_MAXINT32);
		break;
	case OPT_SIGN:
		parsing->signing = (struct signing_settings){ true, optarg };
		break;
	default:
		if (option >= OPT_RLIMIT)
			rlimit_set(parsing, option - OPT_RLIMIT);
		else
			task_set(options, option - OPT_TASK);
	}
}

void long_flags_take(struct parsing *parsing)
{
	struct options *options = parsing->options;

	options->settings.skip_bad_variables = skip_badvars;
	options->settings.suppress_errors = suppress_errors;
	options->settings.no_automatic_print = no_display;
	options->check_version = check_version;
	options->no_time_limits = no_time_limits;
	parsing->cache.disabled = cache_disabled;
	parsing->cache.poisoned = cache_poisoned;
	parsing->is_example = example;
	parsing->ignores_kernel_debuginfo = no_kernel_debuginfo;
}

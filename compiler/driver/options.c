// SPDX-License-Identifier: GPL-2.0-or-later
#include "config.h"

#include "driver/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "abi/metadata.h"
#include "driver/paths.h"
#include "support/cache.h"
#include "support/files.h"
#include "target/binary.h"
#include "target/modules.h"

enum {
	OPT_NO_EFFECT = 256, /* asks for something that spile does anyway, or has no need of */
	OPT_LATER,
	OPT_NO_SERVERS,
	OPT_NO_PRIVILEGE,
	OPT_NO_RUNTIME,
	OPT_NO_MONITOR,
	OPT_FOR_RUNNER,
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
	OPT_TASK,		    /* plus an enum task */
	OPT_RLIMIT = OPT_TASK + 16, /* plus a resource */
};

/* getopt sets these itself. */
static int skip_badvars, suppress_errors, no_display, check_version, no_time_limits, example;
static int cache_disabled, cache_poisoned, no_kernel_debuginfo;

static const struct option long_options[] = {
	{ "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, 'V' },
	{ "verbose", no_argument, NULL, 'v' },
	{ "interactive", no_argument, NULL, 'i' },
	{ "vp", required_argument, NULL, OPT_VERBOSE_PASSES },
	{ "vm", optional_argument, NULL, OPT_VM },
	{ "vm-accel", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-cpus", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-memory", required_argument, NULL, OPT_FOR_RUNNER },
	{ "vm-timeout", required_argument, NULL, OPT_FOR_RUNNER },
	{ "flame-graph", required_argument, NULL, OPT_FOR_RUNNER },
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
	{ "remote", required_argument, NULL, OPT_LATER },
	{ "remote-prefix", no_argument, NULL, OPT_LATER },
	{ "sign-module", no_argument, NULL, OPT_LATER },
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

struct parsing {
	struct options *options;
	struct diag_style style;
	struct cache_settings cache;
	const char *name; /* of the option, with its dashes */
	const char *colour;
};

static void refuse_unplanned(const char *option, const char *what)
{
	diag_error(LOC_NONE, "%s is not supported: spile has no %s, and none is planned", option,
		   what);
}

static gint64 number(const struct parsing *parsing, gint64 low, gint64 high)
{
	gint64 value = low;

	if (!g_ascii_string_to_signed(optarg, 10, low, high, &value, NULL))
		diag_error(LOC_NONE,
			   "%s takes a number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
			   ", not '%s'",
			   parsing->name, low, high, optarg);
	return value;
}

static bool matches(const struct parsing *parsing, const char *pattern, const char *form)
{
	if (g_regex_match_simple(pattern, optarg, G_REGEX_RAW, 0))
		return true;
	diag_error(LOC_NONE, "%s takes %s, not '%s'", parsing->name, form, optarg);
	return false;
}

static void runner_add(struct options *options, const char *option, const char *value)
{
	vec_push(&options->runner, option);
	if (value)
		vec_push(&options->runner, value);
}

static void task_set(struct options *options, enum task task)
{
	if (options->task != TASK_RUN || options->script_text)
		diag_error(
			LOC_NONE,
			"only one of -e, -l, -L, --doc, --clean-cache and the --dump options can be given");
	options->task = task;
	options->script_text = optarg;
}

static void define_add(const struct parsing *parsing)
{
	size_t length = strcspn(optarg, "=");

	if (matches(parsing, "^[A-Za-z_]\\w*(=.*)?$", "NAME or NAME=VALUE"))
		names_put(&parsing->options->settings.defines, arena_strndup(optarg, length),
			  optarg[length] ? optarg + length + 1 : "1");
}

static void module_name_set(const struct parsing *parsing)
{
	if (g_str_has_suffix(optarg, ".ko"))
		optarg = arena_strndup(optarg, strlen(optarg) - strlen(".ko"));
	if (matches(parsing, "^\\w{1," G_STRINGIFY(SP_NAME_MAX) "}$",
		    "a name of up to " G_STRINGIFY(SP_NAME_MAX) " letters, digits and underscores"))
		parsing->options->module_name = optarg;
}

static void rlimit_set(const struct parsing *parsing, int resource)
{
	rlim_t value = number(parsing, 1, G_MAXINT64);

	if (!diag_error_count() && setrlimit(resource, &(struct rlimit){ value, value }))
		diag_error(LOC_NONE, "cannot set %s: %s", parsing->name, g_strerror(errno));
}

static void runtime_set(const struct parsing *parsing)
{
	if (!strcmp(optarg, "dyninst") || !strcmp(optarg, "bpf"))
		refuse_unplanned(arena_printf("--runtime=%s", optarg), "dyninst or BPF runtime");
	else if (matches(parsing, "^(kernel|user)$", "kernel or user"))
		parsing->options->settings.user_runtime = *optarg == 'u';
}

static void long_option_take(struct parsing *parsing, int option)
{
	struct options *options = parsing->options;

	switch (option) {
	case 0:
	case OPT_NO_EFFECT:
		break;
	case OPT_LATER:
		diag_error(LOC_NONE, "%s is not supported by this version of spile", parsing->name);
		break;
	case OPT_NO_SERVERS:
		if (g_strcmp0(optarg, "no"))
			refuse_unplanned(parsing->name, "compile server");
		break;
	case OPT_NO_PRIVILEGE:
		if (g_strcmp0(optarg, "stapdev"))
			refuse_unplanned(parsing->name, "privilege level but root's");
		break;
	case OPT_NO_RUNTIME:
		refuse_unplanned(parsing->name, "dyninst or BPF runtime");
		break;
	case OPT_NO_MONITOR:
		refuse_unplanned(parsing->name, "monitor mode");
		break;
	case OPT_FOR_RUNNER:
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
		if (matches(parsing, "^[0-9]{1,5}$", "one digit for each of up to five passes"))
			for (int pass = 0; optarg[pass]; pass++)
				options->verbosity[pass] += optarg[pass] - '0';
		break;
	case OPT_MODINFO:
		if (matches(parsing, "^\\w+=", "NAME=VALUE"))
			vec_push(&options->settings.module_info, optarg);
		break;
	case OPT_COMPATIBLE:
		if (matches(parsing, "^[0-9]+(\\.[0-9]+)*$", "a version such as 4.0"))
			options->language_version = optarg;
		break;
	case OPT_COLOUR:
		if (!optarg || matches(parsing, "^(never|always|auto)$", "never, always or auto"))
			parsing->colour = optarg ? optarg : "always";
		break;
	case OPT_TMPDIR:
		parsing->cache.temporary = optarg;
		break;
	case OPT_SYSROOT:
		options->sysroot = optarg;
		break;
	case OPT_SYSENV:
		if (matches(parsing, "^\\w+=", "NAME=VALUE"))
			vec_push(&options->environment, optarg);
		break;
	case OPT_NAMESPACES:
		number(parsing, 1, G_MAXINT32);
		runner_add(options, "-N", optarg);
		break;
	default:
		if (option >= OPT_RLIMIT)
			rlimit_set(parsing, option - OPT_RLIMIT);
		else
			task_set(options, option - OPT_TASK);
	}
}

static bool *flag_of(struct parsing *parsing, int option)
{
	struct options *options = parsing->options;
	bool *const flags[] = {
		['b'] = &options->settings.bulk,
		['F'] = &options->flight_recorder,
		['g'] = &options->settings.guru,
		['k'] = &parsing->cache.keep_temporary,
		['q'] = &options->coverage,
		['t'] = &options->settings.timing,
		['u'] = &options->settings.unoptimised,
		['w'] = &parsing->style.no_warnings,
		['W'] = &parsing->style.warnings_are_errors,
	};

	return option < (int)G_N_ELEMENTS(flags) ? flags[option] : NULL;
}

static void option_take(struct parsing *parsing, int option)
{
	struct options *options = parsing->options;

	switch (option) {
	case 'h':
	case 'V':
		(option == 'h' ? usage_print : version_print)();
		exit(EXIT_SUCCESS);
	case 'v':
		for (int pass = 0; pass < PASSES; pass++)
			options->verbosity[pass]++;
		break;
	case 'p':
		options->last_pass = (int)number(parsing, 1, PASSES);
		break;
	case 'e':
	case 'l':
	case 'L':
		task_set(options, option == 'e' ? TASK_RUN :
				  option == 'l' ? TASK_LIST :
						  TASK_LIST_VARIABLES);
		break;
	case 'E':
		vec_push(&options->extra_scripts, optarg);
		break;
	case 'I':
		vec_push(&options->tapsets, optarg);
		break;
	case 'B':
		vec_push(&options->build_options, optarg);
		break;
	case 'G':
		if (matches(parsing, "^[\\w$]+=", "NAME=VALUE"))
			vec_push(&options->assignments, optarg);
		break;
	case 'D':
		define_add(parsing);
		break;
	case 'm':
		module_name_set(parsing);
		break;
	case 'r':
		options->release = optarg;
		break;
	case 'R':
		options->runtime_source = arena_take(g_canonicalize_filename(optarg, NULL));
		break;
	case 'T':
		options->timeout = arena_printf("%" G_GINT64_FORMAT, number(parsing, 1, 900000000));
		break;
	case 'x':
		options->target = number(parsing, 1, G_MAXINT32);
		runner_add(options, "-x", optarg);
		break;
	case 's':
		number(parsing, 1, 4095);
		runner_add(options, "-b", optarg);
		break;
	case 'o':
	case 'c':
	case 'S':
		if (option == 'o')
			options->output = optarg;
		else if (option == 'c')
			options->command = optarg;
		runner_add(options, parsing->name, optarg);
		break;
	case 'a':
		if (strcmp(optarg, "x86_64") != 0)
			diag_error(
				LOC_NONE,
				"-a %s is not supported: this version of spile builds only for x86_64",
				optarg);
		break;
	case 'i':
		refuse_unplanned(parsing->name, "interactive mode");
		break;
	case 'd':
		vec_push(&options->settings.described, optarg);
		if (strstr(optarg, ".ko"))
			modules_add(optarg);
		break;
	case 'P':
		break;
	default:
		if (flag_of(parsing, option))
			*flag_of(parsing, option) = true;
		else
			long_option_take(parsing, option);
	}
}

static void option_refuse(const char *word, bool lacks_value)
{
	struct nearest nearest = { .wanted = arena_strndup(word, strcspn(word, "=")) };

	for (const struct option *known = long_options; known->name && word[1] == '-'; known++)
		nearest_offer(&nearest, arena_printf("--%s", known->name));
	diag_error(LOC_NONE, lacks_value ? "the option %s needs a value" : "unknown option %s",
		   word);
	diag_hint(
		"%s",
		lacks_value ?
			"see 'spile --help'" :
			nearest_hint(
				&nearest,
				"see 'spile --help'; put -- before a script's arguments that start with a dash"));
}

static void options_check(struct options *options)
{
	if (options->task == TASK_RUN && !options->script_text && !options->script_path) {
		diag_error(LOC_NONE, "there is no script to run");
		diag_hint("name a file, or give one with -e; see 'spile --help'");
	}
	if (options->task == TASK_DOC && options->arguments.count)
		diag_error(LOC_NONE,
			   "--doc takes one folder; to say where the pages go, write -o %s",
			   options->arguments.at[0]);
	if (options->in_guest && options->settings.user_runtime)
		diag_error(LOC_NONE,
			   "--vm and --runtime=user are two places to run; give only one");
	if (options->no_time_limits && !options->settings.guru)
		diag_error(
			LOC_NONE,
			"--suppress-time-limits needs -g, since a handler could then hang the machine");
	vec_each(tapset, options->tapsets)
		if (!file_exists(tapset))
			diag_warning(LOC_NONE, "the tapset folder %s does not exist", tapset);
}

/* A script that comes with spile has the limits that it needs on its #! line. The user's -D wins. */
static void example_open(struct options *options)
{
	const char *text;
	g_auto(GStrv) words = NULL;

	options->script_path = example_path(options->script_path);
	text = options->script_path ? file_read(options->script_path, NULL) : NULL;
	words = g_strsplit(text && g_str_has_prefix(text, "#!") ?
				   arena_strndup(text, strcspn(text, "\n")) :
				   "",
			   " -D", 0);
	for (char **word = words; *word; word++) {
		size_t length = strcspn(*word, "=");
		const char *name = arena_strndup(*word, length);

		if (word != words && (*word)[length] && !names_get(options->settings.defines, name))
			names_put(&options->settings.defines, name,
				  arena_strdup(*word + length + 1));
	}
}

static void parsing_finish(struct parsing *parsing)
{
	struct options *options = parsing->options;
	const char *no_colour = g_getenv("NO_COLOR");
	const char *ignore = g_getenv("SPILE_IGNORE_KERNEL_DEBUGINFO");

	options->settings.skip_bad_variables = skip_badvars;
	options->settings.suppress_errors = suppress_errors;
	options->settings.no_automatic_print = no_display;
	options->check_version = check_version;
	options->no_time_limits = no_time_limits;

	parsing->cache.disabled = cache_disabled;
	parsing->cache.poisoned = cache_poisoned;
	parsing->style.colour = !strcmp(parsing->colour, "always") ||
				(!strcmp(parsing->colour, "auto") && isatty(STDERR_FILENO) &&
				 !(no_colour && *no_colour));
	diag_configure(parsing->style);
	cache_configure(parsing->cache);
	if (no_kernel_debuginfo || (ignore && *ignore))
		binaries_ignore_kernel_debuginfo();
	runner_add(options, "-C", parsing->colour);
	if (parsing->style.no_warnings)
		runner_add(options, "-w", NULL);
	if (example && options->script_path)
		example_open(options);
	limits_settle(&options->settings, options->no_time_limits);
}

bool options_parse(struct options *options, int argc, char **argv)
{
	static const char letters[] = ":hVvtp:I:e:E:o:R:r:a:m:kgPc:x:D:bs:uqiwl:d:L:FS:B:WG:T:";
	struct parsing parsing = { options, .colour = "auto" };
	string_list words = arguments_gather(argc, argv);
	const char *release = g_getenv("SYSTEMTAP_RELEASE");
	int option, index = -1;

	*options = (struct options){ .last_pass = PASSES,
				     .release = release && *release ? release : NULL,
				     .language_version = LANGUAGE_VERSION };
	for (; (option = getopt_long(words.count, (char **)words.at, letters, long_options,
				     &index)) != -1;
	     index = -1) {
		parsing.name = index < 0 ? arena_printf("-%c", option) :
					   arena_printf("--%s", long_options[index].name);
		if (option == '?' || option == ':')
			option_refuse(optopt > ' ' && optopt < 127 ? arena_printf("-%c", optopt) :
								     words.at[optind - 1],
				      option == ':');
		else
			option_take(&parsing, option);
	}
	if (options->task == TASK_RUN && !options->script_text && optind < words.count)
		options->script_path = words.at[optind++];
	while (optind < words.count)
		vec_push(&options->arguments, words.at[optind++]);
	parsing_finish(&parsing);
	if (!diag_error_count())
		options_check(options);
	return !diag_error_count();
}

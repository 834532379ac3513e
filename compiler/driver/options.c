// SPDX-License-Identifier: GPL-2.0-or-later
/* The command line as a whole, and the options of one letter. */
#include "config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "debuginfo/progress.h"
#include "driver/examples.h"
#include "driver/option_parsing.h"
#include "driver/paths.h"
#include "driver/remote.h"
#include "support/files.h"
#include "support/temporary.h"
#include "target/binary.h"
#include "target/kernel.h"
#include "target/modules.h"
#include "target/processor.h"

static bool *flag_of(struct parsing *parsing, int option)
{
	struct options *options = parsing->options;
	bool *const flags[] = {
		['b'] = &options->settings.bulk,
		['F'] = &options->flight_recorder,
		['g'] = &options->settings.guru,
		['k'] = &parsing->keeps_temporary,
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
		options->last_pass = (int)option_number(parsing, 1, PASSES);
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
		build_option_add(parsing);
		break;
	case 'G':
		if (option_matches(parsing, "^[\\w$]+=", "NAME=VALUE"))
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
		vec_push(&options->releases, optarg);
		break;
	case 'R':
		options->runtime_source = arena_take(g_canonicalize_filename(optarg, NULL));
		break;
	case 'T':
		options->timeout =
			arena_printf("%" G_GINT64_FORMAT, option_number(parsing, 1, 900000000));
		break;
	case 'x':
		options->target = option_number(parsing, 1, G_MAXINT32);
		runner_add(options, "-x", optarg);
		break;
	case 's':
		option_number(parsing, 1, 4095);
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
		processor_choose(optarg);
		break;
	case 'i':
		option_refuse_unplanned(parsing->name, "interactive mode");
		break;
	case 'd':
		vec_push(&options->settings.described, optarg);
		if (name_is_module_file(optarg))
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
	if (options->task == TASK_CHECK_TAPSET || options->task == TASK_TEST) {
		string_list paths = options_paths(options);

		vec_each(path, paths)
			if (access(path, R_OK))
				diag_error(LOC_NONE, "cannot read %s: %s", path, g_strerror(errno));
	}
	if (options->in_guest && options->settings.user_runtime)
		diag_error(LOC_NONE,
			   "--vm and --runtime=user are two places to run; give only one");
	if (options->in_guest && options->target) {
		diag_caution("with --vm, -x names a process of the guest, not of this machine");
		diag_hint("start the program in the guest with -c");
	}
	if (options->no_time_limits && !options->settings.guru)
		diag_error(
			LOC_NONE,
			"--suppress-time-limits needs -g, since a handler could then hang the machine");
	vec_each(tapset, options->tapsets)
		if (!file_exists(tapset))
			diag_warning(LOC_NONE, "the tapset folder %s does not exist", tapset);
}

static void signing_settle(struct parsing *parsing)
{
	struct options *options = parsing->options;

	if (options->settings.user_runtime) {
		if (parsing->signing.wanted)
			diag_error(
				LOC_NONE,
				"--sign-module is for kernel modules, and --runtime=user makes none");
		return;
	}
	if (!parsing->signing.wanted && !consult_variable("SYSTEMTAP_SIGN"))
		return;
	parsing->signing.wanted = true;
	parsing->signing.folder = path_join(settings_folder(), "ssl/server/moks");
	if (options->last_pass == 4 && !options->module_name)
		options->module_name = "spile_script";
	signing_configure(parsing->signing);
	kernel_expect_signature();
}

static void parsing_finish(struct parsing *parsing)
{
	struct options *options = parsing->options;
	const char *no_colour = consult_variable("NO_COLOR");
	const char *ignore = consult_variable("SPILE_IGNORE_KERNEL_DEBUGINFO");

	long_flags_take(parsing);
	parsing->style.colour = colour_is_wanted(parsing->colour, no_colour);
	options->is_strict = parsing->style.warnings_are_errors;
	diag_configure(parsing->style);
	cache_configure(parsing->cache);
	temporary_configure(parsing->temporary, parsing->keeps_temporary);
	signing_settle(parsing);
	if (parsing->ignores_kernel_debuginfo || (ignore && *ignore))
		binaries_ignore_kernel_debuginfo();
	runner_add(options, "-C", parsing->colour);
	if (parsing->style.no_warnings)
		runner_add(options, "-w", NULL);
	if (parsing->is_example && options->task == TASK_RUN && !options->script_text)
		example_open(options);
	limits_settle(&options->settings, options->no_time_limits);
}

bool options_parse(struct options *options, int argc, char **argv)
{
	struct parsing parsing = { options, .colour = "auto" };
	string_list words = arguments_gather(argc, argv);
	const char *release = consult_variable("SYSTEMTAP_RELEASE");
	int option, index = -1;

	*options = (struct options){ .last_pass = PASSES,
				     .test_timeout_s = 120,
				     .release = release && *release ? release : NULL,
				     .language_version = LANGUAGE_VERSION };
	for (; (option = getopt_long(words.count, (char **)words.at, OPTION_LETTERS, long_options,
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
	if (argc == 2 && !strcmp(argv[1], "--example")) {
		examples_print();
		exit(EXIT_SUCCESS);
	}
	parsing_finish(&parsing);
	if (options->is_remote)
		remote_options_settle(options);
	if (!diag_error_count())
		options_check(options);
	return !diag_error_count();
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The command line, with the rc file before it. */
#ifndef SPILE_DRIVER_OPTIONS_H
#define SPILE_DRIVER_OPTIONS_H

#include "sema/script.h"

enum { PASSES = 5 };

enum task {
	TASK_RUN,
	TASK_LIST,
	TASK_LIST_VARIABLES,
	TASK_DUMP_TYPES,
	TASK_DUMP_ALIASES,
	TASK_DUMP_FUNCTIONS,
	TASK_CLEAN_CACHE,
	TASK_DOC,
	TASK_CHECK_TAPSET,
	TASK_EXPLAIN,
	TASK_TEST,
	TASK_DOCTOR,
};

struct options {
	enum task task;
	int last_pass;
	int verbosity[PASSES];
	struct settings settings;
	const char *script_path;
	const char *script_text; /* or the value of another task's option, such as -l */
	const char *output;
	const char *command;	 /* of -c */
	gint64 target;		 /* of -x */
	string_list environment; /* of --sysenv */
	string_list extra_scripts, arguments, tapsets, build_options, assignments;
	const char *module_name, *release, *sysroot, *runtime_source, *language_version, *timeout;
	bool in_guest, coverage, check_version, no_time_limits, flight_recorder;
	string_list releases; /* of each -r */
	bool is_strict;	      /* -W */
	int test_timeout_s;
	bool is_remote;
	bool is_builder;    /* for one of the remote machines; see abi/builder.h */
	string_list runner; /* options to pass on to spile-run */
};

/* Returns false after reporting a mistake. Exits after --help and --version. */
bool options_parse(struct options *options, int argc, char **argv);

/* The options among the words, without the task's own, for more runs of spile. */
string_list options_for_scripts(int argc, char **argv);
/* The files and folders of --check-tapset or --test. */
string_list options_paths(const struct options *options);

/* usage.c */
void usage_print(void);
void version_print(void);

/* arguments.c. The command line with the rc file's words and a #! line's options spliced in. */
string_list arguments_gather(int argc, char **argv);

/* limits.c. Reads the limits among the -D names, and defines the rest with their defaults. */
void limits_settle(struct settings *settings, bool no_time_limits);

#endif

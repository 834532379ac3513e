/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the files that read the command line share. An option's value is in getopt's optarg. */
#ifndef SPILE_DRIVER_OPTION_PARSING_H
#define SPILE_DRIVER_OPTION_PARSING_H

#include <getopt.h>

#include "driver/options.h"
#include "link/signing.h"
#include "support/cache.h"

struct parsing {
	struct options *options;
	struct diag_style style;
	struct cache_settings cache;
	const char *temporary;
	bool keeps_temporary;
	struct signing_settings signing;
	const char *name; /* of the option, with its dashes */
	const char *colour;
	bool is_example, ignores_kernel_debuginfo;
};

/* option_values.c. Each reports a value that it cannot take. */
gint64 option_number(const struct parsing *parsing, gint64 low, gint64 high);
bool option_matches(const struct parsing *parsing, const char *pattern, const char *form);
void option_refuse_unplanned(const char *option, const char *what);
void runner_add(struct options *options, const char *option, const char *value);
void task_set(struct options *options, enum task task);
void define_add(const struct parsing *parsing);
void build_option_add(const struct parsing *parsing);
void module_name_set(const struct parsing *parsing);

#define OPTION_LETTERS ":hVvtp:I:e:E:o:R:r:a:m:kgPc:x:D:bs:uqiwl:d:L:FS:B:WG:T:"

/* options_long.c */
extern const struct option long_options[];
void long_option_take(struct parsing *parsing, int option);
/* Takes the options that have no value, once all have been read. */
void long_flags_take(struct parsing *parsing);

#endif

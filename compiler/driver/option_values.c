// SPDX-License-Identifier: GPL-2.0-or-later
/* Checking and keeping options' values, above all those that go into C or to make. */
#include <string.h>

#include "abi/metadata.h"
#include "driver/option_parsing.h"
#include "target/processor.h"

void option_refuse_unplanned(const char *option, const char *what)
{
	diag_error(LOC_NONE, "%s is not supported: spile has no %s, and none is planned", option,
		   what);
}

gint64 option_number(const struct parsing *parsing, gint64 low, gint64 high)
{
	gint64 value = low;

	if (!g_ascii_string_to_signed(optarg, 10, low, high, &value, NULL))
		diag_error(LOC_NONE,
			   "%s takes a number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
			   ", not '%s'",
			   parsing->name, low, high, optarg);
	return value;
}

bool option_matches(const struct parsing *parsing, const char *pattern, const char *form)
{
	if (g_regex_match_simple(pattern, optarg, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
		return true;
	diag_error(LOC_NONE, "%s takes %s, not '%s'", parsing->name, form,
		   arena_take(g_strescape(optarg, "\"\\")));
	return false;
}

void runner_add(struct options *options, const char *option, const char *value)
{
	vec_push(&options->runner, option);
	if (value)
		vec_push(&options->runner, value);
}

void task_set(struct options *options, enum task task)
{
	if (options->task != TASK_RUN || options->script_text)
		diag_error(
			LOC_NONE,
			"only one of -e, -l, -L and the long options that name a task, such as --doc, can be given");
	options->task = task;
	options->script_text = optarg;
}

/* Whether the C ends outside any comment, and does not join the next line to its own. */
static bool stays_on_its_line(const char *text)
{
	char quote = 0;

	if (g_str_has_suffix(g_strchomp(arena_strdup(text)), "\\"))
		return false;
	for (const char *at = text; *at; at++) {
		if (quote && *at == '\\') {
			at++;
		} else if (quote) {
			quote = (char)(*at == quote ? 0 : quote);
		} else if (*at == '"' || *at == '\'') {
			quote = *at;
		} else if (g_str_has_prefix(at, "//")) {
			break;
		} else if (g_str_has_prefix(at, "/*")) {
			at = strstr(at + 2, "*/");
			if (!at++)
				return false;
		}
	}
	return true;
}

void define_add(const struct parsing *parsing)
{
	size_t length = strcspn(optarg, "=");
	const char *name = arena_strndup(optarg, length);

	if (!option_matches(parsing, "^[A-Za-z_][A-Za-z_0-9]*(=[^\r\n]*)?$", "NAME or NAME=VALUE"))
		return;
	if (stays_on_its_line(optarg))
		names_put(&parsing->options->settings.defines, name,
			  optarg[length] ? optarg + length + 1 : "1");
	else
		diag_error(LOC_NONE, "the value of -D%s ends in a backslash or inside a comment",
			   name);
}

void build_option_add(const struct parsing *parsing)
{
	if (option_matches(parsing, "^[^\r\n]*$", "a setting on one line"))
		vec_push(&parsing->options->build_options, optarg);
	processor_note_setting(optarg);
}

void module_name_set(const struct parsing *parsing)
{
	if (g_str_has_suffix(optarg, ".ko"))
		optarg = arena_strndup(optarg, strlen(optarg) - strlen(".ko"));
	if (option_matches(
		    parsing, "^[A-Za-z_0-9]{1," G_STRINGIFY(SP_NAME_MAX) "}$",
		    "a name of up to " G_STRINGIFY(SP_NAME_MAX) " letters, digits and underscores"))
		parsing->options->module_name = optarg;
}

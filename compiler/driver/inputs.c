// SPDX-License-Identifier: GPL-2.0-or-later
#include "driver/inputs.h"

#include <string.h>

#include "debuginfo/consult.h"
#include "driver/examples.h"
#include "driver/paths.h"
#include "support/files.h"
#include "target/kernel.h"
#include "target/processor.h"
#include "target/program.h"

static struct environment environment;

static void environment_set(const struct options *options)
{
	environment = (struct environment){
		.arguments = options->arguments,
		.argument_used = arena_alloc(options->arguments.count + 1),
		.release = kernel_get()->release,
		.architecture = processor()->name,
		.runtime = options->settings.user_runtime ? "user" : "kernel",
		.language_version = options->language_version,
		.guru = options->settings.guru,
		.check_version = options->check_version,
		.config = kernel_config,
		.library_macro = library_macro,
	};
}

static void unit_add(unit_list *units, struct source *source)
{
	if (source)
		vec_push(units, parse(source, &environment));
}

static void text_add(unit_list *units, const char *name, const char *text, bool library)
{
	unit_add(units, source_new(name, text, strlen(text), library));
}

/* For a word of the command line that was meant for an option. */
static void stray_word_explain(const struct options *options, const char *word)
{
	if (options->in_guest && g_regex_match_simple("^\\d+\\.\\d+", word, 0, 0))
		diag_hint("to choose the guest's kernel, write --vm=%s", word);
}

static void script_add(unit_list *units, const struct options *options)
{
	const char *path = options->script_path;
	struct source *source = source_read(path, false);

	unit_add(units, source);
	if (source || file_exists(path))
		return;
	if (strchr(path, '{'))
		diag_hint("to give the script itself, put -e before it");
	else if (example_exists(path))
		diag_hint("to run the one that comes with spile, write --example %s", path);
	else
		stray_word_explain(options, path);
}

/* As in SystemTap, a listing that matches nothing gives a program no reason without -v. */
static void listing_add(unit_list *units, const struct options *options)
{
	const struct unit *unit;

	text_add(units, "<input>", arena_printf("probe %s {}", options->script_text), false);
	if (diag_error_count() || !units->count)
		return;
	unit = units->at[units->count - 1];
	if (unit->probes.count != 1) {
		diag_error(LOC_NONE, "%s a probe point, not '%s'",
			   options->task == TASK_EXPLAIN ? "--explain takes" : "-l and -L take",
			   options->script_text);
		return;
	}
	if (options->task == TASK_EXPLAIN)
		return;
	for (int i = 0; i < unit->probes.at[0]->points.count && !options->verbosity[1]; i++)
		unit->probes.at[0]->points.at[i].quiet = true;
}

string_list inputs_tapsets(const struct options *options)
{
	const char *named = consult_variable("SYSTEMTAP_TAPSET");
	string_list tapsets = options->tapsets;

	if (named && *named)
		vec_push(&tapsets, named);
	vec_push(&tapsets, user_tapset_folder());
	vec_push(&tapsets, data_folder("site-tapset"));
	vec_push(&tapsets, data_folder("tapset"));
	return tapsets;
}

void inputs_choose_target(const struct options *options)
{
	kernel_choose(
		(struct kernel_choice){ options->release, options->sysroot, options->in_guest });
	programs_choose((struct program_choice){ options->sysroot, options->command,
						 options->target, options->in_guest,
						 options->environment });
}

void inputs_open(const struct options *options)
{
	environment_set(options);
	library_open(inputs_tapsets(options), options->script_path, &environment);
}

unit_list inputs_parse(const struct options *options)
{
	unit_list units = { 0 };

	inputs_open(options);
	if (options->timeout && options->task == TASK_RUN)
		text_add(&units, "<-T>",
			 arena_printf("probe timer.s(%s) { exit() }", options->timeout), true);
	for (int i = 0; i < options->extra_scripts.count; i++)
		text_add(&units, arena_printf("<-E %d>", i + 1), options->extra_scripts.at[i],
			 false);
	if (options->script_path)
		script_add(&units, options);
	else if (options->script_text && options->task == TASK_RUN)
		text_add(&units, "<input>", options->script_text, false);
	else if (options->script_text)
		listing_add(&units, options);
	return units;
}

static bool library_reads_argument(const struct script *script, int number)
{
	const char *own = arena_printf("argv_%d", number);

	vec_each(variable, script->globals)
		if (variable->loc.source->library && variable->reads &&
		    (!strcmp(variable->name, "argv") || !strcmp(variable->name, own)))
			return true;
	return false;
}

static void arguments_check(const struct options *options, const struct script *script)
{
	for (int i = 0; i < options->arguments.count; i++) {
		const char *argument = options->arguments.at[i];

		if (environment.argument_used[i] || library_reads_argument(script, i + 1))
			continue;
		diag_warning(LOC_NONE, "the script never uses its argument %d, '%s'", i + 1,
			     argument);
		if (strchr(argument, '='))
			diag_hint("if it is an option, it lacks its dash: -%s%s",
				  *argument == 'D' || *argument == 'G' ? "" : "D", argument);
		stray_word_explain(options, argument);
	}
}

static void assignment_check(const char *assignment, const struct script *script)
{
	const char *name = arena_strndup(assignment, strcspn(assignment, "="));
	struct nearest nearest = { .wanted = name };

	vec_each(variable, script->globals) {
		if (strcmp(variable->name, name) != 0) {
			nearest_offer(&nearest, variable->name);
			continue;
		}
		if (variable_is_array(variable) || variable->type == TYPE_STAT)
			diag_error(variable->loc,
				   "-G cannot set '%s', which is an array or an aggregate", name);
		return;
	}
	diag_error(LOC_NONE, "-G %s: the script has no global '%s'", assignment, name);
	diag_hint("%s", nearest_hint(&nearest, "declare it with 'global'"));
}

void inputs_check(const struct options *options, const struct script *script)
{
	arguments_check(options, script);
	vec_each(assignment, options->assignments)
		assignment_check(assignment, script);
}

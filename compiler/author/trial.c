// SPDX-License-Identifier: GPL-2.0-or-later
/* Each name gets a script that does nothing but use it, and its grade is how far that gets. */
#include "author/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/trial_script.h"
#include "debuginfo/progress.h"
#include "driver/inputs.h"
#include "driver/launch.h"
#include "driver/paths.h"
#include "link/link.h"
#include "sema/sema.h"
#include "sema/sketch.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/jobs.h"
#include "support/temporary.h"
#include "target/index.h"
#include "target/kernel.h"

static const struct options *options;
static struct settings settings;
static string_list files;
static trial_list trials;

static struct script *script_make(trial_list chosen)
{
	return script_elaborate(trial_units(chosen), &settings);
}

static bool is_checked(struct loc loc)
{
	vec_each(file, files)
		if (loc.source && !strcmp(file, loc.source->name))
			return true;
	return false;
}

/* Prints a C if the checked files have brought in any. */
static bool whole_work(int number, void *trial)
{
	const struct script *script = script_make((trial_list){ (void *)&trial, 1 });
	bool has_c = false;

	if (!script)
		return false;
	vec_each(embedded, script->embedded)
		has_c |= is_checked(embedded->loc);
	vec_each(function, script->functions)
		has_c |= function->decl->embedded && is_checked(function->decl->embedded->loc);
	return !has_c || putchar('C') != EOF;
}

static struct sketch sketch_make(struct trial *trial)
{
	return script_sketch(trial_units((trial_list){ &trial, 1 }), &settings);
}

/* One whose name starts with _ is for other aliases, which may take it as optional. */
static bool absence_work(int number, void *data)
{
	struct trial *trial = data;

	vec_each(point, trial->alias->points)
		if (!point.optional && *trial->name.components.at[0].name != '_')
			return false;
	trial->name.quiet = true;
	return !sketch_make(trial).has_sites;
}

static bool prefix_work(int number, void *trial)
{
	return alias_is_prefix(((struct trial *)trial)->alias);
}

/* Prints what the script is to use, or a $ for a function that only some probes can call. */
static bool uses_work(int number, void *data)
{
	struct trial *trial = data;
	struct sketch sketch = sketch_make(trial);

	if (trial->function && sketch.lacks_variable && !sketch.lacks_other)
		putchar('$');
	vec_each(variable, sketch.locals)
		if (trial->function || (variable->assigned && *variable->name != '_'))
			printf("%c%s ", variable->type == TYPE_STRING ? 's' : 'n', variable->name);
	if (trial->function && sketch.result)
		printf("%c= ", sketch.result->type == TYPE_STRING ? 's' : 'n');
	return true;
}

static const char *messages_of(struct outcome outcome, const struct finding *finding)
{
	if (outcome.status <= EXIT_FAILURE)
		return outcome.messages.at;
	return arena_printf("%sspile: error: the check of %s ended with status %d\n",
			    outcome.messages.at, finding->name, outcome.status);
}

static void finding_set(struct finding *finding, struct outcome outcome)
{
	finding->grade = outcome.status ? GRADE_FAILED : GRADE_OK;
	finding->messages = messages_of(outcome, finding);
}

static void finding_open(struct finding *finding, const char *note)
{
	*finding = (struct finding){ finding->name, finding->file, GRADE_OPEN, note, "" };
}

static struct outcome trial_use(struct trial *trial, const char *uses)
{
	struct outcome outcome;

	trial->uses = uses;
	outcome = job_run(whole_work, trial);
	trial->has_c = outcome.output.size;
	return outcome;
}

/* The alias cannot set all its variables. If it works with none, they are tried one by one. */
static void variables_try(struct trial *trial)
{
	string_list uses = trial_uses(trial), lacking = { 0 };
	struct outcome bare = trial_use(trial, "");
	const char *sound = "";

	if (bare.status) {
		finding_set(&trial->finding, bare);
		return;
	}
	vec_each(use, uses) {
		if (trial_use(trial, arena_printf("%s ", use)).status)
			vec_push(&lacking, use + 1);
		else
			sound = arena_printf("%s%s ", sound, use);
	}
	if (!lacking.count || trial_use(trial, sound).status)
		return;
	trial->finding.grade = GRADE_PARTIAL;
	trial->finding.note = arena_printf("lacks %s", names_join(lacking));
}

static void trial_run(struct trial *trial)
{
	struct outcome outcome = job_run(uses_work, trial);

	finding_set(&trial->finding, outcome);
	if (!outcome.status && *outcome.output.at == '$') {
		finding_open(&trial->finding, "needs a probe's $variables");
	} else if (!outcome.status) {
		outcome = trial_use(trial, outcome.output.at);
		finding_set(&trial->finding, outcome);
		if (trial->alias && outcome.status == EXIT_FAILURE)
			variables_try(trial);
	} else if (trial->alias && !job_run(prefix_work, trial).status) {
		finding_open(&trial->finding, "needs a suffix");
	} else if (trial->alias && !job_run(absence_work, trial).status) {
		trial->finding.grade = GRADE_ABSENT;
	}
}

/* Prints the grade and whether there is C as a digit each, the uses, a NUL and the note. */
static bool trial_work(int number, void *unused)
{
	struct trial *trial = trials.at[number];

	trial_run(trial);
	printf("%d%d%s%c%s", trial->finding.grade, trial->has_c, trial->uses ? trial->uses : "", 0,
	       trial->finding.note);
	fputs(trial->finding.messages, stderr);
	return true;
}

static void trial_take(int number, struct outcome outcome, void *unused)
{
	struct trial *trial = trials.at[number];

	finding_set(&trial->finding, outcome);
	if (outcome.status)
		return;
	trial->finding.grade = outcome.output.at[0] - '0';
	trial->has_c = outcome.output.at[1] == '1';
	trial->uses = outcome.output.at + 2;
	trial->finding.note = trial->uses + strlen(trial->uses) + 1;
}

static bool build_work(int number, void *chosen)
{
	const struct script *script = script_make(*(trial_list *)chosen);
	struct link_job job;

	if (!script)
		return false;
	job = link_job_for(options, script_translate(script));
	return !diag_error_count() && script_link(&job);
}

/* One build serves all the C that is sound. Halving finds the rest. */
static void trials_build(trial_list chosen)
{
	struct outcome outcome;
	int half = chosen.count / 2;

	progress_begin("compiling the C of %s%s", chosen.at[0]->finding.name,
		       half ? " and others" : "");
	outcome = job_run(build_work, &chosen);
	progress_end();
	if (!half && outcome.status) {
		finding_set(&chosen.at[0]->finding, outcome);
	} else if (outcome.status) {
		trials_build((trial_list){ chosen.at, half });
		trials_build((trial_list){ chosen.at + half, chosen.count - half });
	}
}

static const char *function_title(const struct function_decl *decl)
{
	GString *title = g_string_new(NULL);

	g_string_printf(title, "%sfunction %s(", decl->is_private ? "private " : "",
			decl->head.name);
	for (int i = 0; i < decl->parameters.count; i++)
		g_string_append_printf(title, "%s%s", i ? ", " : "", decl->parameters.at[i].name);
	return arena_finish(g_string_append_c(title, ')'));
}

/* All declarations of one name are tried together, so they have one finding. */
static void trial_add(finding_list *findings, const char *name, const char *file,
		      struct trial trial)
{
	static GHashTable *known;
	const char *key = arena_printf("%s %s", file, name);

	if (names_get(known, key))
		return;
	names_put(&known, key, key);
	trial.finding = (struct finding){ name, file, .note = "" };
	vec_push(&trials, arena_copy(&trial, sizeof(trial)));
	vec_push(findings, &trials.at[trials.count - 1]->finding);
}

static bool parse_work(int number, void *unused)
{
	library_load(files.at[number]);
	return true;
}

/* This process reads only sound files, so that one's errors are not every trial's. */
static void parse_take(int number, struct outcome outcome, void *findings)
{
	const char *file = files.at[number];
	const struct unit *unit = outcome.status ? NULL : library_load(file);

	if (outcome.status) {
		struct finding *finding =
			arena_new(struct finding, "the whole file", file, .note = "");

		finding_set(finding, outcome);
		vec_push((finding_list *)findings, finding);
	}
	if (!unit)
		return;
	vec_each(alias, unit->aliases)
		vec_each(name, alias->names)
			trial_add(findings, arena_printf("probe %s", point_text(&name)), file,
				  (struct trial){ .alias = alias, .name = name });
	vec_each(function, unit->functions)
		trial_add(findings, function_title(function), file,
			  (struct trial){ .function = function });
}

static bool path_is_within(const char *path, const char *outer)
{
	g_autofree char *real = realpath(path, NULL), *top = realpath(outer, NULL);

	return real && top && g_str_has_prefix(real, top) &&
	       (!real[strlen(top)] || real[strlen(top)] == '/');
}

/* spile's own tapset keeps its place and its name in the search, since it has rules of its own. */
static void files_choose(string_list paths)
{
	struct options wider = *options;
	string_list all;

	wider.tapsets = (string_list){ 0 };
	vec_each(path, paths)
		if (!path_is_within(path, data_folder("tapset")))
			vec_push(&wider.tapsets, path);
	vec_each(path, options->tapsets)
		vec_push(&wider.tapsets, path);
	wider.arguments = (string_list){ 0 };
	inputs_open(&wider);
	all = library_paths();
	vec_each(file, all) {
		bool is_named = false;

		vec_each(path, paths)
			is_named |= g_str_has_prefix(file, path_join(path, "/")) ||
				    path_is_within(file, path);
		if (is_named)
			vec_push(&files, file);
	}
}

finding_list trials_run(const struct options *wanted, string_list paths, const char *title)
{
	finding_list findings = { 0 };
	trial_list with_c = { 0 };

	options = wanted;
	settings = options->settings;
	settings.guru = true;
	/* What is read here is read once for all the trials. */
	if (!temporary_folder() || (!settings.user_runtime && !index_types()))
		return findings;
	files_choose(paths);
	jobs_run((struct jobs){ files.count, parse_work, parse_take, &findings });
	sketch_prepare();
	jobs_run((struct jobs){ trials.count, trial_work, trial_take, NULL, title });
	vec_each(trial, trials)
		if (trial->has_c && trial->finding.grade != GRADE_FAILED)
			vec_push(&with_c, trial);
	if (with_c.count && options->last_pass > 3 &&
	    (settings.user_runtime || kernel_require_headers()))
		trials_build(with_c);
	return findings;
}

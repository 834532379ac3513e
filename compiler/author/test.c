// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * --test. In the user runtime each case is one more run of spile. For a guest they are all built
 * first, and one shell there runs them in turn, with a mark after each on both of its streams.
 */
#define _GNU_SOURCE
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "author/author.h"
#include "author/test_case.h"
#include "debuginfo/progress.h"
#include "driver/launch.h"
#include "driver/paths.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "target/kernel.h"

struct run {
	struct test_case *test;
	struct outcome outcome;
	const char *command; /* that the guest has yet to run, or null */
};

static const struct options *options;
static string_list common; /* the program, and the options that every case gets */
static VEC(struct run *) runs;
static const char *mark;
static int reported, failed;

static string_list time_limit(void)
{
	struct program limit = { 0 };

	/* In the foreground, Ctrl-C reaches the case. */
	program_add_words(&limit, "timeout", "--foreground", "-k", "5",
			  arena_printf("%d", options->test_timeout_s), NULL);
	return limit.argv;
}

static string_list words_for(const struct test_case *test, string_list words, const char *extra)
{
	vec_each(word, common)
		vec_push(&words, word);
	vec_push(&words, extra);
	vec_push(&words, *test->script == '-' ? path_join(".", test->script) : test->script);
	vec_each(word, test->words)
		vec_push(&words, word);
	return words;
}

static void reports_print(void)
{
	for (; reported < runs.count && runs.at[reported]->outcome.output.at &&
	       !runs.at[reported]->command;
	     reported++)
		failed += !test_case_report(runs.at[reported]->test, reported + 1,
					    runs.at[reported]->outcome);
}

/* What spile would say to its runner, but for the module and the guest itself. */
static void command_print(struct options own)
{
	string_list command = time_limit();

	for (int i = 0; i < own.runner.count; i++) {
		if (g_str_has_prefix(own.runner.at[i], "--vm-"))
			i++;
		else
			vec_push(&command, own.runner.at[i]);
	}
	vec_each(assignment, own.assignments)
		vec_push(&command, assignment);
	for (int i = 0; i < command.count; i++)
		printf("%s %s", arena_take(g_shell_quote(command.at[i])),
		       i + 1 == time_limit().count ? "\"$runner\" -R \"$module\" " : "");
}

/* Prints the guest's command, a NUL and the module's path. One that stops at a pass has no command. */
static bool case_build(const struct test_case *test)
{
	string_list words = words_for(test, (string_list){ 0 }, "--vm");
	struct options own;

	optind = 0;
	if (!options_parse(&own, words.count, (char **)words.at))
		return false;
	if (own.last_pass == PASSES) {
		command_print(own);
		words = words_for(test, (string_list){ 0 }, "-p4");
	}
	putchar(0);
	return !fflush(stdout) && job_exec(words);
}

static bool case_work(int number, void *unused)
{
	const struct test_case *test = runs.at[number]->test;

	if (test->is_skipped || test->trouble)
		return true;
	if (!options->in_guest)
		return job_exec(words_for(test, time_limit(), "--runtime=user"));
	return case_build(test);
}

static void case_take(int number, struct outcome outcome, void *unused)
{
	struct run *run = runs.at[number];
	const char *command = outcome.output.at;

	if (options->in_guest && outcome.output.size) {
		outcome.output.at += strlen(command) + 1;
		outcome.output.size -= strlen(command) + 1;
		if (*command && !outcome.status)
			run->command =
				arena_printf("module=%s; %s",
					     arena_take(g_shell_quote(launch_guest_path(
						     g_strchomp(arena_strdup(outcome.output.at))))),
					     command);
	}
	run->outcome = outcome;
	if (!options->in_guest)
		reports_print();
}

static bool guest_work(int number, void *script)
{
	struct program runner = { 0 };

	vec_push(&runner.argv, runner_path());
	for (int i = 0; i + 1 < options->runner.count; i++)
		if (g_str_has_prefix(options->runner.at[i], "--vm-"))
			program_add_words(&runner, options->runner.at[i], options->runner.at[i + 1],
					  NULL);
	launch_add_guest(&runner);
	program_add_words(
		&runner, "-c",
		arena_printf("sh %s", arena_take(g_shell_quote(launch_guest_path(script)))), NULL);
	return job_exec(runner.argv);
}

/* Takes what comes before the next mark, and gives the status after it. Or takes all, and gives -1. */
static struct bytes piece_take(struct bytes *stream, int *status)
{
	const char *end = stream->at + stream->size;
	const char *found = memmem(stream->at, stream->size, mark, strlen(mark));
	const char *line_end = found ? memchr(found, '\n', end - found) : NULL;
	size_t size = line_end ? (size_t)(found - stream->at) : stream->size;
	struct bytes piece = { memcpy(arena_alloc(size + 1), stream->at, size), size };

	*status = line_end ? (int)strtol(found + strlen(mark), NULL, 10) : -1;
	stream->at = line_end ? line_end + 1 : end;
	stream->size = end - stream->at;
	return piece;
}

static const char *guest_script(void)
{
	const char *path = path_join(temporary_folder(), "cases.sh");
	g_autoptr(GString) text = g_string_new(NULL);

	g_string_printf(
		text,
		"runner=$(readlink /proc/1/exe)\nmark() { echo %s$1; echo %s$1 >&2; }\nmark 0\n",
		mark, mark);
	vec_each(run, runs)
		if (run->command)
			g_string_append_printf(text, "%s </dev/null; mark $?\n", run->command);
	return file_write_unsynced(path, text->str, text->len) ? path : NULL;
}

/* A case that takes the guest down fails, and those after it wait for another. */
static bool guest_run(void)
{
	const char *script = guest_script();
	struct outcome guest;
	int status, ignored;

	if (!script)
		return false;
	progress_begin("running the cases in a guest");
	guest = job_run(guest_work, (void *)script);
	progress_end();
	piece_take(&guest.output, &status);
	if (status) {
		fputs(guest.messages.at, stderr);
		return false;
	}
	piece_take(&guest.messages, &ignored);
	vec_each(run, runs) {
		const char *messages;

		if (!run->command || status < 0)
			continue;
		run->command = NULL;
		run->outcome.output = piece_take(&guest.output, &status);
		run->outcome.status = status;
		messages = arena_printf("%s%s", run->outcome.messages.at,
					piece_take(&guest.messages, &ignored).at);
		run->outcome.messages = (struct bytes){ messages, strlen(messages) };
		if (status < 0)
			run->test->trouble = "the guest stopped while it ran";
	}
	reports_print();
	/* The kernel may complain after the last case, or without stopping. */
	if (status >= 0 && guest.status)
		fputs(guest.messages.at, stderr);
	return status < 0 || !guest.status;
}

static bool cases_gather(void)
{
	string_list paths = options_paths(options);
	test_list cases = { 0 };
	bool has_any = false;

	vec_each(path, paths)
		test_cases_find(&cases, path);
	vec_each(test, cases) {
		vec_push(&runs, arena_new(struct run, test));
		has_any |= !test->is_skipped;
	}
	if (!has_any) {
		diag_error(LOC_NONE, "there is no test in %s", names_join(paths));
		diag_hint("a test is NAME.stp, with its output beside it in NAME.out");
	}
	return has_any;
}

bool tests_run(const struct options *wanted, int argc, char **argv)
{
	string_list given = options_for_scripts(argc, argv);

	options = wanted;
	if (!cases_gather() || !temporary_folder() || !cache_folder() ||
	    (options->in_guest && !kernel_require_headers()))
		return false;
	/* The modules have to outlast the runs that build them. */
	if (!cache_is_lasting())
		setenv("SPILE_CACHE", path_join(temporary_folder(), "cache"), 1);
	vec_push(&common, own_path());
	vec_each(word, given) {
		if (!strcmp(word, "--runtime=kernel") && !options->in_guest) {
			diag_error(LOC_NONE, "--test does not load scripts into this kernel");
			diag_hint("add --vm to run them in a guest");
			return false;
		}
		if (strcmp(word, "--disable-cache") != 0)
			vec_push(&common, word);
	}
	mark = arena_printf("spile-test-%s:", arena_take(g_uuid_string_random()));
	printf("TAP version 13\n1..%d\n", runs.count);
	jobs_run((struct jobs){ runs.count, case_work, case_take, NULL,
				options->in_guest ? "building the cases" : NULL });
	reports_print();
	while (reported < runs.count) {
		if (!guest_run()) {
			puts("Bail out! The guest failed.");
			return false;
		}
	}
	return !failed;
}

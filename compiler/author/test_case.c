// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "author/test_case.h"

#include <stdio.h>
#include <string.h>

#include "support/files.h"
#include "support/spawn.h"

enum { LINE_SHOWN = 200, STATUS_MAX = 255 };

static const char *companion_read(struct test_case *test, const char *suffix, size_t *size)
{
	const char *path = arena_printf("%.*s%s", (int)(strlen(test->script) - strlen(".stp")),
					test->script, suffix);
	const char *text = file_read(path, size);

	if (!text && g_file_test(path, G_FILE_TEST_EXISTS))
		test->trouble = arena_printf("cannot read %s", path);
	return text;
}

static struct test_case *test_case_read(const char *script)
{
	struct test_case *test = arena_new(struct test_case, script);
	const char *status = companion_read(test, ".status", NULL);
	const char *words = companion_read(test, ".args", NULL);
	guint64 number;

	test->output.at = companion_read(test, ".out", &test->output.size);
	test->errors = companion_read(test, ".err", NULL);
	number = !test->output.at;
	if (status && !g_ascii_string_to_unsigned(g_strstrip(arena_strdup(status)), 10, 0,
						  STATUS_MAX, &number, NULL))
		test->trouble = "its .status file must hold a number from 0 to 255";
	test->status = (int)number;
	if (words && words_add_split(&test->words, words))
		test->trouble = "its .args file ends inside quotes";
	test->is_skipped = !test->output.at && !test->errors && !status && !test->trouble;
	if (!test->output.at)
		test->output = (struct bytes){ "", 0 };
	return test;
}

void test_cases_find(test_list *cases, const char *path)
{
	string_list inside;

	if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
		if (g_str_has_suffix(path, ".stp"))
			vec_push(cases, test_case_read(path));
		return;
	}
	inside = folder_list(path);
	vec_each(each, inside)
		if (strrchr(each, '/')[1] != '.' && !(g_file_test(each, G_FILE_TEST_IS_SYMLINK) &&
						      g_file_test(each, G_FILE_TEST_IS_DIR)))
			test_cases_find(cases, each);
}

/* The line that starts at @start, from a little before @differs, with every byte made visible. */
static const char *line_shown(struct bytes text, size_t start, size_t differs)
{
	size_t from = differs - start > LINE_SHOWN / 2 ? differs - LINE_SHOWN / 2 : start,
	       at = from;
	GString *line;

	if (start == text.size)
		return "the end of the output";
	line = g_string_new(from == start ? "\"" : "...\"");
	while (at < text.size && at - from < LINE_SHOWN &&
	       (at == from || text.at[at - 1] != '\n')) {
		const char byte[] = { text.at[at++], 0 };

		g_string_append(line, *byte ? arena_take(g_strescape(byte, NULL)) : "\\000");
	}
	g_string_append(line, at < text.size && text.at[at - 1] != '\n' ? "\"..." : "\"");
	return arena_finish(line);
}

static void output_compare(string_list *faults, struct bytes expected, struct bytes got)
{
	size_t at = 0, start = 0;
	int line = 1;

	for (; at < expected.size && at < got.size && expected.at[at] == got.at[at]; at++) {
		if (got.at[at] == '\n') {
			line++;
			start = at + 1;
		}
	}
	if (at == expected.size && at == got.size)
		return;
	vec_push(faults, arena_printf("the output differs at line %d", line));
	vec_push(faults, arena_printf("  expected: %s", line_shown(expected, start, at)));
	vec_push(faults, arena_printf("  got:      %s", line_shown(got, start, at)));
}

/* Each pattern must be within a line that follows the last one's. */
static void errors_compare(string_list *faults, const char *patterns, char **lines)
{
	g_auto(GStrv) each = g_strsplit(patterns, "\n", 0);

	for (char **pattern = each; *pattern; pattern++) {
		const char *glob =
			arena_take(g_utf8_make_valid(arena_printf("*%s*", *pattern), -1));

		if (!**pattern)
			continue;
		while (*lines &&
		       !g_pattern_match_simple(glob, arena_take(g_utf8_make_valid(*lines, -1))))
			lines++;
		if (!*lines++) {
			vec_push(faults, arena_printf("standard error lacks: %s", *pattern));
			return;
		}
	}
}

/* A # in a name would start a directive, such as SKIP. */
static const char *name_shown(const char *script)
{
	g_autoptr(GString) name = g_string_new(script);

	g_string_replace(name, "\\", "\\\\", 0);
	g_string_replace(name, "#", "\\#", 0);
	return g_strdelimit(arena_strdup(name->str), "\r\n", ' ');
}

bool test_case_report(const struct test_case *test, int number, struct outcome outcome)
{
	g_auto(GStrv) lines = g_strsplit(outcome.messages.at ? outcome.messages.at : "", "\n", 0);
	string_list faults = { 0 };

	if (test->is_skipped) {
		printf("ok %d - %s # SKIP it has no .out or .err file\n", number,
		       name_shown(test->script));
		return true;
	}
	if (test->trouble) {
		vec_push(&faults, test->trouble);
	} else if (outcome.status == STATUS_TIMED_OUT || outcome.status == STATUS_KILLED) {
		vec_push(&faults, "it did not end in time, or was killed; see --test-timeout");
	} else {
		if (outcome.status != test->status)
			vec_push(&faults, arena_printf("the exit status is %d, not %d",
						       outcome.status, test->status));
		output_compare(&faults, test->output, outcome.output);
		errors_compare(&faults, test->errors ? test->errors : "", lines);
	}
	printf("%s %d - %s\n", faults.count ? "not ok" : "ok", number, name_shown(test->script));
	vec_each(fault, faults)
		printf("# %s\n", g_strdelimit(arena_strdup(fault), "\n", ' '));
	for (char **line = lines; faults.count && *line; line++)
		if (**line)
			printf("# | %s\n", *line);
	fflush(stdout);
	return !faults.count;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* A regular expression, a NUL and a text: compiled, run, and where they agree by design, compared with libc. */
#include <regex.h>

#include "core/context.h"
#include "fuzz.h"
#include "sema/regex.h"

enum { COMPARED_MOST = 24, TEXT_MOST = 200 };

/* The matcher's only calls into the rest of the runtime. */
void sp_actions_spent(struct sp_ctx *c)
{
	c->actions = SP_LONG_MAX;
}

void sp_str_set(char *to, const char *from)
{
}

void sp_str_slice(char *to, const char *text, sp_long start, sp_long length)
{
}

void sp_fail(struct sp_ctx *c, const char *format, ...)
{
	g_assert_not_reached();
}

static bool program_run(const struct regex *regex, const char *text, int *groups, sp_u32 slots)
{
	struct sp_regex program = { regex->steps.at, (const sp_u8(*)[32])regex->sets.at,
				    regex->steps.count, slots };
	g_autofree int *scratch = g_new(int, sp_regex_scratch(program.length, slots));
	struct sp_context context = { .regex_scratch = scratch, .groups = groups };

	return sp_regex_match(&context.ctx, &program, text);
}

/* libc has escapes and brackets of its own, is wrong about anchors, and takes ages over nested repeats. */
static bool is_comparable(const char *pattern)
{
	return strlen(pattern) <= COMPARED_MOST &&
	       !g_regex_match_simple("[\\\\{]|\\[[.=]|[^[]\\^|\\$.|[*+?]{2}|\\+.*\\+.*\\+", pattern,
				     G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

static void match_check(const struct regex *regex, const char *text)
{
	g_autofree int *groups = g_new(int, 2UL * regex->groups);
	bool found = program_run(regex, text, groups, 2 * regex->groups);
	regmatch_t match;
	regex_t peer;

	g_assert_true(program_run(regex, text, NULL, 0) == found);
	for (const int *group = groups; found && group < groups + 2L * regex->groups; group += 2)
		g_assert_true(group[0] <= group[1] && group[1] <= groups[1] &&
			      (group[0] >= groups[0] || group[1] == -1));
	if (!is_comparable(regex->text) || regcomp(&peer, regex->text, REG_EXTENDED))
		return;
	g_assert_true(!regexec(&peer, text, 1, &match, 0) == found);
	g_assert_true(!found || (match.rm_so == groups[0] && match.rm_eo == groups[1]));
	regfree(&peer);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct arena_mark mark = arena_mark();
	g_autofree char *pattern = fuzz_text(&bytes, &size);
	g_autofree char *text = fuzz_text(&bytes, &(size_t){ MIN(size, TEXT_MOST) });
	struct problem *problem;
	const struct regex *regex = regex_compile(pattern, LOC_NONE, &problem);

	if (!problem)
		match_check(regex, text);
	arena_release(mark);
	return 0;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* What the C compiler and kbuild said, as errors about the script. */
#include <stdlib.h>
#include <string.h>

#include "link/routes.h"
#include "support/spawn.h"

static struct loc loc_at(struct source *source, long line, long column)
{
	const char *at = source->text;

	for (const char *end; line > 1 && (end = strchr(at, '\n')); line--)
		at = end + 1;
	at += CLAMP(column - 1, 0, MAX((long)strcspn(at, "\n") - 1, 0));
	return (struct loc){ source, at - source->text, 1, NULL };
}

/* Reads "NAME:LINE:COLUMN: ", and returns what follows it. */
static const char *place_take(const struct link_job *job, const char *line, struct loc *loc)
{
	vec_each(source, job->translation.sources) {
		size_t length = strlen(source->name);
		long numbers[2];
		char *at = (char *)line + length;

		if (strncmp(line, source->name, length) != 0)
			continue;
		for (int i = 0; i < 2; i++)
			numbers[i] = *at == ':' ? strtol(at + 1, &at, 10) : 0;
		if (numbers[0] && g_str_has_prefix(at, ": ")) {
			*loc = loc_at(source, numbers[0], numbers[1]);
			return at + 2;
		}
	}
	return NULL;
}

static void undefined_report(const struct link_job *job, const char *line)
{
	const char *start = strchr(line, '"') + 1,
		   *name = arena_strndup(start, strcspn(start, "\""));
	struct loc loc = LOC_NONE;

	vec_each(source, job->translation.sources) {
		const char *use = loc.source ? NULL : strstr(source->text, name);

		if (use)
			loc = (struct loc){ source, use - source->text, strlen(name), NULL };
	}
	diag_error(loc, "in embedded C: the kernel does not export '%s' to modules", name);
	diag_hint("use a function that it exports, or read the data with @cast");
}

/* An error inside a macro or a header is followed by a note of the line that used it. */
static void lines_report(const struct link_job *job, char **lines)
{
	const char *message = NULL;

	for (; *lines; lines++) {
		const char *error = strstr(*lines, "error: ");
		struct loc loc;

		if (error)
			message = arena_strdup(error + strlen("error: "));
		else if (strstr(*lines, "warning: "))
			message = NULL;
		if (g_str_has_prefix(*lines, "ERROR: modpost: \"") && strstr(*lines, "undefined!"))
			undefined_report(job, *lines);
		if (message && place_take(job, *lines, &loc)) {
			diag_error(loc, "in embedded C: %s", message);
			message = NULL;
		}
	}
}

void build_failure_report(const struct link_job *job, const struct program *program)
{
	g_auto(GStrv) lines = g_strsplit(program->output, "\n", 0);
	int before = diag_error_count();

	if (strstr(program->output, "[-Werror=frame-larger-than=")) {
		diag_error(LOC_NONE,
			   "a handler or function needs more of the kernel's stack than is safe");
		diag_hint("split its largest expression, or move large arrays out of embedded C");
		return;
	}
	lines_report(job, lines);
	if (diag_error_count() > before)
		return;
	diag_error(LOC_NONE, "%s failed:\n%s", program->argv.at[0], program->output);
	diag_hint("-k keeps the generated C, and -vv shows the commands");
}

bool build_step_run(const struct link_job *job, struct program *program)
{
	if (program_run(program))
		return true;
	build_failure_report(job, program);
	return false;
}

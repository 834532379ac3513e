// SPDX-License-Identifier: GPL-2.0-or-later
#include "probes/spot_pattern.h"

#include <fnmatch.h>
#include <string.h>

#include "support/names.h"

enum { LINE_MOST = G_MAXINT / 2 };

const char *name_unqualified(const char *name)
{
	const char *bare = name;
	int depth = 0;

	for (const char *at = name; *at && !g_str_has_prefix(bare, "operator"); at++) {
		depth += (*at == '<') - (*at == '>');
		if (!depth && at[0] == ':' && at[1] == ':')
			bare = at + 2;
	}
	return bare;
}

/* A .part is called as a function is, so it can be probed by its own name. */
bool name_is_fragment(const char *name, const char *pattern)
{
	return strstr(name, ".cold") || (strstr(name, ".part.") && !strstr(pattern, ".part."));
}

static struct problem *malformed(const struct spot_pattern *pattern, const char *why)
{
	struct problem *problem =
		problem_new(pattern->written->loc, "'%s' %s", pattern->written->text, why);

	problem->hint =
		"write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *";
	return problem;
}

static bool line_parse(const char *text, int *line)
{
	guint64 value = 0;
	bool sound = g_ascii_string_to_unsigned(text, 10, 0, LINE_MOST, &value, NULL);

	*line = (int)value;
	return sound;
}

static struct problem *lines_parse(struct spot_pattern *pattern, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, ",", 0);

	pattern->all_lines = !strcmp(text, "*");
	if (pattern->all_lines) {
		vec_push(&pattern->lines, ((struct line_range){ 0, LINE_MOST }));
		return NULL;
	}
	for (char **part = parts; *part; part++) {
		const char *dash = strchr(*part, '-');
		struct line_range range;

		if (!line_parse(arena_strndup(*part, strcspn(*part, "-")), &range.first) ||
		    !line_parse(dash ? dash + 1 : *part, &range.last))
			return malformed(pattern, "has a line that is not a number");
		if (range.last < range.first)
			return malformed(pattern, "has a range of lines that runs backwards");
		vec_push(&pattern->lines, range);
	}
	return pattern->lines.count ? NULL : malformed(pattern, "lacks its line");
}

struct problem *pattern_parse(const struct expr *written, struct spot_pattern *pattern)
{
	const char *text = written->text, *file = strchr(text, '@');
	const char *colon = file ? strrchr(file, ':') : NULL,
		   *plus = file ? strrchr(file, '+') : NULL;
	const char *lines = colon ? colon :
			    plus && (g_ascii_isdigit(plus[1]) || plus[1] == '*') &&
					    !plus[1 + strspn(plus + 1, "0123456789,-*")] ?
				    plus :
				    NULL;

	*pattern = (struct spot_pattern){ written, arena_strndup(text, strcspn(text, "@")),
					  .relative = lines && *lines == '+' };
	pattern->name = name_unqualified(pattern->whole_name);
	if (pattern->name != pattern->whole_name)
		pattern->scope =
			arena_strndup(pattern->whole_name, pattern->name - pattern->whole_name - 2);
	if (!*pattern->name)
		return malformed(pattern, "lacks a function's name; * stands for any");
	if (!file)
		return g_regex_match_simple("[^:][:+][0-9]+$", text, G_REGEX_RAW, 0) ?
			       malformed(pattern, "has a line but no file; @* stands for any") :
			       NULL;
	pattern->file = lines ? arena_strndup(file + 1, lines - file - 1) : file + 1;
	if (!*pattern->file)
		return malformed(pattern, "lacks a file's name; * stands for any");
	return lines ? lines_parse(pattern, lines + 1) : NULL;
}

/* Names such as "operator[]" have a glob's characters in them. */
static bool glob_has(const char *glob, const char *text)
{
	return !strcmp(glob, text) || !fnmatch(glob, text, 0);
}

/* A glob may leave out any leading parts. */
static bool glob_has_tail(const char *glob, const char *text, const char *between)
{
	for (const char *at = text; at;) {
		if (glob_has(glob, at))
			return true;
		at = strstr(at, between);
		at = at ? at + strlen(between) : NULL;
	}
	return false;
}

bool pattern_has_name(const struct spot_pattern *pattern, const char *name, const char *qualified)
{
	size_t outer =
		strlen(qualified) > strlen(name) + 2 ? strlen(qualified) - strlen(name) - 2 : 0;
	g_autofree char *scope = NULL;

	if (!glob_has(pattern->name, name))
		return false;
	scope = g_strndup(qualified, outer);
	return !pattern->scope || glob_has_tail(pattern->scope, scope, "::");
}

bool pattern_has_file(const struct spot_pattern *pattern, const char *file)
{
	const char *glob = pattern->file;

	while (glob && g_str_has_prefix(glob, "./"))
		glob += 2;
	return !glob || (file && *file && glob_has_tail(glob, file, "/"));
}

const char *pattern_prefix(const struct spot_pattern *pattern)
{
	return arena_strndup(pattern->name, strcspn(pattern->name, "*?[\\"));
}

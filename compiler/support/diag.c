// SPDX-License-Identifier: GPL-2.0-or-later
#include "support/diag.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "debuginfo/consult.h"

enum { SHOWN_MAX = 25, EXPANSIONS_SHOWN = 4 };

struct diagnostic {
	struct loc order; /* the user's place that it belongs to */
	int sequence;
	GString *text;
};

static struct diag_style style;
static struct loc origin;
static VEC(struct diagnostic) pending;
static GHashTable *seen;
static GString *printed;
static GString *last; /* null if the last diagnostic was dropped */
static int errors, warnings, dropped_errors;

void diag_configure(struct diag_style wanted)
{
	style = wanted;
}

/* SYSTEMTAP_COLORS holds KEY=SGR pairs with colons between. If it is set, it is all there is. */
static const char *painted(const char *key, const char *text)
{
	const char *setting = consult_variable("SYSTEMTAP_COLORS");
	g_auto(GStrv) pairs = NULL;

	if (!style.colour)
		return text;
	pairs = g_strsplit(setting ? setting :
				     "error=01;31:warning=00;33:source=00;34:caret=01:token=01",
			   ":", 0);
	for (char **pair = pairs; *pair; pair++) {
		const char *value = strchr(*pair, '=');

		if (value && g_str_has_prefix(*pair, key) &&
		    !value[1 + strspn(value + 1, "0123456789;")])
			return arena_printf("\033[%sm%s\033[m", value + 1, text);
	}
	return text;
}

static void append_line(const char *key, const char *kind, struct loc loc, const char *message)
{
	const char *excerpt, *caret;

	g_string_append_printf(last, "%s: %s: %s\n",
			       loc.source ? painted("source", loc_name(loc)) : "spile",
			       painted(key, kind), message);
	if (!loc.source)
		return;
	excerpt = loc_excerpt(loc);
	caret = strrchr(excerpt, '^');
	g_string_append_len(last, excerpt, caret - excerpt);
	g_string_append_printf(last, "%s\n",
			       painted("caret", arena_strndup(caret, strlen(caret) - 1)));
}

static struct loc outermost(struct loc loc)
{
	while (loc.expansion)
		loc = *loc.expansion;
	return loc;
}

/* One mistake in a macro, an alias or a handler shared by many probes is reported once. */
static bool first_at(struct loc loc, bool is_error, const char *message)
{
	if (!seen)
		seen = g_hash_table_new(g_str_hash, g_str_equal);
	return g_hash_table_add(seen, arena_printf("%p %u %d %s", (void *)loc.source, loc.offset,
						   is_error, loc.source ? "" : message));
}

static void diag_add(struct loc loc, bool is_error, const char *message)
{
	struct loc user = loc_user(loc);
	int depth = 0;

	last = NULL;
	errors += is_error;
	if (!first_at(loc, is_error, message))
		return;
	if (is_error ? pending.count - warnings >= SHOWN_MAX : warnings >= SHOWN_MAX) {
		dropped_errors += is_error;
		return;
	}
	warnings += !is_error;
	last = g_string_new(NULL);
	vec_push(&pending, ((struct diagnostic){ user.source ? outermost(loc) : origin,
						 pending.count, last }));
	append_line(is_error ? "error" : "warning", is_error ? "error" : "warning", loc, message);
	for (const struct loc *use = loc.expansion; use; use = use->expansion)
		if (++depth <= EXPANSIONS_SHOWN || !use->expansion)
			diag_note(*use, "expanded from here");
	if (loc.source && !user.source && origin.source)
		diag_note(origin, "reached from here");
}

void diag_error(struct loc loc, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	diag_add(loc, true, arena_vprintf(format, args));
	va_end(args);
}

void diag_warning(struct loc loc, const char *format, ...)
{
	va_list args;

	last = NULL;
	if (style.no_warnings || (loc.source && loc.source->library))
		return;
	va_start(args, format);
	diag_add(loc, style.warnings_are_errors, arena_vprintf(format, args));
	va_end(args);
}

void diag_caution(const char *message)
{
	last = NULL;
	if (!style.no_warnings)
		diag_add(LOC_NONE, false, message);
}

void diag_problem(const struct problem *problem)
{
	diag_error(problem->loc, "%s", problem->message);
	if (problem->hint)
		diag_hint("%s", problem->hint);
}

void diag_note(struct loc loc, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	if (last && loc.source)
		append_line("token", "note", loc, arena_vprintf(format, args));
	va_end(args);
}

void diag_hint(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	if (last)
		g_string_append_printf(last, "  %s: %s\n", painted("token", "hint"),
				       arena_vprintf(format, args));
	va_end(args);
}

struct loc diag_set_origin(struct loc wanted)
{
	struct loc previous = origin;

	origin = wanted;
	return previous;
}

struct loc diag_origin(void)
{
	return origin;
}

int diag_error_count(void)
{
	return errors;
}

static int diagnostic_compare(const void *left, const void *right)
{
	const struct diagnostic *a = left, *b = right;
	int by_name = g_strcmp0(a->order.source ? a->order.source->name : NULL,
				b->order.source ? b->order.source->name : NULL);

	if (by_name)
		return by_name;
	if (a->order.offset != b->order.offset)
		return a->order.offset < b->order.offset ? -1 : 1;
	return a->sequence - b->sequence;
}

bool diag_flush(void)
{
	if (pending.count)
		qsort(pending.at, pending.count, sizeof(*pending.at), diagnostic_compare);
	vec_each(diagnostic, pending) {
		if (printed)
			g_string_append(printed, diagnostic.text->str);
		fputs(diagnostic.text->str, stderr);
		g_string_free(diagnostic.text, TRUE);
	}
	if (dropped_errors)
		fprintf(stderr, "spile: %d more errors are not shown\n", dropped_errors);
	pending.count = warnings = dropped_errors = 0;
	last = NULL;
	return !errors;
}

void diag_copy_to(GString *text)
{
	printed = text;
}

void diag_forget(void)
{
	g_clear_pointer(&seen, g_hash_table_unref);
	vec_each(diagnostic, pending)
		g_string_free(diagnostic.text, TRUE);
	pending.at = NULL;
	pending.count = errors = warnings = dropped_errors = 0;
	last = NULL;
}

struct problem *problem_new(struct loc loc, const char *format, ...)
{
	struct problem *problem = arena_new(struct problem, .loc = loc);
	va_list args;

	va_start(args, format);
	problem->message = arena_vprintf(format, args);
	va_end(args);
	return problem;
}

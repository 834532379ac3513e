// SPDX-License-Identifier: GPL-2.0-or-later
/* The -D limits: their defaults and ranges. doc/limits.md explains each. */
#include <stddef.h>
#include <string.h>

#include "driver/options.h"
#include "sema/scope.h"

#define FIELD(name) offsetof(struct sp_limits, name)
#define ENDLESS (G_GINT64_CONSTANT(1) << 60)
#define DEFAULT_ACTIONS 1000

static const struct limit {
	const char *name;
	size_t field;
	gint64 initial, least, most;
} limits[] = {
	{ "MAXSTRINGLEN", FIELD(string_size), 512, 16, 1 << 20 },
	{ "MAXACTION", FIELD(actions), DEFAULT_ACTIONS, 1, ENDLESS },
	{ "MAXACTION_INTERRUPTIBLE", FIELD(report_actions), 50000000, 1, ENDLESS },
	{ "MAXNESTING", FIELD(nesting), 0, 1, 10000 },
	{ "MAXTRYLOCK", FIELD(lock_tries), 10000, 0, ENDLESS },
	{ "TRYLOCKDELAY", FIELD(lock_delay_us), 10, 0, 1000 },
	{ "MAXERRORS", FIELD(errors), 0, 0, ENDLESS },
	{ "MAXSKIPPED", FIELD(skipped), 100, 0, ENDLESS },
	{ "MINSTACKSPACE", FIELD(stack_space), 1024, 0, 1 << 20 },
	{ "STP_MAXMEMORY", FIELD(memory_kib), 0, 1, G_GINT64_CONSTANT(1) << 40 },
	{ "KRETACTIVE", FIELD(returns_active), 0, 1, 1 << 20 },
	{ "STP_OVERLOAD_THRESHOLD", FIELD(overload_threshold), 500000000, 1, ENDLESS },
	{ "STP_OVERLOAD_INTERVAL", FIELD(overload_interval), 1000000000, 1, ENDLESS },
	{ "MAPHASHBIAS", FIELD(hash_bias), 0, -8, 8 },
	{ "MAXBACKTRACE", FIELD(frames), 127, 1, 1024 },
	{ "STP_STACKMEMORY", FIELD(stacks_kib), 8192, 0, 1 << 20 },
	{ "STP_TABLEMEMORY", FIELD(tables_kib), 0, 1, 1 << 26 },
	{ "STP_TABLEWAIT", FIELD(tables_wait_ms), 2000, 0, 3600000 },
};

static struct expr *constant_of(struct expr *expr)
{
	if (expr->kind != EXPR_UNARY && expr->kind != EXPR_BINARY)
		return expr;
	for (int i = 0; i < expr->operands.count; i++)
		expr->operands.at[i] = constant_of(operand(expr, i));
	return expr->op == OP_ADDRESS || expr->op == OP_MATCH || expr->op == OP_MISMATCH ?
		       expr :
		       expr_fold(expr);
}

/* These were macros in SystemTap, so people write such values as (1<<20) and 1000000LL. */
static bool value_parse(const char *name, const char *written, gint64 *value)
{
	g_autoptr(GRegex) suffix = g_regex_new("(?<=[0-9a-fA-F])[uUlL]+\\b", G_REGEX_RAW, 0, NULL);
	const char *plain =
		arena_take(g_regex_replace_literal(suffix, written, -1, 0, "", 0, NULL));
	const char *text = arena_printf("probe never { (%s) }", plain);
	const struct environment none = { 0 };
	int errors = diag_error_count();
	struct unit *unit;
	struct expr *expr;

	if (!g_regex_match_simple("^([-+*/<>() ]|0[xX][0-9a-fA-F]+|[0-9])+$", plain, G_REGEX_RAW,
				  0))
		return false;
	unit = parse(source_new(arena_printf("<-D%s>", name), text, strlen(text), false), &none);
	if (diag_error_count() > errors)
		return false;
	expr = constant_of(unit->probes.at[0]->body->block.at[0]->expr);
	*value = expr->number;
	return expr->kind == EXPR_NUMBER;
}

static gint64 limit_value(struct settings *settings, const struct limit *limit)
{
	const char *written = names_get(settings->defines, limit->name);
	gint64 value = limit->initial;

	if (written && (!value_parse(limit->name, written, &value) || value < limit->least ||
			value > limit->most)) {
		diag_error(LOC_NONE,
			   "-D%s takes a number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
			   ", not '%s'",
			   limit->name, limit->least, limit->most, written);
		value = limit->initial;
	}
	names_put(&settings->defines, limit->name, arena_printf("%" G_GINT64_FORMAT, value));
	return value;
}

void limits_settle(struct settings *settings, bool no_time_limits)
{
	static const struct limit entries = { "MAXMAPENTRIES", 0, 2048, 1, G_MAXINT32 };
	bool has_entries = names_get(settings->defines, entries.name);
	bool scales_reports = names_get(settings->defines, "MAXACTION") &&
			      !names_get(settings->defines, "MAXACTION_INTERRUPTIBLE");
	struct sp_limits *set = &settings->limits;
	gint64 map_entries = limit_value(settings, &entries);

	settings->map_entries = has_entries ? map_entries : 0;
	for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
		*(sp_long *)((char *)set + limits[i].field) = limit_value(settings, &limits[i]);
	/* Raising MAXACTION must never lower the limit of reports, and lowering it is meant for all. */
	if (scales_reports &&
	    (set->actions < DEFAULT_ACTIONS || set->actions > set->report_actions / 10))
		set->report_actions = MIN(set->actions, ENDLESS / 10) * 10;
	if (no_time_limits || names_get(settings->defines, "STP_NO_OVERLOAD"))
		set->overload_threshold = 0;
	if (no_time_limits)
		set->actions = set->report_actions = set->lock_tries = ENDLESS;
	names_put(&settings->defines, "STP_SKIP_BADVARS", settings->skip_bad_variables ? "1" : "0");
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* --explain. The point is elaborated with an empty handler, and its search is printed as a tree. */
#include <stdio.h>

#include "author/author.h"
#include "driver/inputs.h"
#include "sema/points.h"
#include "sema/sema.h"

enum { SITES_SHOWN = 5, INDENT = 2 };

static bool shows_all, is_elaborated;

G_GNUC_PRINTF(2, 3)
static void line_print(int depth, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	printf("%*s%s\n", depth * INDENT, "", arena_vprintf(format, args));
	va_end(args);
}

static const char *site_means(const struct site *site)
{
	if (is_elaborated && !site->handler)
		return site->is_dispensable ? "left out, since this inlined copy lacks a variable" :
					      "left out, since another site meets the same event";
	return site->attachment->describe ? site->attachment->describe(site) :
					    site->attachment->means;
}

static void sites_print(site_list sites, int depth)
{
	int shown = shows_all || sites.count <= SITES_SHOWN + 1 ? sites.count : SITES_SHOWN;

	for (int i = 0; i < shown; i++)
		line_print(depth, "site %s: %s", sites.at[i]->point, site_means(sites.at[i]));
	if (shown < sites.count)
		line_print(depth, "and %d more sites, which -v lists", sites.count - shown);
}

static const char *step_result(const struct step *step)
{
	if (step->is_skipped)
		return "not tried, since an earlier point with ! resolved";
	if (step->site_count)
		return arena_printf("%s%d site%s", step->is_sufficient ? "wins, with " : "",
				    step->site_count, step->site_count == 1 ? "" : "s");
	/* The steps inside say why. */
	if (step->steps.count)
		return "fails";
	return arena_printf("fails: %s",
			    step->problem ? step->problem->message : "nothing matches");
}

static void step_print(const struct step *step, int depth)
{
	if (step->alias)
		line_print(depth, "%s %s, at %s", step->alias->is_binding ? "binding" : "alias",
			   step->text, loc_name(step->alias->loc));
	else
		line_print(depth, "%s: %s", step->text, step_result(step));
	sites_print(step->sites, depth + 1);
	vec_each(inner, step->steps)
		step_print(inner, depth + 1);
}

bool probe_explain(const struct options *options)
{
	unit_list units = inputs_parse(options);
	struct step top = { 0 };

	if (!diag_flush())
		return false;
	shows_all = options->verbosity[1];
	points_trace(units.at[units.count - 1]->probes.at[0], &top);
	is_elaborated = script_elaborate(units, &options->settings);
	vec_each(step, top.steps)
		step_print(step, 0);
	fflush(stdout);
	return is_elaborated;
}

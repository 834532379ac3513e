// SPDX-License-Identifier: GPL-2.0-or-later
/* The runner's standard input. The aliases input.char and input.line give $value its names. */
#include <string.h>

#include "probes/family.h"

static const struct attachment attachment = { "sp_family_input", 14, PHASE_REPORT,
					      .reads_input = true,
					      .means = "the runner's standard input" };

static void input_resolve(const struct point *point, struct resolution *resolution)
{
	struct site *site = site_add(resolution, &input_family, &attachment, point->components);

	site->point += strspn(site->point, "_");
	site->args[SP_INPUT_LINES] = point_component(point, "line") != NULL;
}

static struct context input_context(struct site *site)
{
	return exchange_context(false);
}

const struct family input_family = {
	.patterns = (const char *const[]){ "__input.char", "__input.line", NULL },
	.in_user_runtime = true,
	.resolve = input_resolve,
	.context = input_context,
};

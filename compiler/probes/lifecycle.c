// SPDX-License-Identifier: GPL-2.0-or-later
/* begin, end, error and never. */
#include "probes/family.h"

static const struct attachment begin = {
	"sp_family_begin", 0, PHASE_QUIET, false, false, .means = "runs as the script starts"
};
static const struct attachment end = { "sp_family_end", 1,     PHASE_QUIET,
				       false,		false, .means = "runs as the script ends" };
static const struct attachment error = { "sp_family_error",
					 2,
					 PHASE_QUIET,
					 false,
					 false,
					 .means = "runs as the script ends after an error" };
static const struct attachment never = {
	NULL, 0, PHASE_QUIET, false, false, .means = "never runs"
};

static void lifecycle_resolve(const struct point *point, struct resolution *resolution)
{
	const struct expr *sequence = point->components.at[0].argument;
	const struct attachment *attachment = point_component(point, "begin") ? &begin :
					      point_component(point, "end")   ? &end :
					      point_component(point, "error") ? &error :
										&never;

	site_add(resolution, &lifecycle_family, attachment, point->components)->order =
		sequence ? sequence->number : 0;
}

const struct family lifecycle_family = {
	.patterns = (const char *const[]){ "begin", "begin(number)", "end", "end(number)", "error",
					   "error(number)", "never", NULL },
	.in_user_runtime = true,
	.resolve = lifecycle_resolve,
};

// SPDX-License-Identifier: GPL-2.0-or-later
/* The report of -t: how often each probe ran, and for how many cycles. */
#include "core/context.h"
#include "core/session.h"
#include "core/stat.h"

const struct sp_shape sp_timing_shape = { .variance = 1 };

static void site_report(struct sp_ctx *c, const struct sp_site *site)
{
	struct sp_timing sum = { { 0 } };
	struct sp_stat *total = (struct sp_stat *)&sum;

	for (sp_u32 i = 0; i < sp_context_count; i++)
		sp_stat_merge(total, (struct sp_stat *)&sp_contexts[i]->timing[site->index],
			      &sp_timing_shape);
	if (total->count)
		sp_record_c(
			c, SP_RECORD_TEXT,
			"%s, (%s), hits: %lld, cycles: %lldmin/%lldavg/%lldmax, variance: %lld, from: %s, index: %u\n",
			site->point, site->origin, total->count, total->min,
			total->sum / total->count, total->max,
			sp_stat_value(total, &sp_timing_shape, SP_VARIANCE), site->name,
			site->index);
}

void sp_timing_report(struct sp_ctx *c)
{
	if (!sp_script.timing)
		return;
	sp_print_text(c, "----- probe hit report: \n");
	for (sp_u32 g = 0; g < sp_script.group_count; g++)
		for (sp_u32 i = 0; i < sp_script.groups[g].count; i++)
			site_report(c, &sp_script.groups[g].sites[i]);
	/* Always empty: arming is not timed, since it runs in no handler. */
	sp_print_text(c, "----- refresh report:\n");
}

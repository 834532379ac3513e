// SPDX-License-Identifier: GPL-2.0-or-later
/* The report of -t: how often each probe ran, and for how many cycles. */
#include "core/context.h"
#include "core/session.h"

static struct sp_timing timing_total(const struct sp_site *site)
{
	struct sp_timing total = { 0, 0, 0, 0 };

	for (sp_u32 i = 0; i < sp_context_count; i++) {
		const struct sp_timing *part = &sp_contexts[i]->timing[site->index];

		if (!part->hits)
			continue;
		if (!total.hits || part->min < total.min)
			total.min = part->min;
		if (part->max > total.max)
			total.max = part->max;
		total.hits += part->hits;
		total.cycles += part->cycles;
	}
	return total;
}

void sp_timing_report(struct sp_ctx *c)
{
	if (!sp_script.timing)
		return;
	sp_print_text(c, "----- probe hit report: \n");
	for (sp_u32 g = 0; g < sp_script.group_count; g++) {
		for (sp_u32 i = 0; i < sp_script.groups[g].count; i++) {
			const struct sp_site *site = &sp_script.groups[g].sites[i];
			struct sp_timing total = timing_total(site);

			if (total.hits)
				sp_record_c(
					c, SP_RECORD_TEXT,
					"%s, (%s), hits: %llu, cycles: %llumin/%lluavg/%llumax, from: %s, index: %u\n",
					site->point, site->origin, total.hits, total.min,
					total.cycles / total.hits, total.max, site->name,
					site->index);
		}
	}
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The records behind --format and --metrics. */
#include "abi/views.h"
#include "core/context.h"
#include "core/session.h"

/* These give meaning to prints that found room, so they may use what is kept for warnings. */
static void *mark_add(struct sp_ctx *c, int kind, sp_ulong size)
{
	struct sp_record *payload = sp_record_add(c, SP_RECORD_WARNING, size);

	if (payload)
		payload[-1].kind = kind;
	return payload;
}

void sp_origin_record(struct sp_ctx *c, sp_bool at_entry)
{
	const struct sp_ring *ring = &sp_context_of(c)->ring;
	struct sp_origin_record *origin;

	if (!ring->open || ring->head == __atomic_load_n(&ring->header->head, __ATOMIC_RELAXED))
		return;
	origin = mark_add(c, SP_RECORD_ORIGIN, sizeof(*origin));
	if (!origin)
		return;
	*origin = (struct sp_origin_record){ .site = c->site->index,
					     .cpu = sp_cpu(),
					     .pid = sp_pid(),
					     .tid = sp_tid(),
					     .at_entry = at_entry,
					     .wall = sp_wall_ns() };
	origin->now = sp_os_now();
	sp_execname(origin->command);
}

static const struct sp_site *scraper;

static sp_bool scrape_mark(struct sp_ctx *c, enum sp_scrape_mark mark)
{
	sp_long *payload = mark_add(c, SP_RECORD_SCRAPE, sizeof(*payload));

	if (payload)
		*payload = mark;
	return !!payload;
}

static void scrape_run(struct sp_context *context)
{
	sp_ulong lost = context->lost[SP_LOSS_RING_FULL];
	struct sp_ctx *c = &context->ctx;

	/* The arrays' sizes bound its work, and being looked at must not fail a script. */
	context->actions_left = SP_LONG_MAX / 2;
	sp_context_run_timed(context, scraper->handler);
	scrape_mark(c, c->failed || context->skipped || lost != context->lost[SP_LOSS_RING_FULL] ?
			       SP_SCRAPE_BROKEN :
			       SP_SCRAPE_WHOLE);
}

sp_bool sp_scrape(void)
{
	struct sp_ctx *c;
	sp_bool runs;

	if (!sp_is_running() || !scraper)
		return 0;
	c = sp_report_enter(scraper);
	runs = sp_is_running() && scrape_mark(c, SP_SCRAPE_START);
	if (runs)
		scrape_run(sp_context_of(c));
	sp_report_leave(c);
	return runs;
}

static void scrape_attach(struct sp_ctx *c, const struct sp_group *group)
{
	scraper = group->sites;
}

const struct sp_family sp_family_scrape = { .attach = scrape_attach };

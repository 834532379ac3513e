// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/views.h"

#include "runner/hit.h"
#include "runner/message.h"
#include "runner/metrics.h"
#include "runner/metrics_server.h"

/* The two clocks are read apart. Times stay in order if only a real step of one is followed. */
#define CLOCK_STEP_NS 1000000

struct views {
	struct views_owner owner;
	const struct metadata *meta;
	struct view *view; /* null for text */
	GByteArray *held;  /* the records of a handler whose origin is still to come */
	sp_u32 held_ring;
	sp_ulong clock_offset;
	struct metrics_server *server;
	struct metrics *scrape; /* that is coming in */
	sp_u32 scrape_ring;
	struct sp_status status;
};

static bool record_is_print(const struct sp_record *record)
{
	return record->kind >= 0 || record->kind == SP_RECORD_TEXT ||
	       record->kind == SP_RECORD_HISTOGRAM || record->kind == SP_RECORD_USER_STACK ||
	       record->kind == SP_RECORD_USER_LEVELS;
}

/* A warning or a change of file among the prints waits until they have been shown. */
static void held_release(struct views *views, const struct sp_origin_record *origin)
{
	g_autoptr(GByteArray) prints = g_byte_array_sized_new(views->held->len);
	g_autoptr(GByteArray) held = g_steal_pointer(&views->held);
	struct hit all = { .first = (const void *)held->data,
			   .end = (const void *)(held->data + held->len) };
	struct hit hit = { views->held_ring, all.first->stamp,
			   (sp_long)(all.first->stamp + views->clock_offset), origin };

	views->held = g_byte_array_new();
	hit_each(record, &all)
		if (record_is_print(record))
			g_byte_array_append(prints, (const void *)record, record->size);
	hit.first = (const void *)prints->data;
	hit.end = (const void *)(prints->data + prints->len);
	*views->owner.damaged |= !views->view->show(views->view, &hit);
	hit_each(record, &all)
		if (!record_is_print(record))
			views->owner.pass(views->owner.data, hit.ring, record);
}

static void origin_take(struct views *views, const struct sp_record *record)
{
	struct payload payload = payload_of(record);
	const struct sp_origin_record *origin = payload_take(&payload, sizeof(*origin));
	sp_ulong offset, doubt;

	if (!origin || origin->site >= views->meta->site_points->len) {
		*views->owner.damaged = true;
		return;
	}
	offset = origin->wall - origin->now;
	doubt = origin->now - record->stamp + CLOCK_STEP_NS;
	if (MIN(offset - views->clock_offset, views->clock_offset - offset) > doubt)
		views->clock_offset = offset;
	if (views->held->len)
		held_release(views, origin);
}

static void scrape_mark_take(struct views *views, sp_u32 ring, const struct sp_record *record)
{
	struct payload payload = payload_of(record);
	const sp_long *mark = payload_take(&payload, sizeof(*mark));

	if (mark && *mark != SP_SCRAPE_START && views->scrape && views->server)
		metrics_server_answer(views->server,
				      *mark == SP_SCRAPE_WHOLE ?
					      metrics_text(views->scrape, &views->status) :
					      NULL);
	g_clear_pointer(&views->scrape, metrics_free);
	if (mark && *mark == SP_SCRAPE_START)
		views->scrape = metrics_new(views->meta);
	views->scrape_ring = ring;
	*views->owner.damaged |= !mark;
}

void views_visit(void *data, sp_u32 ring, const struct sp_record *record)
{
	struct views *views = data;
	const struct sp_record *first = (const void *)views->held->data;

	if (views->held->len && (ring != views->held_ring || record->stamp != first->stamp))
		held_release(views, NULL);
	if (record->kind == SP_RECORD_SCRAPE) {
		scrape_mark_take(views, ring, record);
	} else if (record->kind == SP_RECORD_ORIGIN) {
		origin_take(views, record);
	} else if (views->scrape && ring == views->scrape_ring && record_is_print(record)) {
		*views->owner.damaged |= !metrics_add(views->scrape, record);
	} else if (views->view && (views->held->len || record_is_print(record))) {
		views->held_ring = ring;
		g_byte_array_append(views->held, (const void *)record, record->size);
	} else {
		views->owner.pass(views->owner.data, ring, record);
	}
}

void views_status(struct views *views, const struct sp_status *status)
{
	views->status = *status;
	if (views->server && status->state == SP_STATE_RUNNING)
		metrics_server_start(views->server);
}

void views_end_file(struct views *views, bool is_last)
{
	if (is_last && views->held->len)
		held_release(views, NULL);
	if (views->view && views->view->end_file)
		views->view->end_file(views->view, is_last);
}

static bool script_has_sites(const struct metadata *meta)
{
	guint count = meta->site_points->len;

	return count && count == meta->site_names->len && count == meta->site_lists->len;
}

static bool script_suits(const struct run_options *options, const struct metadata *meta)
{
	const char *format = output_formats[options->format];

	if (options->format != FORMAT_TEXT && !script_has_sites(meta))
		message_error(
			"%s does not record which probe each print came from; build it again with --format=%s",
			options->module, format);
	else if (options->format == FORMAT_TRACE && meta->bulk)
		message_error("a timeline is one file, so --format=trace cannot go with -b");
	else if (options->metrics && !meta->metrics->len)
		message_error("%s has no code to list its globals; build it again with --metrics",
			      options->module);
	else
		return true;
	return false;
}

bool views_open(struct views **result, const struct run_options *options,
		const struct metadata *meta, struct views_owner owner)
{
	struct views views = { .owner = owner, .meta = meta };

	*result = NULL;
	if (!script_suits(options, meta))
		return false;
	if (!meta->site_points->len && !meta->metrics->len)
		return true;
	if (options->metrics && options->mode != RUN_LOAD) {
		views.server = metrics_server_new(options->metrics);
		if (!views.server)
			return false;
	}
	if (options->format != FORMAT_TEXT && options->mode != RUN_LOAD) {
		views.view = options->format == FORMAT_JSON ? json_view_new(options) :
							      trace_view_new(meta);
		views.view->put = owner.put;
		views.view->owner = owner.data;
		views.view->renderer = owner.renderer;
	}
	views.held = g_byte_array_new();
	*result = g_memdup2(&views, sizeof(views));
	return true;
}

bool views_close(struct views *views)
{
	bool good = !views->server || metrics_server_close(views->server);

	if (views->view && views->view->clear)
		views->view->clear(views->view);
	g_free(views->view);
	g_clear_pointer(&views->scrape, metrics_free);
	g_byte_array_unref(views->held);
	g_free(views);
	return good;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/viewer.h"

#include "runner/cut.h"
#include "runner/message.h"

enum { FLUSH_SIZE = 256 * 1024 };

static struct viewer *viewer_of(struct sink *sink)
{
	return (struct viewer *)sink;
}

static void viewer_write(struct viewer *viewer, size_t size)
{
	if (size && !output_write(&viewer->output, viewer->text->str, size))
		viewer->failed = true;
	g_string_erase(viewer->text, 0, (gssize)size);
}

static void viewer_next_file(struct sink *sink)
{
	struct viewer *viewer = viewer_of(sink);

	if (viewer->views && viewer->output.pattern)
		views_end_file(viewer->views, false);
	viewer_write(viewer, viewer->text->len);
	if (!viewer->bulk) {
		output_next_file(&viewer->output);
		return;
	}
	viewer->failed |= !bulk_flush(viewer->bulk);
	bulk_next_file(viewer->bulk);
}

/* Sees to a print that the text has gained from @before on. */
static inline __attribute__((__always_inline__)) void viewer_printed(struct viewer *viewer,
								     sp_u32 ring, size_t before)
{
	if (viewer->text->len == before)
		return;
	if (viewer->flame)
		flame_add(viewer->flame, viewer->text->str + before, viewer->text->len - before);
	if (viewer->bulk) {
		/* The last ring is not a CPU's. Its output goes with the first. */
		sp_u32 cpu = ring + 1 < viewer->status.rings ? ring : 0;

		viewer->failed |= !bulk_write(viewer->bulk, cpu, viewer->text);
		g_string_truncate(viewer->text, 0);
		return;
	}
	output_note_print(&viewer->output, viewer->text->len);
	if (output_would_overflow(&viewer->output, viewer->text->len)) {
		viewer_write(viewer, before);
		viewer_write(viewer, viewer->text->len);
	} else if (viewer->text->len >= FLUSH_SIZE) {
		viewer_write(viewer, viewer->text->len);
	}
}

static void viewer_visit(void *data, sp_u32 ring, const struct sp_record *record)
{
	struct viewer *viewer = data;
	size_t before = viewer->text->len;

	/* The agent has seen to it. */
	if (record->kind == SP_RECORD_COMMAND)
		return;
	if (record->kind == SP_RECORD_NEXT_FILE) {
		viewer_next_file(&viewer->sink);
		return;
	}
	if (record_is_message(record)) {
		viewer_write(viewer, before);
		viewer->merge.damaged |= !render_message(&viewer->renderer, record);
		viewer->errors_shown += record->kind == SP_RECORD_ERROR;
		return;
	}
	viewer->merge.damaged |= !render_output(&viewer->renderer, record, viewer->text);
	viewer_printed(viewer, ring, before);
}

static void viewer_put(void *data, sp_u32 ring, const char *line)
{
	struct viewer *viewer = data;
	size_t before = viewer->text->len;

	g_string_append(viewer->text, line);
	viewer_printed(viewer, ring, before);
}

static bool viewer_flush(struct viewer *viewer, sp_ulong stamp, sp_ulong ring)
{
	if (viewer->views)
		merge_flush(&viewer->merge, stamp, ring, views_visit, viewer->views);
	else
		merge_flush(&viewer->merge, stamp, ring, viewer_visit, viewer);
	if (viewer->views && stamp == G_MAXUINT64)
		views_end_file(viewer->views, true);
	viewer->met_cut_file |= cut_file_was_read();
	viewer_write(viewer, viewer->text->len);
	if (viewer->bulk)
		viewer->failed |= !bulk_flush(viewer->bulk);
	return !viewer->failed && !viewer->merge.damaged;
}

static bool viewer_records(struct sink *sink, sp_u32 ring, const char *bytes, size_t size)
{
	merge_add(&viewer_of(sink)->merge, ring, bytes, size);
	return true;
}

static bool viewer_status(struct sink *sink, const struct sp_status *status)
{
	viewer_of(sink)->status = *status;
	if (viewer_of(sink)->views)
		views_status(viewer_of(sink)->views, status);
	return viewer_flush(viewer_of(sink), status->watermark, status->watermark_ring);
}

bool viewer_open(struct viewer *viewer, const struct run_options *options,
		 const struct metadata *meta)
{
	*viewer = (struct viewer){ .sink = { viewer_records, viewer_status, viewer_next_file } };
	if (!views_open(&viewer->views, options, meta,
			(struct views_owner){ viewer, viewer_put, viewer_visit, &viewer->renderer,
					      &viewer->merge.damaged }))
		return false;
	if (!output_open(&viewer->output, options, meta->bulk ? NULL : options->output))
		return false;
	viewer->flame = options->flame_graph ? flame_open(options->flame_graph) : NULL;
	if (options->flame_graph && !viewer->flame)
		return false;
	if (meta->bulk)
		viewer->bulk = bulk_new(options);
	viewer->text = g_string_new(NULL);
	merge_init(&viewer->merge);
	renderer_init(&viewer->renderer, meta);
	return true;
}

static void viewer_report_losses(const struct viewer *viewer)
{
	static const char *const causes[SP_LOSS_CAUSES] = {
		[SP_LOSS_REENTRY] = "events skipped: they happened inside a handler",
		[SP_LOSS_NMI] =
			"events skipped: they came in an NMI or a trap while a handler was running",
		[SP_LOSS_IDLE] =
			"events skipped: the CPU was idle or off line, where no handler can run",
		[SP_LOSS_LOCK_WAIT] =
			"events skipped: a global's lock stayed busy; raise -DMAXTRYLOCK=N",
		[SP_LOSS_LONG_REPORT] =
			"events skipped: a long timer handler held a global that they needed; -v shows why it is shared",
		[SP_LOSS_RETURN] =
			"returns missed: too many calls were in progress (raise .maxactive(N) or -DKRETACTIVE=N), or they were made in a handler or on an idle CPU",
		[SP_LOSS_RING_FULL] =
			"prints lost: the buffer was full; print less, or raise -s MIB (spile-run: -b MIB)",
		[SP_LOSS_TABLES] =
			"user backtraces or names may be incomplete: a file's tables were not loaded in time, or found no room; raise -DSTP_TABLEWAIT=MS or -DSTP_TABLEMEMORY=KIB",
		[SP_LOSS_USER_RETURN] =
			"returns missed in user space: the kernel follows at most 64 nested calls in a thread, or memory ran out",
		[SP_LOSS_TASK] = "beginnings or ends of processes missed: memory ran out",
		[SP_LOSS_ARMING] =
			"gaps may have hidden events: a probe was still disarmed when an event made its condition true; to see all, test the condition inside the handler",
		[SP_LOSS_STACK] = "events skipped: too little of the kernel's stack was left",
	};
	const struct sp_status *status = &viewer->status;

	for (int cause = 0; cause < SP_LOSS_CAUSES; cause++)
		if (status->lost[cause])
			message_warning("%llu %s", status->lost[cause], causes[cause]);
	if (viewer->met_cut_file)
		message_warning(
			"a program or library was truncated while it was read, so some names may be missing");
	if (status->suppressed_errors)
		message_warning("%llu handler errors were suppressed", status->suppressed_errors);
	if (status->errors > viewer->errors_shown)
		message_error("%llu more errors happened, whose messages were not read here",
			      status->errors - viewer->errors_shown);
}

bool viewer_close(struct viewer *viewer)
{
	bool good = viewer_flush(viewer, G_MAXUINT64, G_MAXUINT64);

	if (viewer->merge.damaged)
		message_error("the script's records are damaged, so some output is missing");
	viewer_report_losses(viewer);
	good &= output_close(&viewer->output);
	if (viewer->views)
		good &= views_close(viewer->views);
	if (viewer->flame)
		good &= flame_close(viewer->flame);
	if (viewer->bulk)
		good &= bulk_close(viewer->bulk);
	g_string_free(viewer->text, TRUE);
	merge_clear(&viewer->merge);
	renderer_clear(&viewer->renderer);
	return good;
}

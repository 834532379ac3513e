// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/errands.h"

#include <sys/wait.h>

#include "runner/command.h"
#include "runner/message.h"

enum { SLOW_US = G_USEC_PER_SEC, WAITING_MOST = 10000 };

void errands_init(struct errands *errands)
{
	*errands = (struct errands){ .running = g_array_new(FALSE, FALSE, sizeof(pid_t)) };
	merge_init(&errands->merge);
}

/* Damage is for the viewer to report. */
void errands_find(struct errands *errands, sp_u32 ring, const char *bytes, size_t size)
{
	while (size >= sizeof(struct sp_record)) {
		const struct sp_record *record = (const void *)bytes;
		size_t length = record->size;

		if (!length || length % 8 || length > size)
			return;
		if (record->kind == SP_RECORD_COMMAND)
			merge_add(&errands->merge, ring, bytes, length);
		bytes += length;
		size -= length;
	}
}

static void errand_queue(void *data, sp_u32 ring, const struct sp_record *record)
{
	struct errands *errands = data;

	if (errands->waiting.length >= WAITING_MOST)
		errands->dropped++;
	else
		g_queue_push_tail(&errands->waiting, g_strndup((const char *)(record + 1),
							       record->size - sizeof(*record)));
}

void errands_admit(struct errands *errands, sp_ulong stamp, sp_ulong ring)
{
	merge_flush(&errands->merge, stamp, ring, errand_queue, errands);
}

static void errands_reap(struct errands *errands)
{
	for (guint i = errands->running->len; i--;) {
		pid_t pid = g_array_index(errands->running, pid_t, i);

		if (!waitpid(pid, NULL, WNOHANG))
			continue;
		g_array_remove_index_fast(errands->running, i);
		if (pid == errands->latest)
			errands->latest = 0;
	}
}

bool errands_advance(struct errands *errands)
{
	errands_reap(errands);
	while (!errands->latest || g_get_monotonic_time() - errands->latest_start > SLOW_US) {
		g_autofree char *line = g_queue_pop_head(&errands->waiting);

		if (!line)
			return false;
		errands->latest = command_spawn(line);
		errands->latest_start = g_get_monotonic_time();
		if (errands->latest)
			g_array_append_val(errands->running, errands->latest);
	}
	return true;
}

void errands_clear(struct errands *errands)
{
	if (errands->dropped)
		message_warning("%" G_GUINT64_FORMAT
				" commands of system() were not run: %d were waiting already",
				errands->dropped, WAITING_MOST);
	if (errands->waiting.length)
		message_warning("%u commands of system() were still waiting, and were not run",
				errands->waiting.length);
	g_queue_clear_full(&errands->waiting, g_free);
	g_array_unref(errands->running);
	merge_clear(&errands->merge);
}

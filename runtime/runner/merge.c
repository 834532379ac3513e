// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/merge.h"

enum { RINGS_MAX = 1 << 16 };

struct queue {
	GString *bytes;
	size_t taken;
};

struct turn {
	sp_ulong stamp, ring;
};

void merge_init(struct merge *merge)
{
	*merge = (struct merge){ .queues = g_array_new(FALSE, TRUE, sizeof(struct queue)) };
}

static struct queue *merge_queue(const struct merge *merge, sp_ulong ring)
{
	return &g_array_index(merge->queues, struct queue, ring);
}

void merge_clear(struct merge *merge)
{
	for (guint i = 0; i < merge->queues->len; i++)
		if (merge_queue(merge, i)->bytes)
			g_string_free(merge_queue(merge, i)->bytes, TRUE);
	g_array_unref(merge->queues);
}

void merge_add(struct merge *merge, sp_u32 ring, const char *bytes, size_t size)
{
	struct queue *queue;

	if (ring >= RINGS_MAX) {
		merge->damaged = true;
		return;
	}
	if (ring >= merge->queues->len)
		g_array_set_size(merge->queues, ring + 1);
	queue = merge_queue(merge, ring);
	if (!queue->bytes)
		queue->bytes = g_string_new(NULL);
	/* Moving the rest down only when it is the smaller part keeps this linear. */
	if (queue->taken >= queue->bytes->len - queue->taken) {
		g_string_erase(queue->bytes, 0, (gssize)queue->taken);
		queue->taken = 0;
	}
	g_string_append_len(queue->bytes, bytes, (gssize)size);
}

/* Returns the first whole record, passing over padding. */
static const struct sp_record *queue_peek(struct merge *merge, struct queue *queue)
{
	const size_t before_stamp = G_STRUCT_OFFSET(struct sp_record, stamp);

	while (queue->bytes && queue->bytes->len - queue->taken >= before_stamp) {
		const struct sp_record *record = (const void *)(queue->bytes->str + queue->taken);
		bool pad = record->kind == SP_RECORD_PAD;

		if (record->size % 8 || record->size < (pad ? before_stamp : sizeof(*record))) {
			merge->damaged = true;
			break;
		}
		if (record->size > queue->bytes->len - queue->taken)
			break;
		if (!pad)
			return record;
		queue->taken += record->size;
	}
	return NULL;
}

static int turn_compare(gconstpointer left, gconstpointer right, gpointer unused)
{
	const struct turn *a = left, *b = right;

	if (a->stamp != b->stamp)
		return a->stamp < b->stamp ? -1 : 1;
	return a->ring < b->ring ? -1 : a->ring > b->ring;
}

/* Moves the first turn down a binary heap to its place. */
static void turns_settle(struct turn *turns, size_t count)
{
	for (size_t at = 0, child; (child = 2 * at + 1) < count; at = child) {
		struct turn moved = turns[at];

		if (child + 1 < count && turn_compare(&turns[child + 1], &turns[child], NULL) < 0)
			child++;
		if (turn_compare(&moved, &turns[child], NULL) < 0)
			return;
		turns[at] = turns[child];
		turns[child] = moved;
	}
}

void merge_flush(struct merge *merge, sp_ulong stamp, sp_ulong ring, merge_visit_fn *visit,
		 void *data)
{
	g_autofree struct turn *turns = g_new(struct turn, merge->queues->len + 1);
	const struct turn last = { stamp, ring };
	const struct sp_record *record;
	size_t count = 0;

	for (guint i = 0; i < merge->queues->len; i++) {
		record = queue_peek(merge, merge_queue(merge, i));
		if (record)
			turns[count++] = (struct turn){ record->stamp, i };
	}
	g_qsort_with_data(turns, (int)count, sizeof(*turns), turn_compare, NULL);
	while (count && turn_compare(turns, &last, NULL) <= 0) {
		struct queue *queue = merge_queue(merge, turns->ring);

		record = (const void *)(queue->bytes->str + queue->taken);
		visit(data, turns->ring, record);
		queue->taken += record->size;
		record = queue_peek(merge, queue);
		if (record)
			turns->stamp = record->stamp;
		else
			*turns = turns[--count];
		turns_settle(turns, count);
	}
}

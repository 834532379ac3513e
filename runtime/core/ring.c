// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/ring.h"
#include "core/context.h"
#include "core/session.h"

/* Kept for errors and warnings, so that a flood of output cannot hide them. */
static sp_ulong ring_headroom(const struct sp_ring *ring, int kind)
{
	return kind == SP_RECORD_ERROR || kind == SP_RECORD_WARNING ? 0 : ring->size / 64;
}

static sp_ulong ring_used(const struct sp_ring *ring)
{
	return ring->head - __atomic_load_n(&ring->header->tail, __ATOMIC_ACQUIRE);
}

static void ring_publish(struct sp_ring *ring)
{
	/* Pairs with the runner's load of head. */
	__atomic_store_n(&ring->header->head, ring->head, __ATOMIC_RELEASE);
}

/*
 * The clock is read under the handler's locks, so stamps follow the order in
 * which handlers changed shared globals. The exchange comes before that read,
 * and pairs with the fence in session_watermark(): either the runner sees this
 * ring open, or this stamp is later than its watermark.
 */
static void ring_open(struct sp_context *context)
{
	struct sp_ring *ring = &context->ring;
	sp_ulong now;

	(void)__atomic_exchange_n(&ring->open, 1, __ATOMIC_SEQ_CST);
	now = sp_os_now();
	if (now > ring->stamp)
		__atomic_store_n(&ring->stamp, now, __ATOMIC_RELAXED);
	context->unfinished = 1;
}

void sp_ring_close(struct sp_ring *ring)
{
	sp_bool filling = ring_used(ring) > ring->size / 4;

	ring_publish(ring);
	__atomic_store_n(&ring->open, 0, __ATOMIC_RELEASE);
	if (filling && !ring->woke)
		sp_os_wake_runner();
	ring->woke = filling;
}

/* A handler in process context waits for the runner instead of losing output. */
static sp_bool ring_wait(struct sp_ctx *c, struct sp_ring *ring)
{
	if (!sp_session_awaits_reader() || !sp_ctx_may_sleep(c))
		return 0;
	ring_publish(ring);
	sp_os_wake_runner();
	sp_os_nap();
	return 1;
}

/* With no runner attached, the ring is a flight recorder: the oldest record makes way. */
static sp_bool ring_overwrite(struct sp_context *context, struct sp_ring *ring)
{
	sp_ulong tail = ring->header->tail;
	const struct sp_record *oldest = (const void *)(ring->data + (tail & (ring->size - 8)));

	if (sp_session_has_reader() || tail >= ring->head || !oldest->size)
		return 0;
	context->lost[SP_LOSS_RING_FULL] += oldest->kind != SP_RECORD_PAD;
	ring_publish(ring);
	ring->header->tail = tail + oldest->size;
	return 1;
}

void *sp_record_add(struct sp_ctx *c, int kind, sp_ulong size)
{
	struct sp_context *context = sp_context_of(c);
	struct sp_ring *ring = &context->ring;
	sp_ulong to_end = ring->size - (ring->head & (ring->size - 1));
	struct sp_record *record;
	sp_ulong needed;

	if (!ring->open)
		ring_open(context);
	size = sizeof(*record) + SP_RECORD_ALIGN(size);
	needed = size + (size > to_end ? to_end : 0) + ring_headroom(ring, kind);
	/* The runner can write the tail, so nothing here may depend on its being sane. */
	while (sp_unlikely(needed > ring->size || ring_used(ring) > ring->size - needed)) {
		if (needed > ring->size ||
		    (!ring_overwrite(context, ring) && !ring_wait(c, ring))) {
			context->lost[SP_LOSS_RING_FULL]++;
			return SP_NULL;
		}
	}
	record = (struct sp_record *)(ring->data + ring->size - to_end);
	if (size > to_end) {
		record->size = to_end;
		record->kind = SP_RECORD_PAD;
		ring->head += to_end;
		record = (struct sp_record *)ring->data;
	}
	record->size = size;
	record->kind = kind;
	record->stamp = ring->stamp;
	context->last_record = size;
	ring->head += size;
	return record + 1;
}

void sp_record_cancel(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);

	context->ring.head -= context->last_record;
}

void sp_record_text(struct sp_ctx *c, int kind, const char *text)
{
	sp_ulong size = sp_str_length(text) + 1;
	char *payload = sp_record_add(c, kind, size);

	if (payload)
		__builtin_memcpy(payload, text, size);
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Taking values from a record. Each gives null for what would run past its end. */
#ifndef SPILE_RUNNER_PAYLOAD_H
#define SPILE_RUNNER_PAYLOAD_H

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "abi/storage.h"
#include "abi/transport.h"

struct payload {
	const char *at, *end;
};

static inline struct payload payload_of(const struct sp_record *record)
{
	return (struct payload){ (const char *)(record + 1), (const char *)record + record->size };
}

static inline const void *payload_take(struct payload *payload, size_t size)
{
	const char *start = payload->at;

	if (size > (size_t)(payload->end - start))
		return NULL;
	payload->at += size;
	return start;
}

static inline const char *payload_take_text(struct payload *payload, bool padded)
{
	size_t size = strnlen(payload->at, payload->end - payload->at) + 1;

	return payload_take(payload, padded ? SP_RECORD_ALIGN(size) : size);
}

/* Also gives null for a shape or a count that no script could have. */
static inline const struct sp_histogram *payload_take_histogram(struct payload *payload,
								const sp_long **counts)
{
	const struct sp_histogram *shape = payload_take(payload, sizeof(*shape));

	if (!shape || shape->buckets < 3 || shape->buckets > INT_MAX ||
	    (!shape->step && shape->buckets != SP_LOG_BUCKETS))
		return NULL;
	*counts = payload_take(payload, shape->buckets * sizeof(**counts));
	for (sp_long i = 0; *counts && i < shape->buckets; i++)
		if ((*counts)[i] < 0)
			return NULL;
	return *counts ? shape : NULL;
}

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Taking values from a record. Each gives null for what would run past its end. */
#ifndef SPILE_RUNNER_PAYLOAD_H
#define SPILE_RUNNER_PAYLOAD_H

#include <stdbool.h>
#include <string.h>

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

#endif

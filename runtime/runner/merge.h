/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Puts the records of all rings into one order: by stamp, then by ring. */
#ifndef SPILE_RUNNER_MERGE_H
#define SPILE_RUNNER_MERGE_H

#include <glib.h>
#include <stdbool.h>

#include "abi/transport.h"

struct merge {
	GArray *queues; /* one for each ring */
	bool damaged;
};

typedef void merge_visit_fn(void *data, sp_u32 ring, const struct sp_record *record);

void merge_init(struct merge *merge);
void merge_clear(struct merge *merge);
/* @bytes continue the ring's stream, and need not end with a record. */
void merge_add(struct merge *merge, sp_u32 ring, const char *bytes, size_t size);
/* Visits, in order, every record up to and including (@stamp, @ring). */
void merge_flush(struct merge *merge, sp_ulong stamp, sp_ulong ring, merge_visit_fn *visit,
		 void *data);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a record holds, as data instead of text. Records are checked, as they are for text. */
#ifndef SPILE_RUNNER_VALUES_H
#define SPILE_RUNNER_VALUES_H

#include "abi/views.h"
#include "runner/metadata.h"
#include "runner/payload.h"

struct value {
	enum { VALUE_SIGNED, VALUE_UNSIGNED, VALUE_TEXT, VALUE_BYTES } type;
	sp_long number; /* or the size of the bytes */
	const char *bytes;
};

/* Fills @values with those that were printed, which point into the record. A backtrace has none. */
bool values_read(const struct metadata *meta, const struct sp_record *record, GArray *values);

struct bucket {
	sp_long least, most, count;
};

/* Gives the buckets in order, without any that no number could fall in. Null if it is damaged. */
GArray *buckets_read(const struct sp_record *record);

/* A global, as abi/views.h describes it. */
struct listed {
	enum sp_listed_type type;
	guint keys;
	const char *name;
};

bool listed_parse(struct listed *listed, const char *description);
/* Whether one of its elements could have been printed as that many values. */
bool listed_fits(const struct listed *listed, guint values);

/*
 * Readers refuse a whole text for one byte that is not UTF-8, so each of those becomes the four
 * characters \xNN, as in the tapset's exports.
 */
char *text_as_utf8(const char *bytes, size_t size);

#endif

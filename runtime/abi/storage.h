/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Globals: statistics, arrays and locks, and the descriptors through which the
 * compiler tells the runtime where it chose to keep each one.
 */
#ifndef SPILE_ABI_STORAGE_H
#define SPILE_ABI_STORAGE_H

#include "abi/transport.h"

struct sp_ctx;

/* Statistics */

enum sp_extractor { SP_COUNT, SP_SUM, SP_MIN, SP_MAX, SP_AVG, SP_VARIANCE };

enum { SP_LOG_BUCKETS = 128, SP_VARIANCE_WORDS = 3 };

struct sp_shape {
	struct sp_histogram histogram; /* no buckets if the script shows none */
	sp_bool variance;
};

/* All zeros is an empty aggregate. */
struct sp_stat {
	sp_long count, sum, min, max;
	sp_long words[]; /* the buckets, then the wide sums for the variance */
};

#define SP_STAT_WORDS(buckets, variance) (4 + (buckets) + ((variance) ? SP_VARIANCE_WORDS : 0))

void sp_stat_add_wide(sp_long *wide, sp_long old_sum, sp_long value);

static inline sp_long sp_histogram_bucket(const struct sp_histogram *histogram, sp_long value)
{
	sp_ulong index;

	if (!histogram->step) {
		if (value < 0)
			return __builtin_clzll(-(sp_ulong)value);
		return value ? 128 - __builtin_clzll(value) : 64;
	}
	if (value < histogram->low)
		return 0;
	index = ((sp_ulong)value - histogram->low) / histogram->step;
	return index < (sp_ulong)histogram->buckets - 2 ? (sp_long)index + 1 :
							  histogram->buckets - 1;
}

/* Inline, so that a constant shape leaves only the work that the script needs. */
static inline void sp_stat_add(struct sp_stat *stat, const struct sp_shape *shape, sp_long value)
{
	if (shape->variance)
		sp_stat_add_wide(stat->words + shape->histogram.buckets, stat->sum, value);
	if (!stat->count || value < stat->min)
		stat->min = value;
	if (!stat->count || value > stat->max)
		stat->max = value;
	stat->count++;
	stat->sum = (sp_long)((sp_ulong)stat->sum + (sp_ulong)value);
	if (shape->histogram.buckets)
		stat->words[sp_histogram_bucket(&shape->histogram, value)]++;
}

/* In these, a null @stat stands for an array element that does not exist. */
sp_long sp_stat_get(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape,
		    enum sp_extractor what);
sp_long sp_stat_bucket(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape,
		       sp_long index);
void sp_stat_print(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape);
void sp_stat_sprint(struct sp_ctx *c, char *to, const struct sp_stat *stat,
		    const struct sp_shape *shape);
void sp_stat_clear(struct sp_stat *stat, const struct sp_shape *shape);

/* Locks */

struct sp_lock {
	int state;
	int parked; /* its holder is a long report that has let interrupts in again */
} __attribute__((__aligned__(64)));

/* Globals */

enum sp_type { SP_TYPE_LONG, SP_TYPE_STRING, SP_TYPE_STAT };

enum sp_storage {
	SP_STORAGE_PLAIN,
	SP_STORAGE_SHARED,
	SP_STORAGE_SHARDED,
	SP_STORAGE_PER_CPU,
	SP_STORAGE_PER_THREAD,
};

enum { SP_MAX_KEYS = 9, SP_SIZE_CLASSES = 64 };

struct sp_node;
struct sp_chunk;

/* The elements of an array, or one CPU's part of them. All zeros is empty. */
struct sp_table {
	struct sp_node ***segments;
	sp_u32 mask, split, segment_slots;
	sp_long count;
	sp_long room;	/* the count from which an insertion adds a bucket */
	sp_long credit; /* in a stripe: places of the declared size that it holds unused */
	struct sp_node *oldest, *newest;
	struct sp_chunk *chunks;
	char *spare, *spare_end;
	void *free[SP_SIZE_CLASSES];
};

/* A CPU fills one table while a report takes in the other. */
struct sp_shard {
	struct sp_table *active;
	struct sp_table tables[2];
};

struct sp_array {
	struct sp_table table;
	/* With a declared size and shards: each key in use, and how many tables hold it. */
	struct sp_table claims;
	int claims_lock;
	sp_long claimed; /* of a declared size, by the tables of CPUs or stripes */
	sp_ulong births;
};

struct sp_global {
	const char *name;
	enum sp_type type;
	enum sp_storage storage;
	/* Shards hold assigned values, of which the latest wins, instead of sums. */
	sp_bool latest;
	sp_bool wraps;
	sp_bool listed;	    /* by some foreach */
	sp_u32 thread_key;  /* per thread: the key that picks the stripe */
	sp_u32 keys;	    /* 0 for a scalar */
	sp_u32 string_keys; /* bit N is set if key N is a string */
	sp_long size;	    /* the most elements; 0 for no limit */
	struct sp_shape shape;
	void *master; /* the scalar itself, or a struct sp_array */
	struct sp_lock *lock;
	/*
	 * The offset of a CPU's part, before which a scalar whose latest value wins has its stamp.
	 * Per thread, the number of its table in each stripe.
	 */
	sp_ulong shard;
};

/* One line of what a handler must do before it touches globals. */
struct sp_need {
	const struct sp_global *global;
	enum { SP_LOCK_NONE, SP_LOCK_READ, SP_LOCK_WRITE } lock;
	sp_bool collect; /* merge the shards into the master */
};

/* Locks are listed in one order throughout a script. Returns false if the event is skipped. */
sp_bool sp_acquire(struct sp_ctx *c, const struct sp_need *needs, sp_u32 count);
void sp_release(struct sp_ctx *c);
sp_ulong sp_sequence(struct sp_ctx *c);

/* Arrays. Those that take a slice, or no keys, take a null table for those of all stripes. */

/* An element's value. A statistic starts at the same address. */
struct sp_cell {
	union sp_value value;
	sp_ulong stamp; /* only in a global whose latest value wins */
};

struct sp_slice {
	const union sp_value *keys;
	sp_u32 fixed; /* bit N is set if key N must match */
};

void *sp_array_find(const struct sp_global *g, struct sp_table *table, const union sp_value *keys);
/* Finds the element or adds it as zero. Fails and returns null if the array is full. */
void *sp_array_touch(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
		     const union sp_value *keys);
void sp_array_delete(const struct sp_global *g, struct sp_table *table, const union sp_value *keys);
void sp_array_delete_slice(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			   struct sp_slice slice);
sp_bool sp_array_has_slice(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table,
			   struct sp_slice slice);
void sp_array_clear(struct sp_ctx *c, const struct sp_global *g, struct sp_table *table);

static inline sp_long sp_cell_number(const struct sp_cell *cell)
{
	return cell ? cell->value.number : 0;
}

static inline const char *sp_cell_text(const struct sp_cell *cell)
{
	return cell ? cell->value.text : "";
}

/* foreach */

enum { SP_BY_VALUE = -1 };

struct sp_order {
	int direction; /* 1 ascending, -1 descending, 0 as inserted */
	int by;	       /* the number of a key, or SP_BY_VALUE */
	enum sp_extractor extractor;
};

struct sp_link;

struct sp_cursor {
	const union sp_value *keys; /* of the current element */
	void *cell;
	struct sp_node *node;
	struct sp_link *picked;
	sp_long left;
};

/* A cursor may borrow scratch memory, which sp_scratch_release() gives back. */
void sp_cursor_open(struct sp_ctx *c, struct sp_cursor *cursor, const struct sp_global *g,
		    struct sp_table *table, struct sp_slice slice, struct sp_order order,
		    sp_long limit);
sp_bool sp_cursor_next(struct sp_cursor *cursor, const struct sp_global *g);
void sp_scratch_release(struct sp_ctx *c, struct sp_chunk *mark);

#endif

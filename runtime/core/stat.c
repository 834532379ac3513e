// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Statistics. The variance is exact: it comes from 128-bit sums of the values
 * and of their squares, which also makes shards trivial to merge.
 */
#include "core/stat.h"
#include "core/text.h"

typedef unsigned __int128 sp_wide;

enum { SUM_HIGH, SQUARES_LOW, SQUARES_HIGH };

static sp_wide wide_of(sp_long high, sp_long low)
{
	return (sp_wide)(sp_ulong)high << 64 | (sp_ulong)low;
}

static void wide_add(sp_long *wide, sp_long sum_low, sp_wide sum, sp_wide squares)
{
	sum += wide_of(wide[SUM_HIGH], sum_low);
	squares += wide_of(wide[SQUARES_HIGH], wide[SQUARES_LOW]);
	wide[SUM_HIGH] = (sp_long)(sum >> 64);
	wide[SQUARES_LOW] = (sp_long)squares;
	wide[SQUARES_HIGH] = (sp_long)(squares >> 64);
}

void sp_stat_add_wide(sp_long *wide, sp_long old_sum, sp_long value)
{
	sp_wide extended = wide_of(value >> 63, value);

	wide_add(wide, old_sum, extended, extended * extended);
}

/* The kernel has no 128-bit division. */
static sp_wide wide_divide(sp_wide dividend, sp_ulong divisor)
{
	sp_wide quotient = 0, rest = 0;

	for (int bit = 0; bit < 128; bit++) {
		rest = rest << 1 | dividend >> 127;
		dividend <<= 1;
		quotient <<= 1;
		if (rest >= divisor) {
			rest -= divisor;
			quotient |= 1;
		}
	}
	return quotient;
}

/* Terms may wrap around; the difference is right whenever it fits in 128 bits. */
static sp_long stat_variance(const struct sp_stat *stat, const sp_long *wide)
{
	sp_wide sum = wide_of(wide[SUM_HIGH], stat->sum);
	sp_wide squares = wide_of(wide[SQUARES_HIGH], wide[SQUARES_LOW]);
	sp_ulong count = stat->count;
	sp_wide variance;

	if (count < 2)
		return 0;
	variance = wide_divide(wide_divide(count * squares - sum * sum, count), count - 1);
	return variance > SP_LONG_MAX ? SP_LONG_MAX : (sp_long)variance;
}

void sp_stat_merge(struct sp_stat *to, const struct sp_stat *from, const struct sp_shape *shape)
{
	sp_long buckets = shape->histogram.buckets;

	if (!from->count)
		return;
	if (shape->variance) {
		const sp_long *wide = from->words + buckets;

		wide_add(to->words + buckets, to->sum, wide_of(wide[SUM_HIGH], from->sum),
			 wide_of(wide[SQUARES_HIGH], wide[SQUARES_LOW]));
	}
	if (!to->count || from->min < to->min)
		to->min = from->min;
	if (!to->count || from->max > to->max)
		to->max = from->max;
	to->count += from->count;
	to->sum = (sp_long)((sp_ulong)to->sum + (sp_ulong)from->sum);
	for (sp_long i = 0; i < buckets; i++)
		to->words[i] += from->words[i];
}

void sp_stat_clear(struct sp_stat *stat, const struct sp_shape *shape)
{
	if (stat->count)
		__builtin_memset(stat, 0,
				 sizeof(sp_long) *
					 SP_STAT_WORDS(shape->histogram.buckets, shape->variance));
}

sp_long sp_stat_value(const struct sp_stat *stat, const struct sp_shape *shape,
		      enum sp_extractor what)
{
	switch (what) {
	case SP_COUNT:
		return stat->count;
	case SP_SUM:
		return stat->sum;
	case SP_MIN:
		return stat->min;
	case SP_MAX:
		return stat->max;
	case SP_AVG:
		return stat->sum / stat->count;
	case SP_VARIANCE:
		break;
	}
	return stat_variance(stat, stat->words + shape->histogram.buckets);
}

static sp_bool stat_require(struct sp_ctx *c, const struct sp_stat *stat)
{
	if (stat && stat->count)
		return 1;
	sp_fail(c, "empty aggregate");
	sp_advise(c, "nothing has been added with <<< yet; test @count() first");
	return 0;
}

sp_long sp_stat_get(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape,
		    enum sp_extractor what)
{
	if (what == SP_COUNT || what == SP_SUM)
		return stat ? sp_stat_value(stat, shape, what) : 0;
	return stat_require(c, stat) ? sp_stat_value(stat, shape, what) : 0;
}

sp_long sp_stat_bucket(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape,
		       sp_long index)
{
	if (!stat_require(c, stat))
		return 0;
	if (index < 0 || index >= shape->histogram.buckets) {
		sp_fail(c, "histogram index out of range");
		return 0;
	}
	return stat->words[index];
}

void sp_stat_print(struct sp_ctx *c, const struct sp_stat *stat, const struct sp_shape *shape)
{
	sp_ulong counts = shape->histogram.buckets * sizeof(sp_long);
	struct sp_histogram *record;

	if (!stat_require(c, stat))
		return;
	record = sp_record_add(c, SP_RECORD_HISTOGRAM, sizeof(*record) + counts);
	if (!record)
		return;
	*record = shape->histogram;
	__builtin_memcpy(record + 1, stat->words, counts);
}

void sp_stat_sprint(struct sp_ctx *c, char *to, const struct sp_stat *stat,
		    const struct sp_shape *shape)
{
	struct sp_out out = sp_text_out(to);

	if (stat_require(c, stat))
		sp_format_histogram(&out, &shape->histogram, stat->words);
	*out.at = '\0';
}

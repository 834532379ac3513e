// SPDX-License-Identifier: GPL-2.0-or-later
/* The text of a histogram, in SystemTap's layout. */
#include "core/format.h"

enum {
	BAR_WIDTH = 50,
	LABEL_WIDTH_MIN = 5,
	MARGIN = 2, /* empty buckets shown on each side of a full one */
};

struct label {
	const char *mark;
	sp_long value;
};

static struct label bucket_label(const struct sp_histogram *histogram, sp_long bucket)
{
	sp_ulong low = histogram->low, step = histogram->step;

	if (!step) {
		if (bucket < 64)
			return (struct label){ "", (sp_long)(0 - (1ULL << (63 - bucket))) };
		return (struct label){ "", bucket == 64 ? 0 : 1LL << (bucket - 65) };
	}
	if (bucket == 0)
		return (struct label){ "<", histogram->low };
	if (bucket == histogram->buckets - 1)
		return (struct label){ ">", (sp_long)(low + (bucket - 2) * step) };
	return (struct label){ "", (sp_long)(low + (bucket - 1) * step) };
}

static sp_long number_width(sp_long value)
{
	sp_long width = value < 0 ? 2 : 1;

	while (value /= 10)
		width++;
	return width;
}

static sp_long label_width(struct label label)
{
	return number_width(label.value) + (*label.mark != '\0');
}

static sp_bool bucket_is_near_data(const struct sp_histogram *histogram, const sp_long *counts,
				   sp_long bucket)
{
	for (sp_long i = bucket - MARGIN; i <= bucket + MARGIN; i++)
		if (i >= 0 && i < histogram->buckets && counts[i])
			return 1;
	return 0;
}

static sp_bool bucket_is_shown(const struct sp_histogram *histogram, const sp_long *counts,
			       sp_long bucket)
{
	/* The buckets beyond a linear range appear only when they hold something. */
	if (histogram->step && (bucket == 0 || bucket == histogram->buckets - 1))
		return counts[bucket] != 0;
	return bucket_is_near_data(histogram, counts, bucket);
}

static void histogram_row(struct sp_out *out, struct label label, sp_long width, sp_long bar,
			  sp_long count, sp_long count_width)
{
	union sp_value args[] = { { .text = label.mark }, { .number = label.value } };

	sp_out_repeat(out, ' ', width - label_width(label));
	sp_format(out, "%s%d |", args);
	sp_out_repeat(out, '@', bar);
	sp_out_repeat(out, ' ', BAR_WIDTH - bar);
	args[0].number = count_width;
	args[1].number = count;
	sp_format(out, " %*d\n", args);
}

void sp_format_histogram(struct sp_out *out, const struct sp_histogram *histogram,
			 const sp_long *counts)
{
	sp_long first = -1, last = -1, most = 0, width = LABEL_WIDTH_MIN, scale, previous;

	for (sp_long i = 0; i < histogram->buckets; i++) {
		if (counts[i] > most)
			most = counts[i];
		if (!bucket_is_shown(histogram, counts, i))
			continue;
		if (first < 0)
			first = i;
		last = i;
	}
	if (first < 0)
		return;
	/* A logarithmic histogram's margin does not reach below zero by itself. */
	if (!histogram->step && first < 64 && first + MARGIN >= 64)
		first = 64;
	for (sp_long i = first; i <= last; i++)
		if (label_width(bucket_label(histogram, i)) > width)
			width = label_width(bucket_label(histogram, i));
	scale = most > BAR_WIDTH ? (most - 1) / BAR_WIDTH + 1 : 1;

	sp_out_repeat(out, ' ', width - LABEL_WIDTH_MIN);
	sp_format(out, "value |", SP_NULL);
	sp_out_repeat(out, '-', BAR_WIDTH);
	sp_format(out, " count\n", SP_NULL);
	previous = first;
	for (sp_long i = first; i <= last; i++) {
		if (!bucket_is_shown(histogram, counts, i))
			continue;
		if (i > previous + 1) {
			sp_out_repeat(out, ' ', width);
			sp_format(out, " ~\n", SP_NULL);
		}
		previous = i;
		histogram_row(out, bucket_label(histogram, i), width, counts[i] / scale, counts[i],
			      number_width(most));
	}
	sp_format(out, "\n", SP_NULL);
}

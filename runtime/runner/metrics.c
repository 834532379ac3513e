// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/metrics.h"

/* The format keeps each family's lines together, and an aggregate makes three families. */
enum { MAIN, LEAST, MOST, FAMILIES };

struct metric {
	struct listed listed;
	char *name;
	GString *lines[FAMILIES];
};

struct metrics {
	const struct metadata *meta;
	struct metric *all;
	GArray *values;
	/* The element that came last, which a histogram belongs to. */
	struct metric *current;
	GString *labels;
};

static bool metric_is_aggregate(const struct metric *metric)
{
	return metric->listed.type == SP_LISTED_AGGREGATE ||
	       metric->listed.type == SP_LISTED_HISTOGRAM;
}

/* Takes the name, and those that an aggregate makes of it, if all are free. */
static bool name_claim(GHashTable *taken, const char *name, bool is_aggregate)
{
	static const char *const suffixes[] = { "", "_count", "_sum", "_bucket", "_min", "_max" };
	size_t count = is_aggregate ? G_N_ELEMENTS(suffixes) : 1;

	for (size_t i = 0; i < count; i++) {
		g_autofree char *whole = g_strconcat(name, suffixes[i], NULL);

		if (g_hash_table_contains(taken, whole))
			return false;
	}
	for (size_t i = 0; i < count; i++)
		g_hash_table_add(taken, g_strconcat(name, suffixes[i], NULL));
	return true;
}

static char *name_pick(GHashTable *taken, const struct metric *metric)
{
	GString *name = g_string_append(g_string_new("spile_"), metric->listed.name);

	g_strcanon(name->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
	while (!name_claim(taken, name->str, metric_is_aggregate(metric)))
		g_string_append_c(name, '_');
	return g_string_free(name, FALSE);
}

struct metrics *metrics_new(const struct metadata *meta)
{
	g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct metrics metrics = { meta, g_new0(struct metric, meta->metrics->len),
				   g_array_new(FALSE, FALSE, sizeof(struct value)),
				   .labels = g_string_new(NULL) };

	for (guint i = 0; i < meta->metrics->len; i++) {
		struct metric *metric = &metrics.all[i];

		if (!listed_parse(&metric->listed, meta->metrics->pdata[i]))
			continue;
		metric->name = name_pick(taken, metric);
		for (int family = 0; family < FAMILIES; family++)
			metric->lines[family] = g_string_new(NULL);
	}
	return g_memdup2(&metrics, sizeof(metrics));
}

/* A backslash before an x is spelled out too, or two keys could be one series. */
static void label_add(GString *labels, const char *name, const struct value *value)
{
	g_autoptr(GString) text = g_string_new(NULL);
	g_autofree char *valid = NULL;

	if (value->type == VALUE_TEXT)
		g_string_append(text, value->bytes);
	else
		g_string_printf(text, "%lld", value->number);
	g_string_replace(text, "\\x", "\\x5cx", 0);
	valid = text_as_utf8(text->str, text->len);
	g_string_assign(text, valid);
	g_string_replace(text, "\\", "\\\\", 0);
	g_string_replace(text, "\"", "\\\"", 0);
	g_string_replace(text, "\n", "\\n", 0);
	g_string_append_printf(labels, "%s%s=\"%s\"", labels->len ? "," : "", name, text->str);
}

static void sample_add(const struct metrics *metrics, int family, const char *suffix,
		       sp_long number)
{
	const GString *labels = metrics->labels;

	g_string_append_printf(metrics->current->lines[family], "%s%s%s%s%s %lld\n",
			       metrics->current->name, suffix, labels->len ? "{" : "", labels->str,
			       labels->len ? "}" : "", number);
}

static void bucket_add(struct metrics *metrics, struct value bound, sp_long count)
{
	size_t before = metrics->labels->len;

	label_add(metrics->labels, "le", &bound);
	sample_add(metrics, MAIN, "_bucket", count);
	g_string_truncate(metrics->labels, before);
}

/*
 * Quantiles and sums need the same bounds in every series and scrape, so empty buckets are kept.
 * Only a logarithmic histogram's negative half, which few use, is left out while it is empty.
 */
static bool histogram_add(struct metrics *metrics, const struct sp_record *record)
{
	g_autoptr(GArray) buckets = buckets_read(record);
	const struct sp_histogram *shape = (const void *)(record + 1);
	guint64 total = 0;

	if (!buckets || !metrics->current || metrics->current->listed.type != SP_LISTED_HISTOGRAM)
		return false;
	for (guint i = 0; i + 1 < buckets->len; i++) {
		const struct bucket *bucket = &g_array_index(buckets, struct bucket, i);

		total += bucket->count;
		if (shape->step || total || bucket->most >= 0)
			bucket_add(metrics, (struct value){ VALUE_SIGNED, bucket->most },
				   (sp_long)total);
	}
	return true;
}

/* @numbers is null if it is empty. */
static void aggregate_add(struct metrics *metrics, const struct value *numbers)
{
	sp_long count = numbers ? numbers[SP_LISTED_COUNT].number : 0;

	if (metrics->current->listed.type == SP_LISTED_HISTOGRAM)
		bucket_add(metrics, (struct value){ VALUE_TEXT, .bytes = "+Inf" }, count);
	sample_add(metrics, MAIN, "_sum", numbers ? numbers[SP_LISTED_SUM].number : 0);
	sample_add(metrics, MAIN, "_count", count);
	if (!numbers)
		return;
	sample_add(metrics, LEAST, "_min", numbers[SP_LISTED_MIN].number);
	sample_add(metrics, MOST, "_max", numbers[SP_LISTED_MAX].number);
}

/* Leaves the element's labels set, and returns its values past the keys. */
static const struct value *element_open(struct metrics *metrics, const struct sp_record *record)
{
	GArray *read = metrics->values;
	const struct value *values;
	struct metric *metric;

	if (!values_read(metrics->meta, record, read) || !read->len)
		return NULL;
	values = (const struct value *)read->data;
	if ((sp_ulong)values->number >= metrics->meta->metrics->len)
		return NULL;
	metric = &metrics->all[values++->number];
	if (!metric->name || !listed_fits(&metric->listed, read->len - 1))
		return NULL;
	metrics->current = metric;
	g_string_truncate(metrics->labels, 0);
	for (guint i = 0; i < metric->listed.keys; i++)
		label_add(metrics->labels, (char[]){ 'k', 'e', 'y', (char)('1' + i), 0 }, values++);
	return values;
}

/* The bound +Inf has to follow the others, so an aggregate waits for its histogram. */
bool metrics_add(struct metrics *metrics, const struct sp_record *record)
{
	const struct value *rest;
	const struct listed *listed;

	if (record->kind == SP_RECORD_HISTOGRAM) {
		if (!histogram_add(metrics, record) || metrics->values->len <= SP_LISTED_ALL)
			return false;
		aggregate_add(metrics, &g_array_index(metrics->values, struct value,
						      metrics->values->len - SP_LISTED_ALL));
		return true;
	}
	metrics->current = NULL;
	rest = element_open(metrics, record);
	if (!rest)
		return false;
	listed = &metrics->current->listed;
	if (listed->type == SP_LISTED_STRING)
		label_add(metrics->labels, "value", rest);
	if (!metric_is_aggregate(metrics->current))
		sample_add(metrics, MAIN, "", listed->type == SP_LISTED_STRING ? 1 : rest->number);
	else if (metrics->values->len == listed->keys + 1)
		aggregate_add(metrics, NULL);
	else if (listed->type == SP_LISTED_AGGREGATE)
		aggregate_add(metrics, rest);
	return true;
}

static void family_write(GString *text, const struct metric *metric, int family)
{
	static const char *const suffixes[] = { "", "_min", "_max" };
	static const char *const subjects[] = { "The", "The least value in the",
						"The greatest value in the" };
	g_autofree char *global = g_strcanon(g_strdup(metric->listed.name),
					     G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "$", '_');
	const char *type = family != MAIN || !metric_is_aggregate(metric) ? "gauge" :
			   metric->listed.type == SP_LISTED_HISTOGRAM	  ? "histogram" :
									    "summary";

	if (metric->lines[family]->len)
		g_string_append_printf(
			text, "# HELP %s%s %s script's global %s.\n# TYPE %s%s %s\n%s",
			metric->name, suffixes[family], subjects[family], global, metric->name,
			suffixes[family], type, metric->lines[family]->str);
}

static void counter_write(GString *text, const char *name, const char *help, sp_ulong count)
{
	g_string_append_printf(text, "# HELP %s %s\n# TYPE %s counter\n%s %llu\n", name, help, name,
			       name, count);
}

char *metrics_text(const struct metrics *metrics, const struct sp_status *status)
{
	GString *text = g_string_new(NULL);
	sp_ulong lost = 0;

	for (guint i = 0; i < metrics->meta->metrics->len; i++)
		for (int family = 0; metrics->all[i].name && family < FAMILIES; family++)
			family_write(text, &metrics->all[i], family);
	for (int cause = 0; cause < SP_LOSS_SLOTS; cause++)
		lost += status->lost[cause];
	counter_write(text, "spilerun_losses_total", "Events skipped and prints lost.", lost);
	counter_write(text, "spilerun_errors_total", "Errors in handlers.",
		      status->errors + status->suppressed_errors);
	return g_string_free(text, FALSE);
}

void metrics_free(struct metrics *metrics)
{
	for (guint i = 0; i < metrics->meta->metrics->len; i++) {
		for (int family = 0; metrics->all[i].name && family < FAMILIES; family++)
			g_string_free(metrics->all[i].lines[family], TRUE);
		g_free(metrics->all[i].name);
	}
	g_free(metrics->all);
	g_array_unref(metrics->values);
	g_string_free(metrics->labels, TRUE);
	g_free(metrics);
}

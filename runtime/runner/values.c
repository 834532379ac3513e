// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/values.h"

#include "abi/conversion.h"
#include "abi/storage.h"

static bool value_take(struct payload *payload, const struct sp_conversion *conv, GArray *values)
{
	char argument = sp_conversion_argument(conv);
	struct value value = { strchr("opuxX", conv->letter) ? VALUE_UNSIGNED : VALUE_SIGNED };
	int numbers = (conv->width == SP_FIELD_ARGUMENT) + (conv->precision == SP_FIELD_ARGUMENT) +
		      (argument == 'n');
	const sp_long *taken = payload_take(payload, numbers * sizeof(*taken));

	if (!taken || !argument)
		return false;
	if (argument == '%')
		return true;
	value.number = numbers ? taken[numbers - 1] : 0;
	if (argument == 's') {
		value.type = VALUE_TEXT;
		value.bytes = payload_take_text(payload, true);
		value.number = value.bytes ? (sp_long)strlen(value.bytes) : 0;
	} else if (argument != 'n') {
		value.type = VALUE_BYTES;
		value.number = CLAMP(value.number, 0, SP_FIELD_MAX);
		value.bytes = payload_take(payload, SP_RECORD_ALIGN(value.number));
	}
	g_array_append_val(values, value);
	return argument == 'n' || value.bytes;
}

bool values_read(const struct metadata *meta, const struct sp_record *record, GArray *values)
{
	const struct sp_conversion whole = { .letter = 's' };
	struct payload payload = payload_of(record);
	const char *at;

	g_array_set_size(values, 0);
	if (record->kind < 0)
		return record->kind != SP_RECORD_TEXT || value_take(&payload, &whole, values);
	if ((guint)record->kind >= meta->formats->len)
		return false;
	for (at = meta->formats->pdata[record->kind]; (at = strchr(at, '%'));) {
		struct sp_conversion conv;

		at = sp_conversion_parse(at + 1, &conv);
		if (!value_take(&payload, &conv, values))
			return false;
	}
	return true;
}

/* The least number that belongs in a bucket or a later one. It mirrors sp_histogram_bucket(). */
static __int128 bucket_start(const struct sp_histogram *shape, sp_long index)
{
	const __int128 one = 1;
	const sp_long zero = SP_LOG_BUCKETS / 2;

	if (!index)
		return G_MININT64;
	if (index == shape->buckets)
		return one << 63;
	if (shape->step)
		return MIN(shape->low + (__int128)(index - 1) * shape->step, one << 63);
	return index <= zero ? 1 - (one << (zero - index)) : one << (index - zero - 1);
}

GArray *buckets_read(const struct sp_record *record)
{
	struct payload payload = payload_of(record);
	const sp_long *counts;
	const struct sp_histogram *shape = payload_take_histogram(&payload, &counts);
	GArray *buckets =
		shape && shape->step >= 0 ? g_array_new(FALSE, FALSE, sizeof(struct bucket)) : NULL;

	for (sp_long i = 0; buckets && i < shape->buckets; i++) {
		__int128 start = bucket_start(shape, i), end = bucket_start(shape, i + 1);
		struct bucket bucket = { (sp_long)start, (sp_long)(end - 1), counts[i] };

		if (start < end)
			g_array_append_val(buckets, bucket);
	}
	return buckets;
}

bool listed_parse(struct listed *listed, const char *description)
{
	if (!*description || !strchr("nsah", *description) || !g_ascii_isdigit(description[1]))
		return false;
	*listed = (struct listed){ *description, description[1] - '0', description + 2 };
	return true;
}

bool listed_fits(const struct listed *listed, guint values)
{
	if (listed->type == SP_LISTED_NUMBER || listed->type == SP_LISTED_STRING)
		return values == listed->keys + 1;
	return values == listed->keys || values == listed->keys + SP_LISTED_ALL;
}

char *text_as_utf8(const char *bytes, size_t size)
{
	GString *text = g_string_sized_new(size);
	const char *end = bytes + size, *bad;

	for (; !g_utf8_validate_len(bytes, end - bytes, &bad); bytes = bad + 1) {
		g_string_append_len(text, bytes, bad - bytes);
		g_string_append_printf(text, "\\x%02x", (guchar)*bad);
	}
	return g_string_free(g_string_append_len(text, bytes, end - bytes), FALSE);
}

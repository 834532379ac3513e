// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/render.h"

#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "runner/message.h"

enum { OUT_STEP = 256, WARNINGS_REMEMBERED = 10000 };

struct payload {
	const char *at, *end;
};

/* Returns null if the format has a conversion that this runner does not know. */
static char *signature_of(const char *format)
{
	g_autoptr(GString) signature = g_string_new(NULL);

	while ((format = strchr(format, '%'))) {
		struct sp_conversion conv;
		char argument;

		format = sp_conversion_parse(format + 1, &conv);
		argument = sp_conversion_argument(&conv);
		if (!argument || (strchr("ku", argument) && conv.precision != SP_FIELD_ARGUMENT))
			return NULL;
		if (conv.width == SP_FIELD_ARGUMENT)
			g_string_append_c(signature, 'n');
		if (conv.precision == SP_FIELD_ARGUMENT)
			g_string_append_c(signature, 'n');
		if (argument != '%')
			g_string_append_c(signature, argument);
	}
	return g_strdup(signature->str);
}

void renderer_init(struct renderer *renderer, const struct metadata *meta)
{
	*renderer = (struct renderer){
		.meta = meta,
		.signatures = g_ptr_array_new_with_free_func(g_free),
		.args = g_array_new(FALSE, FALSE, sizeof(union sp_value)),
		.warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	names_init(&renderer->names);
	for (guint i = 0; i < meta->formats->len; i++) {
		char *signature = signature_of(meta->formats->pdata[i]);

		g_ptr_array_add(renderer->signatures, signature);
		if (signature && strlen(signature) > renderer->args->len)
			g_array_set_size(renderer->args, strlen(signature));
	}
}

void renderer_clear(struct renderer *renderer)
{
	g_ptr_array_unref(renderer->signatures);
	g_array_unref(renderer->args);
	names_clear(&renderer->names);
	g_hash_table_unref(renderer->warnings);
}

static struct payload payload_of(const struct sp_record *record)
{
	return (struct payload){ (const char *)(record + 1), (const char *)record + record->size };
}

static const void *payload_take(struct payload *payload, size_t size)
{
	const char *start = payload->at;

	if (size > (size_t)(payload->end - start))
		return NULL;
	payload->at += size;
	return start;
}

static const char *payload_take_text(struct payload *payload, bool padded)
{
	size_t size = strnlen(payload->at, payload->end - payload->at) + 1;

	return payload_take(payload, padded ? SP_RECORD_ALIGN(size) : size);
}

static bool payload_take_args(struct payload *payload, const char *signature, union sp_value *args)
{
	for (; *signature; signature++, args++) {
		const void *taken;

		if (*signature == 's')
			taken = payload_take_text(payload, true);
		else if (*signature == 'n')
			taken = payload_take(payload, sizeof(sp_long));
		else
			taken = payload_take(
				payload, SP_RECORD_ALIGN(CLAMP(args[-1].number, 0, SP_FIELD_MAX)));
		if (!taken)
			return false;
		if (*signature == 'n')
			args->number = *(const sp_long *)taken;
		else
			args->text = taken;
	}
	return true;
}

static void out_grow(struct sp_out *out)
{
	GString *text = out->owner;
	size_t length = text->len;

	g_string_set_size(text, length + OUT_STEP);
	out->at = text->str + length;
	out->end = text->str + text->len;
}

/* The bytes of %m are in the record, and the argument points at them. */
static sp_bool out_read(struct sp_out *out, sp_bool user, void *to, sp_long address, sp_ulong size)
{
	memcpy(to, (const void *)address, size);
	return true;
}

static bool render_histogram(struct payload *payload, struct sp_out *out)
{
	const struct sp_histogram *shape = payload_take(payload, sizeof(*shape));
	const sp_long *counts;

	if (!shape || shape->buckets < 3 || shape->buckets > G_MAXINT32 ||
	    (!shape->step && shape->buckets != 128))
		return false;
	counts = payload_take(payload, shape->buckets * sizeof(*counts));
	for (sp_long i = 0; counts && i < shape->buckets; i++)
		if (counts[i] < 0)
			return false;
	if (counts)
		sp_format_histogram(out, shape, counts);
	return counts;
}

static bool render_format(struct renderer *renderer, guint format, struct payload *payload,
			  struct sp_out *out)
{
	union sp_value *args = (union sp_value *)renderer->args->data;

	if (format >= renderer->signatures->len || !renderer->signatures->pdata[format] ||
	    !payload_take_args(payload, renderer->signatures->pdata[format], args))
		return false;
	sp_format(out, renderer->meta->formats->pdata[format], args);
	return true;
}

static bool render_stack(struct renderer *renderer, struct payload *payload, GString *to)
{
	const struct sp_stack_record *stack = payload_take(payload, sizeof(*stack));
	const sp_ulong *frames = stack && stack->count <= G_MAXINT32 ?
					 payload_take(payload, stack->count * sizeof(*frames)) :
					 NULL;

	if (frames)
		names_show_stack(&renderer->names, stack, frames, to);
	return frames;
}

static bool render_levels(struct renderer *renderer, struct payload *payload, GString *to)
{
	size_t size = payload->end - payload->at;
	const struct sp_stack_record *stack = payload_take(payload, sizeof(*stack));

	return stack && stack->count <= G_MAXINT32 &&
	       payload_take(payload, stack->count * sizeof(struct sp_level_record)) &&
	       names_show_levels(&renderer->names, stack, size, to);
}

static bool render_mapping(struct renderer *renderer, struct payload *payload)
{
	const struct sp_mapping_record *mapping = payload_take(payload, sizeof(*mapping));
	const char *path = payload_take_text(payload, false);

	if (mapping && path)
		names_add_mapping(&renderer->names, mapping, path);
	return mapping && path;
}

bool render_output(struct renderer *renderer, const struct sp_record *record, GString *to)
{
	struct sp_out out = { .flush = out_grow, .read = out_read, .owner = to };
	struct payload payload = payload_of(record);
	bool good;

	if (record->kind == SP_RECORD_TEXT) {
		const char *text = payload_take_text(&payload, false);

		if (text)
			g_string_append(to, text);
		return text;
	}
	if (record->kind == SP_RECORD_USER_STACK)
		return render_stack(renderer, &payload, to);
	if (record->kind == SP_RECORD_USER_LEVELS)
		return render_levels(renderer, &payload, to);
	if (record->kind == SP_RECORD_MAPPING)
		return render_mapping(renderer, &payload);
	if (record->kind == SP_RECORD_HISTOGRAM)
		good = render_histogram(&payload, &out);
	else
		good = render_format(renderer, record->kind, &payload, &out);
	g_string_truncate(to, to->len - (out.end - out.at));
	return good;
}

bool record_is_message(const struct sp_record *record)
{
	return record->kind == SP_RECORD_WARNING || record->kind == SP_RECORD_ERROR;
}

static void render_place(const struct renderer *renderer, const char *lead, sp_u32 place)
{
	if (place && place <= renderer->meta->places->len)
		fprintf(stderr, "  %s %s", lead,
			(const char *)renderer->meta->places->pdata[place - 1]);
}

static bool render_error(const struct renderer *renderer, struct payload *payload)
{
	const struct sp_error_record *error = payload_take(payload, sizeof(*error));
	const char *message = payload_take_text(payload, false);
	const char *advice = payload_take_text(payload, false);

	if (!error || !message || !advice)
		return false;
	message_error("%s", message);
	render_place(renderer, "at", error->place);
	if (error->user_place != error->place)
		render_place(renderer, error->place ? "reached from" : "in", error->user_place);
	if (*advice)
		fprintf(stderr, "  hint: %s\n", advice);
	return true;
}

bool render_message(struct renderer *renderer, const struct sp_record *record)
{
	struct payload payload = payload_of(record);
	const char *text;

	if (record->kind == SP_RECORD_ERROR)
		return render_error(renderer, &payload);
	text = payload_take_text(&payload, false);
	if (!text)
		return false;
	/* As in SystemTap, a warning is shown once unless -v is given. */
	if (message_verbosity() || !g_hash_table_contains(renderer->warnings, text))
		message_warning("%s", text);
	if (g_hash_table_size(renderer->warnings) < WARNINGS_REMEMBERED)
		g_hash_table_add(renderer->warnings, g_strdup(text));
	return true;
}

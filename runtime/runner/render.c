// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/render.h"

#include <stdio.h>
#include <string.h>

#include "runner/message.h"
#include "runner/pieces.h"

enum { OUT_STEP = 256, WARNINGS_REMEMBERED = 10000 };

void renderer_init(struct renderer *renderer, const struct metadata *meta)
{
	*renderer = (struct renderer){
		.meta = meta,
		.formats = g_ptr_array_new_with_free_func(g_free),
		.warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	names_init(&renderer->names);
	for (guint i = 0; i < meta->formats->len; i++)
		g_ptr_array_add(renderer->formats, format_pieces(meta->formats->pdata[i]));
}

void renderer_clear(struct renderer *renderer)
{
	g_ptr_array_unref(renderer->formats);
	names_clear(&renderer->names);
	g_hash_table_unref(renderer->warnings);
}

/* Output goes straight into the room that the text has, before its NUL. */
static void out_start(struct sp_out *out)
{
	GString *text = out->owner;

	out->at = text->str + text->len;
	out->end = text->str + text->allocated_len - 1;
}

static void out_finish(struct sp_out *out)
{
	GString *text = out->owner;

	text->len = out->at - text->str;
	*out->at = '\0';
}

static void out_grow(struct sp_out *out)
{
	GString *text = out->owner;
	size_t length = out->at - text->str;

	g_string_set_size(text, length + OUT_STEP);
	text->len = length;
	out_start(out);
}

/* The bytes of %m are in the record, and the argument points at them. */
static sp_bool out_read(struct sp_out *out, sp_bool user, void *to, sp_long address, sp_ulong size)
{
	memcpy(to, (const void *)address, size);
	return true;
}

static bool render_histogram(struct payload *payload, struct sp_out *out)
{
	const sp_long *counts;
	const struct sp_histogram *shape = payload_take_histogram(payload, &counts);

	if (shape)
		sp_format_histogram(out, shape, counts);
	return shape;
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

static bool render_formatted(struct renderer *renderer, int kind, struct payload *payload,
			     GString *to)
{
	struct sp_out out = { .flush = out_grow, .read = out_read, .owner = to };
	const struct piece *pieces =
		(guint)kind < renderer->formats->len ? renderer->formats->pdata[kind] : NULL;
	size_t before = to->len;
	bool good;

	out_start(&out);
	good = pieces ? pieces_render(pieces, *payload, &out) :
			kind == SP_RECORD_HISTOGRAM && render_histogram(payload, &out);
	out_finish(&out);
	if (!good)
		g_string_truncate(to, before);
	return good;
}

bool render_output(struct renderer *renderer, const struct sp_record *record, GString *to)
{
	struct payload payload = payload_of(record);
	const char *text;

	if (record->kind >= 0 || record->kind == SP_RECORD_HISTOGRAM)
		return render_formatted(renderer, record->kind, &payload, to);
	if (record->kind == SP_RECORD_USER_STACK)
		return render_stack(renderer, &payload, to);
	if (record->kind == SP_RECORD_USER_LEVELS)
		return render_levels(renderer, &payload, to);
	if (record->kind == SP_RECORD_MAPPING)
		return render_mapping(renderer, &payload);
	text = record->kind == SP_RECORD_TEXT ? payload_take_text(&payload, false) : NULL;
	if (text)
		g_string_append(to, text);
	return text;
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

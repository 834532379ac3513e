// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/pieces.h"

#include <glib.h>

/* Text, and then a conversion. The two commonest have no flags, and skip the formatter's choices. */
struct piece {
	const char *text;
	sp_long length;
	enum { THEN_NOTHING, THEN_DECIMAL, THEN_STRING, THEN_OTHER } then;
	struct sp_conversion conv;
};

struct piece *format_pieces(const char *format)
{
	g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(struct piece));

	for (;;) {
		struct piece piece = { format, (sp_long)strcspn(format, "%") };
		const char *start = format + piece.length;
		char argument;

		if (!*start) {
			g_array_append_val(pieces, piece);
			return g_array_steal(pieces, NULL);
		}
		format = sp_conversion_parse(start + 1, &piece.conv);
		argument = sp_conversion_argument(&piece.conv);
		if (!argument ||
		    (strchr("ku", argument) && piece.conv.precision != SP_FIELD_ARGUMENT))
			return NULL;
		piece.then = start[1] == 'd' ? THEN_DECIMAL :
			     start[1] == 's' ? THEN_STRING :
					       THEN_OTHER;
		g_array_append_val(pieces, piece);
	}
}

static inline bool number_take(struct payload *payload, union sp_value *to)
{
	const sp_long *number = payload_take(payload, sizeof(*number));

	if (number)
		to->number = *number;
	return number;
}

static bool conversion_render(const struct sp_conversion *conv, struct payload *payload,
			      struct sp_out *out)
{
	union sp_value args[3] = { { 0 } }, *next = args;
	char argument = sp_conversion_argument(conv);
	sp_long last = 0;

	for (int fields = (conv->width == SP_FIELD_ARGUMENT) +
			  (conv->precision == SP_FIELD_ARGUMENT) + (argument == 'n');
	     fields--; last = next++->number)
		if (!number_take(payload, next))
			return false;
	if (argument != 'n' && argument != '%') {
		next->text = argument == 's' ?
				     payload_take_text(payload, true) :
				     payload_take(payload,
						  SP_RECORD_ALIGN(CLAMP(last, 0, SP_FIELD_MAX)));
		if (!next->text)
			return false;
	}
	sp_format_conversion(out, *conv, args);
	return true;
}

bool pieces_render(const struct piece *pieces, struct payload payload, struct sp_out *out)
{
	for (const struct piece *piece = pieces;; piece++) {
		union sp_value value;
		size_t length;

		sp_out_bytes(out, piece->text, piece->length);
		switch (piece->then) {
		case THEN_NOTHING:
			return true;
		case THEN_DECIMAL:
			if (!number_take(&payload, &value))
				return false;
			sp_format_decimal(out, value.number);
			break;
		case THEN_STRING:
			length = strnlen(payload.at, payload.end - payload.at);
			value.text = payload_take(&payload, SP_RECORD_ALIGN(length + 1));
			if (!value.text)
				return false;
			sp_out_bytes(out, value.text, (sp_long)length);
			break;
		case THEN_OTHER:
			if (!conversion_render(&piece->conv, &payload, out))
				return false;
		}
	}
}

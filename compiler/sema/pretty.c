// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Values of the traced program as text: $x$, $x$$, $$parms$ and $$args. Each
 * becomes a layout, which the runtime fills in; abi/handler.h has its form.
 */
#include <string.h>

#include "sema/access.h"
#include "sema/scope.h"

struct painter {
	GString *layout;
	expr_list words;
	enum detail detail;
	gint64 room; /* in the result; what cannot fit needs no layout */
};

static void paint_text(struct painter *painter, const char *text)
{
	g_string_append(painter->layout, text);
	painter->room -= (gint64)strlen(text);
}

static int word_number(struct painter *painter, struct expr *word)
{
	vec_each(each, painter->words)
		if (each == word || (each->kind == EXPR_NATIVE && word->kind == EXPR_NATIVE &&
				     !word->operands.count && !strcmp(each->text, word->text)))
			return each_at;
	vec_push(&painter->words, word);
	return painter->words.count - 1;
}

static void paint_field(struct painter *painter, int kind, struct place place, gint64 width)
{
	struct expr *word = place.address ? place.address : place.words[place.bit_offset / 64];
	gint64 offset = place.address ? place.bit_offset : place.bit_offset % 64;

	if (kind != 'a' && (place.address ? offset % 8 : offset) + width > 64) {
		paint_text(painter, "?");
		return;
	}
	if (place.address && word->kind == EXPR_BINARY && word->op == OP_ADD &&
	    operand(word, 1)->kind == EXPR_NUMBER &&
	    (guint64)operand(word, 1)->number < G_MAXINT32) {
		offset += 8 * operand(word, 1)->number;
		word = operand(word, 0);
	}
	g_string_append_printf(
		painter->layout, "%%%c%d%c%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ";", kind,
		word_number(painter, word), place.address ? '@' : '.', offset, width);
	painter->room--;
}

static void paint(struct painter *painter, struct place place, int depth);

static void paint_record(struct painter *painter, struct place place, int depth)
{
	c_member_list members = c_type_members(place.type);

	paint_text(painter, "{");
	for (int i = 0; i < members.count && painter->room > 0; i++) {
		struct c_member member = members.at[i];
		struct place inner = place;

		paint_text(painter, i ? ", " : "");
		paint_text(painter, *member.name	  ? arena_printf(".%s=", member.name) :
				    member.type->is_union ? "<union>=" :
							    "<class>=");
		inner.type = member.type;
		inner.bit_offset += member.bit_offset;
		inner.bit_width = member.bit_width;
		paint(painter, inner, depth + 1);
	}
	paint_text(painter, "}");
}

static void paint_array(struct painter *painter, struct place place, int depth)
{
	gint64 length = place.type->length;

	place.type = c_type_target(place.type);
	if (place.type->is_character && place.address) {
		paint_field(painter, 'a', place, 8 * (length ? length : G_MAXINT16));
	} else if (!length || (depth && painter->detail == DETAIL_MEMBERS)) {
		paint_text(painter, "[...]");
	} else {
		paint_text(painter, "[");
		paint(painter, place, depth + 1);
		paint_text(painter, length > 1 ? ", ...]" : "]");
	}
}

static void paint_pointer(struct painter *painter, struct place place, int depth)
{
	const struct c_type *target = c_type_target(place.type);

	if (painter->detail == DETAIL_VALUES)
		paint_field(painter, 'p', place, 64);
	else if (depth || target->is_character || !target->size || target->kind == C_FUNCTION)
		paint_field(painter, target->is_character ? 's' : 'p', place, 64);
	else
		paint(painter, place_pointee(place, LOC_NONE), depth);
}

static void paint(struct painter *painter, struct place place, int depth)
{
	const struct c_type *type = place.type;

	if (place.problem || (!place.address && place.bit_offset >= 128))
		paint_text(painter, "?");
	else if (type->kind == C_POINTER)
		paint_pointer(painter, place, depth);
	else if (type->kind == C_ARRAY)
		paint_array(painter, place, depth);
	else if (type->kind == C_RECORD && (!depth || painter->detail != DETAIL_MEMBERS))
		paint_record(painter, place, depth);
	else if (type->kind != C_INTEGER)
		paint_text(painter, type->kind == C_RECORD ? "{...}" : "?");
	else
		paint_field(painter,
			    type->is_character && !place.bit_width &&
					    painter->detail != DETAIL_VALUES ?
				    'c' :
			    type->is_signed ? 'd' :
					      'u',
			    place, place.bit_width ? place.bit_width : type->size * 8);
}

static struct painter painter_new(const struct scope *scope, enum detail detail)
{
	return (struct painter){ g_string_new(NULL), .detail = detail,
				 .room = scope->script->settings.limits.string_size };
}

/* @layout is C. */
static struct expr *painter_finish(struct painter *painter, struct loc loc, const char *layout)
{
	struct expr *expr = expr_with(expr_new(EXPR_PRINT, loc), painter->words);

	expr->print =
		arena_new(struct print, .to_string = true, .is_layout = true, .format = layout,
			  .signature = arena_take(g_strnfill(painter->words.count, 'n')));
	return expr;
}

struct expr *pretty_place(struct scope *scope, struct place place, enum detail detail,
			  struct loc loc)
{
	struct painter painter = painter_new(scope, detail);

	paint(&painter, place, 0);
	return painter_finish(&painter, loc, string_literal(arena_finish(painter.layout)));
}

/* The layout goes with the site, so that one handler can serve thousands of functions. */
struct expr *pretty_variables(struct scope *scope, bool parameters, enum detail detail,
			      struct loc loc)
{
	const struct context *context = scope_context(scope);
	struct painter painter = painter_new(scope, detail);
	struct site *site = scope->visit->site;

	vec_each(word, context->words)
		vec_push(&painter.words, word);
	vec_each(variable, context->variables) {
		struct place place = variable.place;

		if (variable.text || variable.is_extra || variable.is_parameter != parameters)
			continue;
		if (variable.formula && place.type)
			place = place_of_value(context_elaborate(scope, expr_text(EXPR_CONTEXT, loc,
										  variable.name)),
					       place.type);
		paint_text(&painter, !painter.layout->len    ? "" :
				     detail == DETAIL_VALUES ? ", " :
							       " ");
		if (parameters || detail != DETAIL_VALUES)
			paint_text(&painter, arena_printf("%s=", variable.name + 1));
		if (place.type)
			paint(&painter, place, 0);
		else
			paint_text(&painter, "?");
	}
	if (context->missing)
		paint_text(&painter, painter.layout->len ? " ?" : "?");
	vec_push(&site->layouts, arena_finish(painter.layout));
	return painter_finish(&painter, loc,
			      arena_printf("c->site->layouts[%d]", site->layouts.count - 1));
}

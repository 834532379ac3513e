// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Values of the traced program as text: $x$, $x$$, $$parms$ and $$args. Each
 * becomes a layout, which the runtime fills in; abi/handler.h has its form.
 */
#include <string.h>

#include "sema/access.h"

/* Of the code that follows a pointer to a pointer, and so on. */
enum { POINTERS_DEPTH_MAX = 200 };

struct painter {
	struct scope *scope;
	struct loc loc;
	GString *layout;
	expr_list words;
	enum detail detail;
	gint64 room; /* in the result; what cannot fit needs no layout */
	bool has_hops;
	VEC(const struct c_type *) shared_bases; /* of the record that is being shown */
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

static void paint_word(struct painter *painter, int kind, struct expr *word)
{
	if (expr_find_problem(word))
		paint_text(painter, "?");
	else
		g_string_append_printf(painter->layout, "%%%c%d.0:64;", kind,
				       word_number(painter, word));
	painter->room--;
}

static void paint_field(struct painter *painter, int kind, struct place place, gint64 width)
{
	struct expr *word = place.address ? place.address : place.words[place.bit_offset >= 64];
	gint64 offset = place.address ? place.bit_offset : place.bit_offset % 64;

	if (!word || place.type->kind == C_FLOAT) {
		paint_word(painter, kind, place_read(place, painter->loc));
		return;
	}
	if (kind != 'a' && (place.address ? offset % 8 : offset) + width > 64) {
		paint_text(painter, "?");
		return;
	}
	if (place.address && word->kind == EXPR_BINARY && word->op == OP_ADD &&
	    operand(word, 1)->kind == EXPR_NUMBER &&
	    operand(word, 1)->number == (gint32)operand(word, 1)->number) {
		offset += 8 * operand(word, 1)->number;
		word = operand(word, 0);
	}
	g_string_append_printf(painter->layout,
			       "%%%c%d%c%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ";", kind,
			       word_number(painter, word),
			       !place.address	   ? '.' :
			       place.type->is_user ? '~' :
						     '@',
			       offset, width);
	painter->room--;
}

static void paint(struct painter *painter, struct place place, int depth);

static bool base_repeats(struct painter *painter, const struct c_type *base)
{
	vec_each(known, painter->shared_bases)
		if (known == base)
			return true;
	vec_push(&painter->shared_bases, base);
	return false;
}

/* A class's own members, and then those of its bases. Returns how many there now are. */
static int paint_members(struct painter *painter, struct place place, int depth, int count)
{
	c_member_list members = c_type_members(place.type);

	vec_each(member, members) {
		if (member.base_name || member.shared || g_str_has_prefix(member.name, "_vptr") ||
		    painter->room <= 0)
			continue;
		paint_text(painter, count++ ? ", " : "");
		paint_text(painter, *member.name	  ? arena_printf(".%s=", member.name) :
				    member.type->is_union ? "<union>=" :
							    "<class>=");
		paint(painter, place_within(place, member, painter->loc), depth + 1);
	}
	vec_each(member, members) {
		struct place base;

		if (!member.base_name || member.type->kind != C_RECORD || painter->room <= 0 ||
		    (member.hops.count && base_repeats(painter, member.type)))
			continue;
		base = place_within(place, member, painter->loc);
		painter->has_hops |= member.hops.count;
		if (!base.problem)
			count = paint_members(painter, base, depth, count);
	}
	return count;
}

static void paint_record(struct painter *painter, struct place place, int depth)
{
	__typeof__(painter->shared_bases) outer = painter->shared_bases;

	painter->shared_bases = (__typeof__(outer)){ 0 };
	paint_text(painter, "{");
	paint_members(painter, place, depth, 0);
	painter->shared_bases = outer;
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
		paint(painter, place_narrow(place), depth + 1);
		paint_text(painter, length > 1 ? ", ...]" : "]");
	}
}

static void paint_pointer(struct painter *painter, struct place place, int depth)
{
	const struct c_type *target =
		painter->detail > DETAIL_VALUES ? c_type_target(place.type) : NULL;

	if (!target)
		paint_field(painter, 'p', place, 64);
	else if (depth || target->is_character || !target->size || target->kind == C_FUNCTION ||
		 (place.address && place.address->depth > POINTERS_DEPTH_MAX))
		paint_field(painter, target->is_character ? 's' : 'p', place, 64);
	else
		paint(painter, place_pointee(place, painter->loc), 0);
}

static int number_kind(const struct painter *painter, struct place place)
{
	if (painter->detail == DETAIL_HEX)
		return place.type->is_signed ? 'X' : 'x';
	if (place.type->is_character && !place.bit_width && painter->detail != DETAIL_VALUES)
		return 'c';
	return place.type->is_signed ? 'd' : 'u';
}

static void paint(struct painter *painter, struct place place, int depth)
{
	const struct c_type *type = place.type;
	bool is_brief = painter->detail == DETAIL_HEX;

	if (place.problem || painter->room < 0)
		paint_text(painter, "?");
	else if (type->kind == C_POINTER && !is_brief)
		paint_pointer(painter, place, depth);
	else if (type->kind == C_ARRAY && !is_brief)
		paint_array(painter, place, depth);
	else if (type->kind == C_RECORD && !is_brief &&
		 (!depth || painter->detail != DETAIL_MEMBERS))
		paint_record(painter, place, depth);
	else if (type->kind == C_INTEGER || type->kind == C_POINTER ||
		 (type->kind == C_FLOAT && is_brief))
		paint_field(painter, number_kind(painter, place), place,
			    place.bit_width ? place.bit_width : type->size * 8);
	else
		paint_text(painter, type->kind == C_RECORD ? "{...}" :
				    type->kind == C_ARRAY  ? "[...]" :
							     "?");
}

static struct painter painter_new(struct scope *scope, enum detail detail, struct loc loc)
{
	return (struct painter){ scope, loc, g_string_new(NULL), .detail = detail,
				 .room = scope->script->settings.limits.string_size };
}

/* @layout is C. */
static struct expr *painter_finish(struct painter *painter, const char *layout)
{
	struct expr *expr = expr_with(expr_new(EXPR_PRINT, painter->loc), painter->words);
	GString *signature = g_string_new(NULL);

	vec_each(word, painter->words)
		g_string_append_c(signature, word->type == TYPE_STRING ? 's' : 'n');
	expr->print = arena_new(struct print, .to_string = true, .is_layout = true,
				.format = layout, .signature = arena_finish(signature));
	return expr;
}

/* Text that is @otherwise if working it out fails. Only a function can hold the try. */
static struct expr *text_attempt(struct scope *scope, struct expr *text, const char *otherwise)
{
	struct loc loc = text->loc;
	struct function_decl *decl =
		arena_new(struct function_decl, { loc, "text", TYPE_STRING }, scope->unit);
	struct expr *call;

	decl->body = stmt_block(loc);
	stmt_add(decl->body,
		 stmt_new(STMT_TRY, loc, NULL, stmt_new(STMT_RETURN, loc, text, NULL, NULL),
			  stmt_new(STMT_RETURN, loc, expr_text(EXPR_STRING, loc, otherwise), NULL,
				   NULL)));
	call = call_made(scope, decl, loc, (expr_list){ 0 });
	call->type = TYPE_STRING;
	return call;
}

static bool uses_script(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_VARIABLE;
}

struct expr *pretty_place(struct scope *scope, struct place place, enum detail detail,
			  struct loc loc)
{
	struct painter painter = painter_new(scope, detail, loc);
	struct expr *text;

	paint(&painter, place, 0);
	text = painter_finish(&painter, string_literal(arena_finish(painter.layout)));
	return painter.has_hops && !expr_any(text, uses_script, NULL) ?
		       text_attempt(scope, text, "ERROR") :
		       text;
}

static bool may_fail(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_LOAD || expr->kind == EXPR_CALL ||
	       expr->own_effects & EFFECT_FAILS;
}

/* A local may not have been set yet, so whatever goes wrong with one shows as "?". */
static void paint_carefully(struct painter *painter, struct place place)
{
	struct painter alone = painter_new(painter->scope, painter->detail, painter->loc);
	struct expr *text;

	paint(&alone, place, 0);
	text = painter_finish(&alone, string_literal(arena_finish(alone.layout)));
	if (expr_any(text, may_fail, NULL)) {
		paint_word(painter, 't', text_attempt(painter->scope, text, "?"));
		return;
	}
	g_string_append(painter->layout, "%[");
	paint(painter, place, 0);
	g_string_append(painter->layout, "%]");
}

/* The layout goes with the site, so that one handler can serve thousands of functions. */
struct expr *pretty_variables(struct scope *scope, struct shown shown, enum detail detail,
			      struct loc loc)
{
	const struct context *context = scope_context(scope);
	struct painter painter = painter_new(scope, detail, loc);
	struct site *site = scope->visit->site;

	vec_each(word, context->words)
		vec_push(&painter.words, word);
	for (int index = 0; site->binary && index <= SP_REG_SP; index++)
		word_number(&painter, register_value(index));
	vec_each(variable, shown.variables) {
		struct place place = variable.place;

		if (variable.formula && place.type)
			place = place_of_value(context_elaborate(scope, expr_text(EXPR_CONTEXT, loc,
										  variable.name)),
					       place.type);
		paint_text(&painter, !painter.layout->len    ? "" :
				     detail == DETAIL_VALUES ? ", " :
							       " ");
		if (!shown.is_result || detail != DETAIL_VALUES)
			paint_text(&painter, arena_printf("%s=", variable.name + 1));
		if (!place.type)
			paint_text(&painter, "?");
		else if (shown.has_dwarf)
			paint_carefully(&painter, place_narrow(place));
		else
			paint(&painter, place_narrow(place), 0);
	}
	if (shown.is_incomplete)
		paint_text(&painter, painter.layout->len ? " ?" : "?");
	vec_push(&site->layouts, arena_finish(painter.layout));
	return painter_finish(&painter,
			      arena_printf("c->site->layouts[%d]", site->layouts.count - 1));
}

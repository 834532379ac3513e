// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/access.h"

#include <string.h>

#include "abi/handler.h"

enum { WORD = 8, WORD_BITS = 64 };

struct place place_problem(struct expr *problem)
{
	return (struct place){ .problem = problem };
}

struct place place_of_value(struct expr *value, const struct c_type *type)
{
	struct expr *problem = expr_find_problem(value);

	return problem ? place_problem(problem) : (struct place){ .type = type, .words[0] = value };
}

static struct expr *offset_by(struct expr *address, gint64 bytes, struct loc loc)
{
	return bytes ? expr_op(EXPR_BINARY, OP_ADD, loc, address, expr_number(loc, bytes)) :
		       address;
}

static struct expr *typed(struct expr *expr, const struct c_type *type, struct loc loc)
{
	/* A copy, since the words of a site's variable are shared by all its uses. */
	expr = arena_copy(expr, sizeof(*expr));
	expr->c_type = type;
	if (!expr->loc.source)
		expr->loc = loc;
	return expr;
}

static struct expr *place_pointer(struct place place, struct loc loc)
{
	if (place.problem)
		return place.problem;
	if (!place.address || place.bit_width)
		return expr_unavailable(loc, "use its value instead", "%s has no address",
					place.bit_width ? "a bit field" : "a value in a register");
	return typed(offset_by(place.address, place.bit_offset / 8, loc),
		     c_type_pointer_to(place.type), loc);
}

static struct expr *for_any_cpu(struct expr *address)
{
	struct expr *base;

	if (address->kind == EXPR_NATIVE && !strcmp(address->text, PLACE_THIS_CPU))
		return operand(address, 0);
	if (address->kind != EXPR_BINARY || address->op != OP_ADD)
		return address;
	base = for_any_cpu(operand(address, 0));
	return base == operand(address, 0) ?
		       address :
		       expr_op(EXPR_BINARY, OP_ADD, address->loc, base, operand(address, 1));
}

struct expr *place_address(struct place place, struct loc loc)
{
	if (place.address)
		place.address = for_any_cpu(place.address);
	return place_pointer(place, loc);
}

static int place_width(struct place place)
{
	return place.bit_width ? place.bit_width : (int)MIN(place.type->size, G_MAXINT16) * 8;
}

struct place place_narrow(struct place place)
{
	vec_each(piece, place.pieces) {
		gint64 width = place.bit_width ? place.bit_width : place.type->size * 8;
		gint64 offset = place.bit_offset - piece.bit_offset;

		if (offset < 0 || offset + MAX(width, 1) > piece.bit_width)
			continue;
		piece.place.type = place.type;
		piece.place.bit_offset += offset;
		piece.place.bit_width = place.bit_width;
		return place_narrow(piece.place);
	}
	if (!place.problem && !place.address &&
	    (place.bit_offset < 0 ||
	     (place.words[0] && place.bit_offset >= (place.words[1] ? 2 * WORD_BITS : WORD_BITS))))
		place.problem =
			expr_unavailable(LOC_NONE, NULL, "that part of the value is nowhere");
	return place;
}

/* The fewest bytes that hold the value, as a size that can be read at once. */
static struct load place_load(struct place place)
{
	struct load load = { .user = place.type->is_user,
			     .size = 1,
			     .shift = (int)(place.bit_offset % 8),
			     .width = place_width(place),
			     .is_signed = place.type->is_signed };

	while (load.size * 8 < load.shift + load.width)
		load.size *= 2;
	return load;
}

static struct expr *scalar_objection(struct place place, struct loc loc)
{
	const struct c_type *type = place.type;

	if (place.problem)
		return place.problem;
	if (type->kind == C_RECORD)
		return expr_unavailable(
			loc,
			arena_printf("take its address with &, or a member with ->: %s",
				     names_join(c_type_member_names(type))),
			"'%s' is not a number", c_type_spelling(type));
	if (type->kind != C_INTEGER && type->kind != C_POINTER && type->kind != C_FLOAT)
		return expr_unavailable(loc, "use @cast to give it a type that is",
					"'%s' is not a number", c_type_spelling(type));
	if (type->kind == C_FLOAT && type->size != 4 && type->size != WORD)
		return expr_unavailable(loc, "take its address with &, and read its bytes",
					"'%s' is neither a float nor a double",
					c_type_spelling(type));
	if (place_width(place) > WORD_BITS ||
	    (place.address ? place_load(place).size > WORD :
			     place.words[0] &&
				     place.bit_offset % WORD_BITS + place_width(place) > WORD_BITS))
		return expr_unavailable(loc, "take its address with &, and read it in parts",
					"'%s' does not fit in one word", c_type_spelling(type));
	if (place.pointee)
		return expr_unavailable(loc, "what it points at can still be read, with -> or [0]",
					"this pointer is optimised out");
	return NULL;
}

static struct expr *bits_of(struct expr *word, int shift, int width, bool is_signed, struct loc loc)
{
	if (width >= WORD_BITS)
		return word;
	if (word->kind == EXPR_NUMBER)
		return expr_number(loc, sp_bits(word->number, shift, width, is_signed));
	return expr_native(loc, 0, arena_printf("sp_bits($0, %d, %d, %d)", shift, width, is_signed),
			   word, NULL);
}

/* A number whose bits are in several places. */
static struct expr *pieces_read(struct place place, struct loc loc)
{
	gint64 start = place.bit_offset, end = start + place_width(place);
	struct expr *value = expr_number(loc, 0);

	vec_each(piece, place.pieces) {
		gint64 from = MAX(start, piece.bit_offset);
		gint64 to = MIN(end, piece.bit_offset + piece.bit_width);
		struct place part = place;
		struct expr *bits;

		if (from >= to)
			continue;
		part.type = c_type_basic(C_INTEGER, WORD, false, place.type->is_user);
		part.bit_offset = from;
		part.bit_width = (int)(to - from);
		bits = place_read(place_narrow(part), loc);
		if (expr_find_problem(bits))
			return expr_find_problem(bits);
		value = expr_native(loc, 0,
				    arena_printf("($0 | (sp_ulong)$1 << %d)", (int)(from - start)),
				    value, bits);
	}
	return bits_of(value, 0, place_width(place), place.type->is_signed, loc);
}

static struct expr *place_bits(struct place place, struct loc loc)
{
	struct expr *value = scalar_objection(place, loc);

	if (value)
		return value;
	if (place.pieces.count)
		return pieces_read(place, loc);
	if (!place.address)
		return bits_of(place.words[place.bit_offset / WORD_BITS],
			       (int)(place.bit_offset % WORD_BITS), place_width(place),
			       place.type->is_signed, loc);
	value = expr_op(EXPR_LOAD, OP_NONE, loc,
			offset_by(place.address, place.bit_offset / 8, loc), NULL);
	value->load = place_load(place);
	return value;
}

static bool is_single(const struct c_type *type)
{
	return type->kind == C_FLOAT && type->size == 4;
}

struct expr *place_read(struct place place, struct loc loc)
{
	struct expr *value;

	if (!place.problem && place.type->kind == C_ARRAY) {
		place.type = c_type_target(place.type);
		return place_pointer(place, loc);
	}
	value = place_bits(place, loc);
	if (expr_is_problem(value))
		return value;
	if (is_single(place.type))
		value = expr_native(loc, 0, "sp_float_from_single($0)", value, NULL);
	return typed(value, place.type, loc);
}

struct expr *place_write(struct place place, struct expr *value, struct loc loc)
{
	struct expr *objection = scalar_objection(place, loc), *word;
	guint effects = EFFECT_ACTS | EFFECT_WRITES_LOCAL;
	struct load load;
	const char *bits;

	if (objection)
		return objection;
	load = place_load(place);
	bits = is_single(place.type) ? "sp_float_to_single($0)" : "$0";
	if (place.address)
		return expr_native(loc, effects | EFFECT_FAILS | (load.user ? EFFECT_TASK : 0),
				   arena_printf("(sp_store_bits(c, %s, $1, %d, %d, %d, %s), $0)",
						load.user ? "SP_USER" : "SP_KERNEL", load.size,
						load.shift, load.width, bits),
				   value, offset_by(place.address, place.bit_offset / 8, loc));
	if (place.pieces.count)
		return expr_unavailable(loc, "write it at a line where it is whole",
					"this value is in pieces, so it cannot be written");
	if (!place.writable_words)
		return expr_unavailable(loc, "write through a pointer instead",
					"this value is a copy, so writing it would change nothing");
	word = place.words[place.bit_offset / WORD_BITS];
	if (place.vector)
		return expr_native(loc, effects | EFFECT_FAILS | EFFECT_TASK,
				   arena_printf("(sp_vector_set(c, %d, %d, %d, %s), $0)",
						place.vector - 1, (int)place.bit_offset, load.width,
						bits),
				   value, NULL);
	return expr_native(loc, effects | word->own_effects,
			   arena_printf("(sp_set_bits(&%s, %d, %d, %s), $0)", word->text,
					(int)(place.bit_offset % WORD_BITS), load.width, bits),
			   value, NULL);
}

/* What a pointer points at or an array starts with, before it is narrowed to one of its pieces. */
static struct place place_first(struct place base, struct loc loc)
{
	struct place first = base.pointee ? *base.pointee : base;
	struct expr *address;

	if (base.problem)
		return base;
	first.type = c_type_target(base.type);
	if (base.pointee || (base.type->kind == C_ARRAY && !base.address))
		return first;
	address = place_read(base, loc);
	return expr_find_problem(address) ? place_problem(expr_find_problem(address)) :
					    (struct place){ first.type, address };
}

struct place place_pointee(struct place base, struct loc loc)
{
	return place_narrow(place_first(base, loc));
}

static struct place member_unknown(const struct c_type *type, const char *name, struct loc loc)
{
	string_list names = c_type_member_names(type);
	struct nearest nearest = { .wanted = name };

	vec_each(each, names)
		nearest_offer(&nearest, each);
	return place_refuse(
		loc, nearest_hint(&nearest, arena_printf("its members are %s", names_join(names))),
		"'%s' has no member '%s'", c_type_spelling(type), name);
}

struct place place_within(struct place record, struct c_member member, struct loc loc)
{
	struct load word = { record.type->is_user, WORD, 0, WORD_BITS };

	vec_each(hop, member.hops) {
		struct expr *object, *table, *distance;

		if (!record.address)
			return place_refuse(loc, NULL,
					    "an object that is not in memory has no virtual base");
		object = offset_by(record.address, (record.bit_offset + hop.bit_offset) / 8, loc);
		table = expr_op(EXPR_LOAD, OP_NONE, loc, object, NULL);
		distance = expr_op(EXPR_LOAD, OP_NONE, loc, offset_by(table, hop.slot, loc), NULL);
		table->load = distance->load = word;
		record.address = expr_op(EXPR_BINARY, OP_ADD, loc, object, distance);
		record.bit_offset = 0;
	}
	record.type = member.type;
	record.bit_offset += member.bit_offset;
	record.bit_width = member.bit_width;
	return place_narrow(record);
}

struct place place_member(struct scope *scope, struct place base, const char *name, struct loc loc)
{
	const struct c_type *written = base.type, *record = written;
	struct c_member member;

	if (base.problem)
		return base;
	if (written->kind == C_POINTER || written->kind == C_ARRAY)
		record = c_type_target(written);
	if (written->is_reference && record->kind == C_POINTER)
		return place_member(scope, place_pointee(base, loc), name, loc);
	if (record->kind == C_OPAQUE && record != written)
		return place_refuse(
			loc, "say which file defines it, with @cast(value, \"TYPE\", \"PATH\")",
			"'%s' is only declared here, and no one definition of it is known",
			c_type_spelling(record));
	if (record->kind != C_RECORD)
		return place_refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
				    "'%s' has no members", c_type_spelling(written));
	if (!c_type_member(record, name, &member))
		return member_unknown(record, name, loc);
	if (member.is_ambiguous)
		return place_refuse(
			loc, arena_printf("name the base class first, as in ->BASE->%s", name),
			"'%s' has '%s' from several bases", c_type_spelling(record), name);
	if (member.shared)
		return shared_member_place(scope, member.shared, loc);
	if (record != written)
		base = place_pointee(base, loc);
	return base.problem ? base : place_within(base, member, loc);
}

/* Of an array that is in registers or constants, or behind a pointer that is optimised out. */
static struct place scattered_element(struct place first, const struct c_type *array, gint64 stride,
				      struct expr *index, struct loc loc)
{
	if (index->kind != EXPR_NUMBER)
		return place_refuse(loc, "use a constant index", "this array is not in memory");
	if (index->number < 0 ||
	    index->number >= (array->length ? MIN(array->length, G_MAXINT16) : G_MAXINT16) ||
	    stride > G_MAXINT32)
		return place_refuse(loc, NULL,
				    "the index is out of range, and the array is not in memory");
	first.bit_offset += index->number * stride * 8;
	return place_narrow(first);
}

struct place place_element(struct place base, struct expr *index, struct loc loc)
{
	const struct c_type *written = base.type, *element;

	if (base.problem || expr_find_problem(index))
		return base.problem ? base : place_problem(expr_find_problem(index));
	if (written->kind != C_POINTER && written->kind != C_ARRAY)
		return place_refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
				    "'%s' is neither a pointer nor an array",
				    c_type_spelling(written));
	/* A reference to an array is indexed as the array is. */
	if (written->is_reference && c_type_target(written)->kind == C_ARRAY) {
		written = c_type_target(written);
		base = place_pointee(base, loc);
	}
	element = c_type_target(written);
	base = place_first(base, loc);
	if (base.problem)
		return base;
	if (!element->size)
		return place_refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
				    "the size of what '%s' points at is unknown",
				    c_type_spelling(written));
	if (!base.address)
		return scattered_element(base, written, element->size, index, loc);
	base.address = expr_op(EXPR_BINARY, OP_ADD, loc, base.address,
			       expr_fold(expr_op(EXPR_BINARY, OP_MULTIPLY, loc, index,
						 expr_number(loc, element->size))));
	return base;
}

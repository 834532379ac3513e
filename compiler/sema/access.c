// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/access.h"

#include "sema/scope.h"

enum { WORD = 8, WORD_BITS = 64 };

#define refuse(loc, hint, ...) place_problem(expr_unavailable(loc, hint, __VA_ARGS__))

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

struct expr *place_address(struct place place, struct loc loc)
{
	if (place.problem)
		return place.problem;
	if (!place.address || place.bit_width)
		return expr_unavailable(loc, "use its value instead", "%s has no address",
					place.bit_width ? "a bit field" : "a value in a register");
	return typed(offset_by(place.address, place.bit_offset / 8, loc),
		     c_type_pointer_to(place.type), loc);
}

static int place_width(struct place place)
{
	return place.bit_width ? place.bit_width : (int)place.type->size * 8;
}

/* The fewest bytes that hold the value, as a size that can be read at once. */
static struct load place_load(struct place place)
{
	struct load load = { .size = 1,
			     .shift = (int)(place.bit_offset % 8),
			     .width = place_width(place),
			     .is_signed = place.type->is_signed };

	while (load.size * 8 < load.shift + load.width)
		load.size *= 2;
	return load;
}

static struct expr *scalar_objection(struct place place, struct loc loc)
{
	const char *spelling = place.problem ? NULL : c_type_spelling(place.type);

	if (place.problem)
		return place.problem;
	if (place.type->kind == C_RECORD)
		return expr_unavailable(
			loc,
			arena_printf("take its address with &, or a member with ->: %s",
				     names_join(c_type_member_names(place.type))),
			"'%s' is not a number", spelling);
	if (place.type->kind != C_INTEGER && place.type->kind != C_POINTER)
		return expr_unavailable(loc, "use @cast to give it a type that is",
					"'%s' is not a number", spelling);
	if (place_load(place).size > WORD ||
	    (!place.address && place.bit_offset % WORD_BITS + place_width(place) > WORD_BITS))
		return expr_unavailable(loc, "take its address with &, and read it in parts",
					"'%s' does not fit in one word", spelling);
	return NULL;
}

struct expr *place_read(struct place place, struct loc loc)
{
	struct expr *value;

	if (!place.problem && place.type->kind == C_ARRAY) {
		place.type = c_type_target(place.type);
		return place_address(place, loc);
	}
	value = scalar_objection(place, loc);
	if (value)
		return value;
	if (place.address) {
		value = expr_op(EXPR_LOAD, OP_NONE, loc,
				offset_by(place.address, place.bit_offset / 8, loc), NULL);
		value->load = place_load(place);
		return typed(value, place.type, loc);
	}
	value = place.words[place.bit_offset / WORD_BITS];
	if (place_width(place) < WORD_BITS)
		value = expr_native(loc, 0,
				    arena_printf("sp_bits($0, %d, %d, %d)",
						 (int)(place.bit_offset % WORD_BITS),
						 place_width(place), place.type->is_signed),
				    value, NULL);
	return typed(value, place.type, loc);
}

struct expr *place_write(struct place place, struct expr *value, struct loc loc)
{
	struct expr *objection = scalar_objection(place, loc);
	guint effects = EFFECT_ACTS | EFFECT_WRITES_LOCAL;
	struct load load;

	if (objection)
		return objection;
	load = place_load(place);
	if (place.address)
		return expr_native(loc, effects | EFFECT_FAILS,
				   arena_printf("(sp_store_bits(c, $0, %d, %d, %d, $1), $1)",
						load.size, load.shift, load.width),
				   offset_by(place.address, place.bit_offset / 8, loc), value);
	if (!place.writable_words)
		return expr_invalid(loc, "write through a pointer instead",
				    "this value is a copy, so writing it would change nothing");
	return expr_native(loc, effects,
			   arena_printf("sp_set_bits(&%s, %d, %d, $0)",
					place.words[place.bit_offset / WORD_BITS]->text,
					(int)(place.bit_offset % WORD_BITS), load.width),
			   value, NULL);
}

struct place place_pointee(struct place base, struct loc loc)
{
	struct expr *address = place_read(base, loc), *problem = expr_find_problem(address);

	if (problem)
		return place_problem(problem);
	return (struct place){ .type = c_type_target(base.type), .address = address };
}

static struct place member_unknown(const struct c_type *type, const char *name, struct loc loc)
{
	string_list names = c_type_member_names(type);
	struct nearest nearest = { .wanted = name };

	vec_each(each, names)
		nearest_offer(&nearest, each);
	return refuse(loc,
		      nearest_hint(&nearest, arena_printf("its members are %s", names_join(names))),
		      "'%s' has no member '%s'", c_type_spelling(type), name);
}

struct place place_member(struct place base, const char *name, struct loc loc)
{
	const struct c_type *written = base.type;
	struct c_member member;

	if (!base.problem && (base.type->kind == C_POINTER || base.type->kind == C_ARRAY))
		base = place_pointee(base, loc);
	if (base.problem)
		return base;
	if (base.type->kind != C_RECORD)
		return refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
			      "'%s' has no members", c_type_spelling(written));
	if (!c_type_member(base.type, name, &member))
		return member_unknown(base.type, name, loc);
	base.type = member.type;
	base.bit_offset += member.bit_offset;
	base.bit_width = member.bit_width;
	return base;
}

struct place place_element(struct place base, struct expr *index, struct loc loc)
{
	const struct c_type *written = base.type;

	if (base.problem || expr_find_problem(index))
		return base.problem ? base : place_problem(expr_find_problem(index));
	if (written->kind != C_POINTER && written->kind != C_ARRAY)
		return refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
			      "'%s' is neither a pointer nor an array", c_type_spelling(written));
	base = place_pointee(base, loc);
	if (base.problem)
		return base;
	if (!base.type->size)
		return refuse(loc, "say what it points at with @cast(value, \"TYPE\")",
			      "the size of what '%s' points at is unknown",
			      c_type_spelling(written));
	base.address = expr_op(EXPR_BINARY, OP_ADD, loc, base.address,
			       expr_fold(expr_op(EXPR_BINARY, OP_MULTIPLY, loc, index,
						 expr_number(loc, base.type->size))));
	return base;
}

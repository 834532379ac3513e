// SPDX-License-Identifier: GPL-2.0-or-later
/* From a variable's entry to its place: which location holds, and what kind of place each piece is. */
#include "target/dwarf/location.h"

#include <dwarf.h>
#include <string.h>

#include "target/dwarf/routine.h"
#include "target/dwarf/types.h"
#include "target/program_data.h"

enum { WORD = 8, WORD_BITS = 64, CONSTANT_MAX = 4096, POINTERS_MAX = 8 };

struct location location_find(Dwarf_Die *die, unsigned int attribute, Dwarf_Addr address,
			      bool on_entry)
{
	struct location location = { 0 };
	Dwarf_Addr base, start, end;
	Dwarf_Block block;
	int found;

	if (!dwarf_attr(die, attribute, &location.attribute))
		return location;
	location.is_listed = dwarf_formblock(&location.attribute, &block) != 0;
	for (ptrdiff_t at = 0; location.is_listed && on_entry &&
			       (at = dwarf_getlocations(&location.attribute, at, &base, &start,
							&end, &location.ops, &location.count)) > 0;)
		if (start == address && end == address && location.count)
			return location;
	found = dwarf_getlocation_addr(&location.attribute, address, &location.ops, &location.count,
				       1);
	location.is_illegible = found < 0;
	location.count = found > 0 ? location.count : 0;
	return location;
}

gint64 op_register(const Dwarf_Op *op)
{
	if (op->atom >= DW_OP_reg0 && op->atom <= DW_OP_reg31)
		return op->atom - DW_OP_reg0;
	return op->atom == DW_OP_regx ? (gint64)MIN(op->number, G_MAXINT) : -1;
}

/* Whether it goes by the stack pointer, the frame pointer or the frame's base. */
static bool location_is_in_frame(struct location location)
{
	for (size_t i = 0; i < location.count; i++)
		if (location.ops[i].atom == DW_OP_fbreg || location.ops[i].atom == DW_OP_breg6 ||
		    location.ops[i].atom == DW_OP_breg7)
			return true;
	return false;
}

static struct place place_lost(const struct viewpoint *view, const char *part)
{
	return (struct place){ .problem = expr_problem(
				       EXPR_UNAVAILABLE,
				       problem_new(view->loc, "%s%s is optimised out at %s", part,
						   view->subject, view->point),
				       NULL) };
}

static struct place evaluation_problem(const struct evaluation *evaluation, const char *part)
{
	return evaluation->problem ? (struct place){ .problem = evaluation->problem } :
				     place_lost(evaluation->view, part);
}

static void piece_add(struct place *whole, gint64 *bit_offset, gint64 bit_width, struct place place)
{
	vec_push(&whole->pieces, ((struct piece){ *bit_offset, bit_width, place }));
	*bit_offset += bit_width;
}

/* Whatever lies past the last piece is not anywhere. */
static struct place pieces_end(const struct viewpoint *view, struct place whole, gint64 bit_offset)
{
	piece_add(&whole, &bit_offset, 2 * BITS_MOST, place_lost(view, "that part of "));
	return whole;
}

static struct place place_of_bytes(const struct viewpoint *view, const unsigned char *bytes,
				   size_t size)
{
	struct place whole = { 0 };
	gint64 bit_offset = 0;

	for (size_t at = 0; at < MIN(size, CONSTANT_MAX); at += WORD) {
		size_t length = MIN(size - at, WORD);
		gint64 word = 0;

		memcpy(&word, bytes + at, length);
		piece_add(&whole, &bit_offset, (gint64)length * 8,
			  (struct place){ .words[0] = expr_number(view->loc, word) });
	}
	return pieces_end(view, whole, bit_offset);
}

/* Words hold only so much, whatever the type says. */
static struct place place_bounded(const struct viewpoint *view, struct place place)
{
	struct place whole = { 0 };
	gint64 bit_offset = 0;

	if (!place.words[0])
		return place;
	piece_add(&whole, &bit_offset, place.words[1] ? 2 * WORD_BITS : WORD_BITS, place);
	return pieces_end(view, whole, bit_offset);
}

static struct place entry_place(struct evaluation *evaluation, Dwarf_Die *die, bool on_entry);

static struct place pointer_place(struct evaluation *evaluation, struct location *location,
				  const Dwarf_Op *op)
{
	struct evaluation inner = *evaluation;
	struct place pointee;
	Dwarf_Die die;

	if (++inner.depth > POINTERS_MAX || ++evaluation->steps > CONSTANT_MAX ||
	    dwarf_getlocation_die(&location->attribute, op, &die) ||
	    (gint64)op->number2 != (gint32)op->number2) {
		evaluation_fail(evaluation, NULL);
		return (struct place){ 0 };
	}
	pointee = entry_place(&inner, &die, false);
	evaluation->steps = MAX(evaluation->steps, inner.steps);
	pointee.bit_offset += 8 * (gint64)op->number2;
	if (pointee.problem)
		evaluation_fail(evaluation, NULL);
	return (struct place){ .pointee = arena_copy(&pointee, sizeof(pointee)) };
}

/* The last of its operations says what kind of place a piece has. */
static struct place piece_place(struct evaluation *evaluation, struct location *location,
				size_t first, size_t end)
{
	const Dwarf_Op *last = first < end ? &location->ops[end - 1] : NULL;
	struct place place = { 0 };
	Dwarf_Block block;

	if (!last || (op_register(last) >= 0 && !evaluation->spot)) {
		evaluation_fail(evaluation, NULL);
	} else if (op_register(last) >= 0) {
		place = place_in_register(op_register(last));
		if (!place_is_known(place) || (place.vector && evaluation->binary->home))
			evaluation_fail(evaluation,
					"it is in a register that handlers cannot reach");
	} else if (last->atom == DW_OP_implicit_value) {
		if (dwarf_getlocation_implicit_value(&location->attribute, last, &block))
			evaluation_fail(evaluation, "its constant value cannot be decoded");
		else
			place = place_of_bytes(evaluation->view, block.data, block.length);
	} else if (last->atom == DW_OP_implicit_pointer ||
		   last->atom == DW_OP_GNU_implicit_pointer) {
		place = pointer_place(evaluation, location, last);
	} else if (last->atom == DW_OP_stack_value) {
		place.words[0] = location_evaluate(evaluation, location, first, end - 1);
	} else {
		place.address = location_evaluate(evaluation, location, first, end);
	}
	return place_bounded(evaluation->view, place);
}

static struct place location_place(struct evaluation *evaluation, struct location *location)
{
	struct place whole = { 0 };
	gint64 bit_offset = 0;
	bool has_any = false;
	size_t first = 0;

	for (size_t at = 0; at < location->count; at++) {
		const Dwarf_Op *op = &location->ops[at];
		bool in_bits = op->atom == DW_OP_bit_piece;
		struct evaluation own = *evaluation;
		struct place place;

		if (op->atom != DW_OP_piece && !in_bits)
			continue;
		if (op->number > G_MAXINT32 || (in_bits && op->number2 > G_MAXINT32))
			break;
		place = piece_place(&own, location, first, at);
		evaluation->steps = own.steps;
		has_any |= !own.has_failed;
		place.bit_offset += in_bits ? (gint64)op->number2 : 0;
		piece_add(&whole, &bit_offset, (gint64)op->number * (in_bits ? 1 : 8),
			  own.has_failed ? evaluation_problem(&own, "that part of ") : place);
		first = at + 1;
	}
	if (first)
		return has_any ? pieces_end(evaluation->view, whole, bit_offset) :
				 place_lost(evaluation->view, "");
	whole = piece_place(evaluation, location, 0, location->count);
	return evaluation->has_failed ? evaluation_problem(evaluation, "") : whole;
}

static struct place constant_place(const struct viewpoint *view, Dwarf_Attribute *attribute)
{
	const char *text = dwarf_formstring(attribute);
	Dwarf_Block block;
	gint64 value;

	if (text)
		return place_of_bytes(view, (const unsigned char *)text, strlen(text) + 1);
	if (!dwarf_formblock(attribute, &block))
		return place_of_bytes(view, block.data, block.length);
	if (!attribute_constant(attribute, &value))
		return place_lost(view, "");
	return place_bounded(view, (struct place){ .words[0] = expr_number(view->loc, value) });
}

/* What a copy takes from its original holds anywhere: a constant, or a static's address. */
static struct place entry_place(struct evaluation *evaluation, Dwarf_Die *die, bool on_entry)
{
	struct evaluation own = *evaluation;
	Dwarf_Attribute attribute;
	struct location location;
	Dwarf_Die at = *die;
	struct place place;

	for (int i = 0; !dwarf_hasattr(&at, DW_AT_location); i++) {
		if (dwarf_attr(&at, DW_AT_const_value, &attribute))
			return constant_place(own.view, &attribute);
		if (i == ORIGINS_MAX ||
		    !(dwarf_attr(&at, DW_AT_abstract_origin, &attribute) ||
		      dwarf_attr(&at, DW_AT_specification, &attribute)) ||
		    !dwarf_formref_die(&attribute, &at))
			return place_lost(own.view, "");
		own.spot = NULL;
	}
	location = location_find(&at, DW_AT_location, own.spot ? own.spot->address : 0, on_entry);
	if (location.is_listed && !own.spot)
		return place_lost(own.view, "");
	/* libdw says the same of damage as of gcc's mark on a value that is not yet set. */
	if (location.is_illegible)
		evaluation_fail(&own, arena_printf("its location cannot be decoded (%s)",
						   dwarf_errmsg(-1)));
	place = location_place(&own, &location);
	evaluation->steps = own.steps;
	return place;
}

/* A module knows the type of a variable that it takes from the kernel, so that needs no debuginfo. */
static struct expr *kernel_symbol_address(const char *name)
{
	symbol_list symbols = { 0 };

	if (name_is_identifier(name))
		symbols = index_symbols(index_of_kernel(), name);
	return symbols.count == 1 ? place_word("sp_kernel_address(%" G_GINT64_FORMAT "LL)",
					       symbols.at[0].offset) :
				    NULL;
}

/* A library uses its own exported variable through a slot, which may lead to the program's copy. */
static struct place exported_place(const struct viewpoint *view, struct binary *binary,
				   const char *symbol, bool is_declaration)
{
	struct place place = { .address = binary->home ? NULL : data_slot(view, binary, symbol) };
	binary_symbol_list symbols = { 0 };

	if (!place.address && is_declaration)
		symbols = binary_symbols(binary);
	vec_each(each, symbols)
		if (!each.is_function && !strcmp(each.name, symbol) &&
		    (each.is_global || !place.address))
			place.address = view->run_address(view, binary, each.address);
	if (!place.address && is_declaration && binary->home && binary->home->module)
		place.address = kernel_symbol_address(symbol);
	return place;
}

/* Whether a place that is given for a whole function may be wrong at a spot in its prologue. */
static bool awaits_prologue(const struct spot *spot, const struct source_variable *variable,
			    struct location location)
{
	struct routine *host = spot->routine->host;
	struct location base;

	if (location.is_listed || !location.count || spot->address < host->entry)
		return false;
	/* The convention has not vouched for it, so only a place that the caller fills will do. */
	if (!location_is_in_frame(location))
		return spot->starts_function && variable->is_parameter &&
		       register_is_preserved(op_register(location.ops));
	base = location_find(routine_die(host), DW_AT_frame_base, spot->address, false);
	if (location.ops->atom == DW_OP_fbreg && base.count == 1 &&
	    base.ops->atom == DW_OP_call_frame_cfa &&
	    (!variable->is_parameter || (gint64)location.ops->number >= 0))
		return false;
	return spot->starts_function || spot->address < routine_prologue_end(host);
}

static struct place local_place(struct evaluation *evaluation, struct source_variable variable)
{
	const struct spot *spot = evaluation->spot;
	bool on_entry = variable.is_parameter && spot->address == spot->routine->entry &&
			spot->line == spot->routine->line;
	struct location location =
		location_find(&variable.die, DW_AT_location, spot->address, on_entry);
	struct place place = { 0 };

	if (variable.is_parameter && spot->starts_function && !spot->is_inlined &&
	    (!location.is_listed || !location.count || location_is_in_frame(location)))
		place = parameter_place_on_entry(spot, &variable.die);
	if (place_is_known(place))
		return place;
	if (!awaits_prologue(spot, &variable, location))
		return entry_place(evaluation, &variable.die, on_entry);
	evaluation_fail(evaluation, "the function has not yet given it its place");
	return evaluation_problem(evaluation, "");
}

const struct c_type *variable_type(const struct source_variable *variable)
{
	Dwarf_Die die = variable->die;

	return variable->enumeration ? variable->enumeration :
				       dwarf_type_of(variable->binary, &die);
}

struct place variable_place(const struct viewpoint *view, const struct source_variable *variable)
{
	struct evaluation evaluation = { view, variable->binary };
	Dwarf_Die die = variable->die;
	bool is_declaration =
		dwarf_hasattr(&die, DW_AT_declaration) && !dwarf_hasattr(&die, DW_AT_const_value);
	const char *symbol =
		entry_linkage_name(&die) ? entry_linkage_name(&die) : dwarf_diename(&die);
	struct place place = { 0 };

	if (view->spot && view->spot->routine && view->spot->binary == variable->binary &&
	    !variable->is_abstract)
		evaluation.spot = view->spot;
	if (symbol && entry_flag(&die, DW_AT_external))
		place = exported_place(view, variable->binary, symbol, is_declaration);
	if (!place.address && is_declaration) {
		evaluation_fail(&evaluation,
				"it is only declared in this file, and defined in another");
		place = evaluation_problem(&evaluation, "");
	} else if (!place.address) {
		place = evaluation.spot ? local_place(&evaluation, *variable) :
					  entry_place(&evaluation, &die, false);
	}
	place.type = variable_type(variable);
	return place;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The System V calling convention of x86-64, less floating point, which the kernel does not use. */
#include "abi/x86_64.h"

#include "target/place.h"

enum { WORD = 8, IN_REGISTERS_MAX = 2 * WORD };

static const int argument_registers[] = { SP_ARGUMENT_REGISTERS };

struct expr *place_word(const char *format, ...)
{
	struct expr *word = expr_new(EXPR_NATIVE, LOC_NONE);
	va_list args;

	va_start(args, format);
	word->text = arena_vprintf(format, args);
	va_end(args);
	word->type = TYPE_LONG;
	return word;
}

static struct expr *register_word(int index)
{
	return place_word("c->regs[%d]", index);
}

/* A packed structure with a misaligned member goes in memory, whatever its size. */
static bool is_aligned(const struct c_type *type, gint64 bit_offset)
{
	c_member_list members;

	if (type->kind == C_ARRAY)
		return is_aligned(c_type_target(type), bit_offset);
	if (type->kind != C_RECORD)
		return !type->size || bit_offset % (type->size * 8) == 0;
	members = c_type_members(type);
	vec_each(member, members)
		if (!member.bit_width && !is_aligned(member.type, bit_offset + member.bit_offset))
			return false;
	return true;
}

static bool goes_in_memory(const struct c_type *type)
{
	return type->size > IN_REGISTERS_MAX || !is_aligned(type, 0);
}

struct place *places_of_parameters(const struct c_type *function)
{
	c_member_list parameters = c_type_members(function);
	struct place *places = arena_alloc(parameters.count * sizeof(*places));
	/* A result that goes in memory takes the first register for its address. */
	size_t used = goes_in_memory(c_type_target(function));
	gint64 stack = WORD; /* past the return address */

	for (int i = 0; i < parameters.count; i++) {
		const struct c_type *type = places[i].type = parameters.at[i].type;
		size_t words = (type->size + WORD - 1) / WORD;

		if (!goes_in_memory(type) && words &&
		    used + words <= G_N_ELEMENTS(argument_registers)) {
			places[i].writable_words = true;
			for (size_t word = 0; word < words; word++)
				places[i].words[word] = register_word(argument_registers[used++]);
			continue;
		}
		places[i].address = expr_op(EXPR_BINARY, OP_ADD, LOC_NONE, register_word(SP_REG_SP),
					    expr_number(LOC_NONE, stack));
		stack += (gint64)words * WORD;
	}
	return places;
}

struct place place_of_result(const struct c_type *function)
{
	struct place place = { .type = c_type_target(function) };

	if (goes_in_memory(place.type)) {
		place.address = register_word(SP_RETURN_REGISTER);
	} else {
		place.words[0] = register_word(SP_RETURN_REGISTER);
		place.words[1] = register_word(SP_REG_DX);
		place.writable_words = true;
	}
	return place;
}

expr_list place_registers(void)
{
	static const int indexes[] = { SP_ARGUMENT_REGISTERS, SP_REG_SP, SP_RETURN_REGISTER };
	expr_list words = { 0 };

	for (size_t i = 0; i < G_N_ELEMENTS(indexes); i++)
		vec_push(&words, register_word(indexes[i]));
	return words;
}

int register_index(gint64 number)
{
	static const int registers[] = { SP_DWARF_REGISTERS };

	return number >= 0 && number < (gint64)G_N_ELEMENTS(registers) ? registers[number] : -1;
}

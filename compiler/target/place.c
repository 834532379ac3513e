// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/place.h"

#include "target/processor.h"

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

struct place place_pointed_at(struct place pointer, const struct c_type *type)
{
	struct place place = { type, pointer.words[0] };

	if (pointer.address) {
		place.address = expr_op(EXPR_LOAD, OP_NONE, LOC_NONE, pointer.address, NULL);
		place.address->load = (struct load){ type->is_user, sizeof(guint64), 0, 64 };
	}
	return place;
}

struct place *places_of_parameters(const struct c_type *function)
{
	return processor()->parameters(function);
}

struct place place_of_result(const struct c_type *function)
{
	return processor()->result(function);
}

expr_list place_registers(void)
{
	return processor()->registers();
}

int register_index(gint64 number)
{
	return processor()->register_index(number);
}

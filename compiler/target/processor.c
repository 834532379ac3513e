// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/processor.h"

#include <string.h>

#include "debuginfo/consult.h"
#include "support/names.h"

#ifdef __aarch64__
#define NATIVE arm64_processor
#else
#define NATIVE x86_64_processor
#endif

static const struct processor *chosen = &NATIVE;
static const char *tool_prefix;

void processor_choose(const char *name)
{
	static const struct processor *const known[] = { &x86_64_processor, &arm64_processor };
	string_list names = { 0 };

	for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
		if (!strcmp(name, known[i]->name) || !strcmp(name, known[i]->gnu)) {
			chosen = known[i];
			return;
		}
		vec_push(&names, known[i]->name);
	}
	diag_error(LOC_NONE, "-a %s is not supported; spile builds for: %s", name,
		   names_join(names));
}

const struct processor *processor(void)
{
	return chosen;
}

bool processor_is_foreign(void)
{
	return chosen != &NATIVE;
}

bool processor_lacks(const char *point)
{
	for (const char *const *start = chosen->lacks; start && *start; start++)
		if (g_str_has_prefix(point, *start))
			return true;
	return false;
}

void processor_note_setting(const char *setting)
{
	if (g_str_has_prefix(setting, "CROSS_COMPILE="))
		tool_prefix = strchr(setting, '=') + 1;
}

const char *processor_tool(const char *name)
{
	const char *prefix = tool_prefix ? tool_prefix : consult_variable("CROSS_COMPILE");

	if (!prefix)
		prefix = processor_is_foreign() ? arena_printf("%s-linux-gnu-", chosen->gnu) : "";
	return arena_printf("%s%s", prefix, name);
}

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
	return chosen->parameters(function);
}

struct place place_of_result(const struct c_type *function)
{
	return chosen->result(function);
}

expr_list place_registers(void)
{
	return chosen->registers();
}

int register_index(gint64 number)
{
	return chosen->register_index(number);
}

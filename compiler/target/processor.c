// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/processor.h"

#include <string.h>

#include "debuginfo/consult.h"
#include "support/names.h"
#include "syntax/printer.h"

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

bool processor_lacks(component_list point)
{
	const char *text = chosen->lacks ? components_text(point) : NULL;

	for (const char *const *start = chosen->lacks; start && *start; start++)
		if (g_str_has_prefix(text, *start))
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

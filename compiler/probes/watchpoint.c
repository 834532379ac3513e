// SPDX-License-Identifier: GPL-2.0-or-later
/* kernel.data: the processor's debug registers, watching a few bytes of the kernel's memory. */
#include "abi/watchpoint.h"

#include "probes/family.h"

static const struct attachment attachment = { "sp_family_watchpoint", 32, PHASE_EVENT, true,
					      .means = "a debug register on each CPU" };

enum { REGISTERS = 4, LENGTH_MOST = 8 };

static const struct symbol *symbol_find(const struct expr *name, struct resolution *resolution)
{
	struct nearest nearest = { .wanted = name->text };
	symbol_list symbols = { 0 }, all = { 0 };

	if (!index_of_kernel())
		return NULL;
	if (!name_is_pattern(name->text))
		symbols = index_symbols(index_of_kernel(), name->text);
	if (symbols.count == 1 && symbols.at[0].class == SYMBOL_DATA)
		return &symbols.at[0];
	if (symbols.count) {
		resolution_refuse(resolution,
				  problem_new(name->loc,
					      symbols.count > 1 ?
						      "the kernel has several symbols called '%s'" :
						      "'%s' is code, not a variable",
					      name->text),
				  "to watch one place, give its address from /proc/kallsyms");
		return NULL;
	}
	if (!resolution->optional)
		all = index_symbols(index_of_kernel(), "*");
	vec_each(symbol, all)
		if (symbol.class == SYMBOL_DATA)
			nearest_offer(&nearest, symbol.name);
	resolution_refuse(
		resolution, problem_new(name->loc, "the kernel has no variable '%s'", name->text),
		nearest_hint(&nearest, "for a module's or a per-CPU variable, give its address"));
	return NULL;
}

/* Rounded up to what the processor can watch. Returns 0 once it has refused. */
static int length_choose(const struct point *point, struct resolution *resolution)
{
	const struct component *given = point_component(point, "length");
	gint64 wanted = given ? given->argument->number : 1;
	int length = 1;

	if (given && (wanted < 1 || wanted > LENGTH_MOST)) {
		resolution_refuse(resolution, problem_new(given->loc, "length() is out of range"),
				  arena_printf("it must be from 1 to %d", LENGTH_MOST));
		return 0;
	}
	while (length < wanted)
		length *= 2;
	return length;
}

static void watchpoint_resolve(const struct point *point, struct resolution *resolution)
{
	static int count;
	const struct expr *what = point_component(point, "data")->argument;
	int length = length_choose(point, resolution);
	const struct symbol *symbol = NULL;
	struct site *site;

	if (!length || !kernel_offers("CONFIG_HAVE_HW_BREAKPOINT", point, resolution))
		return;
	if (what->kind == EXPR_STRING)
		symbol = symbol_find(what, resolution);
	if (what->kind == EXPR_STRING ? !symbol : !address_is_kernels(what, resolution))
		return;
	if (!symbol && what->number % length) {
		resolution_refuse(
			resolution,
			problem_new(what->loc, "the address is not a multiple of %d", length),
			"the processor watches 1, 2, 4 or 8 aligned bytes");
		return;
	}
	if (++count == REGISTERS + 1)
		diag_warning(point->loc, "the processor has only %d watchpoints", REGISTERS);
	site = site_add(resolution, &watchpoint_family, &attachment, point->components);
	site->symbol = symbol ? symbol->kernel_name : NULL;
	site->args[SP_WATCH_WHERE] = symbol ? symbol->offset : what->number;
	site->args[SP_WATCH_LENGTH] = length;
	site->args[SP_WATCH_READS] = point_component(point, "rw") != NULL;
}

#define ACCESSES(place) place ".write", place ".rw"
#define FORMS(place) ACCESSES(place), ACCESSES(place ".length(number)")

const struct family watchpoint_family = {
	.patterns = (const char *const[]){ FORMS("kernel.data(number)"),
					   FORMS("kernel.data(string)"), NULL },
	.resolve = watchpoint_resolve,
};

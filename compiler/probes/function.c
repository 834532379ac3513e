// SPDX-License-Identifier: GPL-2.0-or-later
/* Functions of the kernel and its modules: entries and returns, found among symbols and typed by BTF. */
#include "probes/function.h"

#include <string.h>

#include "abi/function.h"
#include "probes/spot_pattern.h"
#include "probes/spots.h"
#include "target/debug_files.h"
#include "target/home_address.h"

static const char *function_describe(const struct site *site);

static const struct attachment entry = { "sp_family_function",
					 20,
					 PHASE_EVENT,
					 true,
					 .hooks_functions = true,
					 .disarms = true,
					 .describe = function_describe };
static const struct attachment returning = { "sp_family_return",
					     21,
					     PHASE_EVENT,
					     true,
					     .hooks_functions = true,
					     .disarms = true,
					     .describe = function_describe };

enum { ACTIVE_MOST = 1 << 20 };

struct function_site {
	const char *name; /* without a clone's suffix */
	const char *symbol;
	gint64 offset; /* as in the index */
	bool shares_name;
};

/* Those made so far, as long as they are few enough to get a kprobe each at little cost. */
static site_list few_returns;

static const char *function_describe(const struct site *site)
{
	const char *means = site->is_return		   ? "a return hook on" :
			    site->args[SP_FUNCTION_TRACED] ? "ftrace, at the entry of" :
							     "a kprobe in";

	if (!site->symbol)
		return "a kprobe at that address";
	return arena_printf("%s %s%s", means, site->symbol, site_home_text(site));
}

static const char *base_name(const char *symbol)
{
	return arena_strndup(symbol, strcspn(symbol, "."));
}

static void split_warn(const struct expr *pattern, symbol_list symbols)
{
	vec_each(symbol, symbols) {
		if (!strstr(symbol.name, ".part.") || strstr(symbol.name, ".cold"))
			continue;
		diag_warning(
			pattern->loc,
			"callers that have the start of '%s' inlined will not be seen; they call %s",
			pattern->text, symbol.name);
		return;
	}
}

/* A return hook swaps the return address, which these do not return to in the ordinary way. */
static bool switches_stacks(const char *name)
{
	static const char *const names[] = { "__switch_to", "__switch_to_asm", "ret_from_fork",
					     NULL };

	return g_strv_contains(names, name);
}

/*
 * A wildcard takes only functions that the kernel itself marks as safe to
 * trace. One that is named outright may also be reached with a kprobe.
 */
const char *function_objection(const struct symbol *symbol, bool is_return, bool wildcard)
{
	if (is_return && switches_stacks(symbol->name))
		return "switches stacks, so its return cannot be hooked";
	switch (symbol->class) {
	case SYMBOL_DATA:
		return "is data, not a function";
	case SYMBOL_INIT:
		return "runs only during boot, and its code is freed afterwards";
	case SYMBOL_FORBIDDEN:
		return "is one that the kernel forbids probing";
	case SYMBOL_ENTRY_ONLY:
		return is_return ? "is one that the kernel forbids return probes on" : NULL;
	case SYMBOL_UNTRACEABLE:
		return wildcard ? "is not marked as traceable, so a wildcard leaves it out" : NULL;
	case SYMBOL_TRACEABLE:
		break;
	}
	return NULL;
}

static void refuse_unknown(const struct expr *pattern, struct index *home,
			   struct resolution *resolution)
{
	struct nearest nearest = { .wanted = pattern->text };
	const char *elsewhere = home->module ? "it may be in another module" :
					       "it may need module(\"NAME\") in place of kernel";
	const char *hint =
		arena_printf("%s; -l lists the functions that a wildcard matches", elsewhere);
	symbol_list all = { 0 };

	if (!resolution->optional)
		all = index_symbols(home, "*");
	vec_each(symbol, all)
		if (symbol.class == SYMBOL_TRACEABLE)
			nearest_offer(&nearest, base_name(symbol.name));
	if (!resolution->optional && !home_has_debuginfo(home))
		hint = arena_printf("%s, or be always inlined; to find inlined copies, %s",
				    elsewhere, home_advice(binary_of_home(home)));
	/* Among so many names, one is often near by chance. */
	if (nearest.best)
		hint = arena_printf("%s If not, %s", nearest_hint(&nearest, NULL), hint);
	resolution_refuse(resolution,
			  problem_new(pattern->loc, "no %s function matches '%s'",
				      home->module ? "module" : "kernel", pattern->text),
			  hint);
}

static bool point_is_sound(const struct point *point, struct resolution *resolution)
{
	const struct component *active = point_component(point, "maxactive");

	if (active && (active->argument->number < 1 || active->argument->number > ACTIVE_MOST))
		resolution_refuse(resolution,
				  problem_new(active->loc, "maxactive() is out of range"),
				  arena_printf("it must be from 1 to %d", ACTIVE_MOST));
	return !resolution->problem;
}

/* Counts the functions that have a symbol's name, and those of them that come before it. */
static int namesakes_count(symbol_list symbols, int at, int *earlier)
{
	int first = at, count = 0;

	while (first && !strcmp(symbols.at[first - 1].name, symbols.at[at].name))
		first--;
	for (int i = first; i < symbols.count && !strcmp(symbols.at[i].name, symbols.at[at].name);
	     i++) {
		count += symbols.at[i].class != SYMBOL_DATA;
		*earlier += symbols.at[i].class != SYMBOL_INIT &&
			    symbols.at[i].offset < symbols.at[at].offset;
	}
	return count;
}

struct site *function_site_add(struct index *home, symbol_list symbols, int at,
			       component_list components, struct resolution *resolution)
{
	const struct point point = { .components = components };
	const struct component *active = point_component(&point, "maxactive");
	const struct symbol *symbol = &symbols.at[at];
	bool is_return = point_component(&point, "return");
	bool is_traced = symbol->class != SYMBOL_UNTRACEABLE;
	int earlier = 0;
	bool shares_name = namesakes_count(symbols, at, &earlier) > 1;
	struct site *site =
		site_add(resolution, &function_family, is_return ? &returning : &entry, components);

	site->is_return = is_return;
	site_set_home(site, home);
	site->symbol = home->module ? symbol->name : symbol->kernel_name;
	site->data = arena_new(struct function_site, base_name(symbol->name), symbol->name,
			       symbol->offset, shares_name);
	site->args[SP_FUNCTION_WHERE] = home->module ? earlier : symbol->offset;
	site->args[SP_FUNCTION_TRACED] = is_traced;
	site->args[SP_FUNCTION_ACTIVE] = active ? active->argument->number : 0;
	if (!is_return)
		site->frame = is_traced ? SP_FRAME_AFTER_CALL : SP_FRAME_AFTER_TRAP;
	else if (few_returns.count < SP_RETURNS_MANY)
		vec_push(&few_returns, site);
	return site;
}

/* The standard tapset does the same with debuginfo and without, and kprobe.* never uses any. */
static bool takes_copies(const struct point *point, const struct resolution *resolution)
{
	return !resolution->is_standard && !point_component(point, "kprobe") &&
	       !point_component(point, "call") && !point_component(point, "return");
}

static void home_search(const struct point *point, struct index *home,
			struct resolution *resolution)
{
	const struct expr *pattern = point_component(point, "function")->argument;
	g_autoptr(GHashTable) taken = g_hash_table_new(g_int64_hash, g_int64_equal);
	symbol_list symbols = index_symbols(home, pattern->text);
	bool is_return = point_component(point, "return");

	for (int i = 0; i < symbols.count; i++) {
		struct symbol *symbol = &symbols.at[i];
		const char *why_not =
			function_objection(symbol, is_return, name_is_pattern(pattern->text));

		if (name_is_fragment(symbol->name, pattern->text))
			continue;
		if (why_not && !resolution->problem)
			resolution->problem =
				problem_new(pattern->loc, "'%s' %s", symbol->name, why_not);
		/* One function may have several names, and is probed once. */
		if (!why_not && g_hash_table_add(taken, &symbol->offset))
			function_site_add(home, symbols, i,
					  components_with(point->components, "function",
							  base_name(symbol->name)),
					  resolution);
	}
	if (g_hash_table_size(taken) && name_is_identifier(pattern->text) &&
	    !(takes_copies(point, resolution) && home_has_debuginfo(home)))
		split_warn(pattern, symbols);
}

static void function_resolve(const struct point *point, struct resolution *resolution)
{
	index_list homes = point_is_sound(point, resolution) ? point_homes(point, resolution) :
							       (index_list){ 0 };
	bool needs_source = point_needs_source(point);

	vec_each(home, homes)
		(needs_source ? source_search : home_search)(point, home, resolution);
	if (!needs_source && takes_copies(point, resolution))
		copies_search(point, homes, resolution);
	if (homes.count && !resolution->sites.count && !resolution->problem)
		refuse_unknown(point_component(point, "function")->argument, homes.at[0],
			       resolution);
}

static const struct c_type *function_type(const struct site *site, const char **missing)
{
	const struct function_site *function = site->data;
	const struct btf *btf = index_types_of(site->home);
	bool ambiguous = false;
	const struct c_type *type = btf ? btf_find_function(btf, function->name, &ambiguous) : NULL;

	if (strcmp(function->name, function->symbol) != 0)
		*missing = arena_printf(
			"%s is a copy whose arguments the compiler has rearranged, so reading them needs DWARF",
			function->symbol);
	else if (!type)
		*missing = arena_printf(btf ? "BTF does not describe %s" :
					      "the module of %s was built without BTF",
					function->name);
	else if (ambiguous || function->shares_name)
		*missing = arena_printf(
			"several functions are called %s, and BTF does not say which has which arguments",
			function->name);
	return *missing ? NULL : type;
}

static const struct spot *site_locate(const struct site *site)
{
	const struct function_site *function = site->data;
	struct binary *binary = binary_of_home(site->home);

	if (site->spot)
		return site->spot;
	if (!binary_dwarf(binary))
		return arena_new(struct spot, binary, .function = function->name,
				 .starts_function = true);
	return spot_at(binary, function->offset - home_offset(binary, 0));
}

static struct context function_context(struct site *site)
{
	struct context context = { .words = place_registers(), .locate = site_locate };
	bool is_call = !site->spot || (site->spot->starts_function && !site->spot->is_inlined);
	const struct c_type *type = is_call ? function_type(site, &context.missing) : NULL;
	c_member_list parameters;
	struct place *places;

	if (!type)
		return context;
	if (site->is_return && c_type_target(type)->kind != C_VOID)
		vec_push(&context.variables,
			 ((struct context_variable){ .name = "$return",
						     .place = place_of_result(type) }));
	parameters = c_type_members(type);
	places = places_of_parameters(type);
	for (int i = 0; i < parameters.count; i++)
		if (*parameters.at[i].name)
			vec_push(&context.variables,
				 ((struct context_variable){
					 arena_printf("$%s", parameters.at[i].name), places[i],
					 NULL, site->is_return, true }));
	return context;
}

/* ftrace saves only the arguments, and a kprobe saves everything. */
static void function_keep_registers(struct site *site)
{
	site->args[SP_FUNCTION_TRACED] = false;
	if (!site->is_return)
		site->frame = SP_FRAME_AFTER_TRAP;
}

/*
 * A return probe has a kprobe at the entry already. Joining that is cheaper than a second
 * user of ftrace there, for which the kernel would search the filters of all its users.
 */
static void function_settle(struct site *site, bool uses_task)
{
	const struct function_site *function = site->data;

	if (site->is_return || few_returns.count == SP_RETURNS_MANY)
		return;
	vec_each(other, few_returns)
		if (other->home == site->home &&
		    ((const struct function_site *)other->data)->offset == function->offset &&
		    site->args[SP_FUNCTION_TRACED])
			function_keep_registers(site);
}

#define FORMS(home)                                                                               \
	home ".function(string)", home ".function(string).call", home ".function(string).return", \
		home ".function(string).return.maxactive(number)"

const struct family function_family = {
	.patterns =
		(const char *const[]){ FORMS("kernel"), FORMS("module(string)"), FORMS("kprobe"),
				       FORMS("kprobe.module(string)"), SPOT_SOURCE_FORMS("kernel"),
				       SPOT_SOURCE_FORMS("module(string)"), NULL },
	.resolve = function_resolve,
	.context = function_context,
	.settle = function_settle,
	.keep_registers = function_keep_registers,
};

/* Only the running kernel can tell whether an instruction starts there. */
static void absolute_resolve(const struct point *point, struct resolution *resolution)
{
	const struct expr *address = point_component(point, "statement")->argument;
	struct site *site;

	if (!resolution->guru) {
		resolution_refuse(resolution,
				  problem_new(point->loc, "probing an address needs guru mode"),
				  "pass -g, if you accept that it can crash the machine");
		return;
	}
	if (!address_is_kernels(address, resolution))
		return;
	site = site_add(resolution, &absolute_family, &entry, point->components);
	site->args[SP_FUNCTION_WHERE] = address->number;
	site->frame = SP_FRAME_AFTER_TRAP;
}

const struct family absolute_family = {
	.patterns = (const char *const[]){ "kprobe.statement(number).absolute",
					   "kernel.statement(number).absolute", NULL },
	.resolve = absolute_resolve,
};

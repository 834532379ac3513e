// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Lines, labels, callees and inlined copies in the kernel and its modules. Each becomes an offset
 * from a symbol, which the runtime finds and checks as it does for a function's entry.
 */
#include <string.h>

#include "abi/function.h"
#include "probes/function.h"
#include "probes/spots.h"
#include "target/home_address.h"

/* Each copy is a kprobe, and each module's DWARF has to be read once to find them. */
enum { COPIES_MOST = 5000, MODULES_MOST = 20 };

bool point_needs_source(const struct point *point)
{
	static const char *const suffixes[] = { "inline", "exported", "label", "callee",
						"callees" };
	const struct component *function = point_component(point, "function");

	for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
		if (point_component(point, suffixes[i]))
			return true;
	return !function || function->argument->kind == EXPR_NUMBER ||
	       strchr(function->argument->text, '@');
}

static bool names_many(const struct point *point)
{
	vec_each(component, point->components) {
		const struct expr *argument = component.argument;

		if (!strcmp(component.name, "callees") ||
		    (argument && argument->kind == EXPR_STRING &&
		     strcmp(component.name, "module") != 0 &&
		     name_is_pattern(arena_strndup(argument->text, strcspn(argument->text, "@")))))
			return true;
	}
	return false;
}

/* Returns -1 unless the kernel's own list has the debug file's symbol. */
static int symbol_place(struct binary *binary, const struct binary_symbol *wanted,
			symbol_list symbols)
{
	for (int i = 0; i < symbols.count; i++)
		if (!strcmp(symbols.at[i].name, wanted->name) &&
		    symbols.at[i].offset == home_offset(binary, wanted->address))
			return i;
	return -1;
}

/* The rarely run part of a function has a symbol of its own, and is as safe as the rest. */
static const struct symbol *symbol_whole(struct index *home, const struct symbol *symbol)
{
	const char *cold = strstr(symbol->name, ".cold");
	const char *name = cold ? arena_strndup(symbol->name, cold - symbol->name) : NULL;
	symbol_list wholes = name && symbol->class == SYMBOL_UNTRACEABLE ?
				     index_symbols(home, name) :
				     (symbol_list){ 0 };
	const struct symbol *whole = symbol;

	for (int i = 0; i < wholes.count; i++)
		if (!strcmp(wholes.at[i].name, name) &&
		    (whole == symbol || whole->class == SYMBOL_TRACEABLE))
			whole = &wholes.at[i];
	return whole;
}

static const char *spot_objection(const struct spot *spot, const struct symbol *symbol,
				  const struct point *point, bool wildcard)
{
	struct symbol whole = *symbol_whole(spot->binary->home, symbol);

	if (!spot->starts_function && whole.class == SYMBOL_ENTRY_ONLY)
		whole.class = SYMBOL_FORBIDDEN;
	return function_objection(&whole, point_component(point, "return"), wildcard);
}

static struct site *spot_site_add(const struct point *point, const struct spot *spot, bool wildcard,
				  struct resolution *resolution)
{
	struct index *home = spot->binary->home;
	const struct binary_symbol *host = binary_symbol_at(spot->binary, spot->address);
	symbol_list symbols = host ? index_symbols(home, host->name) : (symbol_list){ 0 };
	int at = host ? symbol_place(spot->binary, host, symbols) : -1;
	const char *why_not = at < 0 ? "is not among the kernel's symbols" :
				       spot_objection(spot, &symbols.at[at], point, wildcard);
	struct site *site;

	if (at < 0 || why_not) {
		const char *name = host ? host->name : spot->function;

		vec_push(&resolution->refusals,
			 spot->is_inlined ?
				 problem_new(point->loc, "'%s' is inlined in '%s', which %s",
					     spot->function, name, why_not) :
				 problem_new(point->loc, "'%s' %s", name, why_not));
		return NULL;
	}
	site = function_site_add(home, symbols, at, spot_components(spot, point->components),
				 resolution);
	site->spot = spot;
	if (spot->address == host->address)
		return site;
	site->args[SP_FUNCTION_TRACED] = false;
	site->args[SP_FUNCTION_OFFSET] = (gint64)(spot->address - host->address);
	site->args[SP_FUNCTION_SIZE] = home->module ? (gint64)host->size : 0;
	site->frame = SP_FRAME_AFTER_TRAP;
	return site;
}

void source_search(const struct point *point, struct index *home, struct resolution *resolution)
{
	spot_list spots = spots_find(binary_of_home(home), point, resolution);
	int known = resolution->refusals.count, first = resolution->sites.count;
	bool wildcard = names_many(point);

	vec_each(spot, spots) {
		struct site *site = spot_site_add(point, spot, wildcard, resolution);

		if (site && !site->is_return)
			site->args[SP_FUNCTION_OPTIONAL] = spots.count > 1;
		if (site && point_component(point, "function"))
			site->is_dispensable = spot->is_inlined && !spot->origin && !spot->label &&
					       !point_component(point, "inline");
	}
	if (resolution->refusals.count == known)
		return;
	resolution->problem = resolution->refusals.at[0];
	if (resolution->sites.count > first && !wildcard) {
		diag_warning(point->loc, "%s", resolution->refusals.at[known]->message);
		diag_hint("%d of the %d places are left out; -l lists the rest",
			  resolution->refusals.count - known, spots.count);
	}
}

static void copies_add(const struct point *point, struct index *home, struct resolution *resolution)
{
	struct resolution aside = { .optional = true, .defines = resolution->defines };
	spot_list spots = spots_find(binary_of_home(home), point, &aside);

	vec_each(spot, spots) {
		/* No one asked for these by name, so they are held to a wildcard's caution. */
		struct site *site =
			spot->is_inlined ? spot_site_add(point, spot, true, resolution) : NULL;

		if (site) {
			site->is_dispensable = true;
			site->args[SP_FUNCTION_OPTIONAL] = true;
		}
	}
	if (!resolution->problem && resolution->refusals.count)
		resolution->problem = resolution->refusals.at[0];
}

static bool home_has_site(const struct index *home, const struct resolution *resolution)
{
	vec_each(site, resolution->sites)
		if (site->home == home)
			return true;
	return false;
}

void copies_search(const struct point *point, index_list homes, struct resolution *resolution)
{
	const struct expr *pattern = point_component(point, "function")->argument;
	bool wildcard = name_is_pattern(pattern->text);
	index_list inlining = { 0 };
	int copies = 0;

	vec_each(home, homes) {
		int more = (homes.count <= MODULES_MOST ||
			    (!wildcard && home_has_site(home, resolution))) &&
					   home_has_debuginfo(home) ?
				   spots_count_inlined(binary_of_home(home), point) :
				   0;

		if (more)
			vec_push(&inlining, home);
		copies += more;
	}
	if (wildcard && copies > COPIES_MOST) {
		diag_warning(pattern->loc,
			     "'%s' also matches %d inlined copies, which are left out",
			     pattern->text, copies);
		diag_hint("add .call to say so, or .inline to probe the copies");
		return;
	}
	vec_each(home, inlining)
		copies_add(point, home, resolution);
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "probes/spots.h"

#include <dwarf.h>
#include <string.h>

#include "probes/spot_search.h"

const char *binary_title(const struct binary *binary)
{
	if (!binary->home)
		return binary->path;
	return binary->home->module ? arena_printf("the module %s", binary->home->module) :
				      "the kernel";
}

static const char *spot_text(const struct spot *spot)
{
	return spot->file ? arena_printf("%s@%s:%d", spot->function, spot->file, spot->line) :
			    spot->function;
}

void spot_add(struct spot_search *search, struct spot *spot)
{
	const char *key = arena_printf("%" G_GINT64_MODIFIER "x %s %d %s %p", spot->address,
				       spot->function, spot->line, spot->label ? spot->label : "",
				       (const void *)spot->origin);

	if (names_get(search->taken, key))
		return;
	names_put(&search->taken, key, spot);
	vec_push(&search->spots, spot);
}

void search_refuse(struct spot_search *search, const char *hint, const char *format, ...)
{
	va_list args;

	if (search->resolution->problem)
		return;
	va_start(args, format);
	resolution_refuse(
		search->resolution,
		problem_new(search->pattern.written->loc, "%s", arena_vprintf(format, args)), hint);
	va_end(args);
}

bool search_needs_dwarf(struct spot_search *search, const char *what)
{
	if (!binary_dwarf(search->binary))
		search_refuse(search, search->binary->no_dwarf,
			      "%s need DWARF, and there is none for %s", what,
			      binary_title(search->binary));
	return search->binary->dwarf;
}

static bool is_indirect(struct binary *binary, struct match match)
{
	binary_symbol_list symbols = binary_symbols_starting(binary, match_entry(match));

	vec_each(symbol, symbols)
		if (symbol.is_indirect && !strcmp(symbol.name, match.name))
			return true;
	return false;
}

bool search_allows(struct spot_search *search, struct match match)
{
	const struct point *point = search->point;
	bool is_inlined = match.routine && match.routine->outer;
	bool is_return = point_component(point, "return");

	if (match.routine && !match.symbol && routine_is_remainder(match.routine))
		return false;
	if (is_inlined &&
	    (is_return || point_component(point, "call") || point_component(point, "exported")))
		search_refuse(
			search,
			is_return ?
				"probe its last line with statement(), or the return of its caller" :
				"leave out the suffix to probe the inlined copies",
			"'%s' is always inlined, so it has no %s", match.name,
			is_return ? "return" : "call");
	else if (!is_inlined && point_component(point, "inline"))
		search_refuse(search, "leave out .inline to probe its calls",
			      "'%s' is never inlined", match.name);
	else if (point_component(point, "exported") &&
		 !(match.symbol ? match.symbol->is_global :
				  entry_flag(routine_die(match.routine), DW_AT_external)))
		search_refuse(search, "leave out .exported", "'%s' is static", match.name);
	else if (!is_inlined && !search->binary->home && is_indirect(search->binary, match))
		search_refuse(
			search,
			arena_printf(
				"probe those, as in function(\"__%s_*\") with the debug file, or a program's calls with .plt(\"%s\")",
				match.name, match.name),
			"'%s' only picks one of several versions, as the program starts",
			match.name);
	else
		return true;
	return false;
}

static match_list functions_find(struct spot_search *search)
{
	const struct spot_pattern *pattern = &search->pattern;
	match_list all = matches_find(search->binary, pattern), kept = { 0 };

	vec_each(match, all)
		if (!pattern->lines.count || routine_spans(match.routine, pattern))
			vec_push(&kept, match);
	if (!all.count)
		matches_refuse(search, pattern);
	else if (!kept.count)
		search_refuse(search, "leave out the line, or list the functions with -l",
			      "no function that matches '%s@%s' has that line", pattern->whole_name,
			      pattern->file);
	return kept;
}

static void entries_search(struct spot_search *search, match_list matches)
{
	bool is_return = point_component(search->point, "return");
	int inlined = 0;

	/* What is wrong with a called function says more than that another copy is inlined. */
	for (int pass = 0; pass < 2; pass++) {
		vec_each(match, matches) {
			if ((match.routine && match.routine->outer) != pass)
				continue;
			if (search_allows(search, match))
				spot_add(search, match_spot(search->binary, match, !is_return));
			else
				inlined += pass && !routine_is_remainder(match.routine);
		}
	}
	if (is_return && inlined && search->spots.count && !name_is_pattern(search->pattern.name))
		diag_warning(search->pattern.written->loc,
			     "'%s' is also inlined in %d place%s, where it has no return to probe",
			     search->pattern.whole_name, inlined, inlined == 1 ? "" : "s");
}

static void text_search(struct spot_search *search, bool is_statement)
{
	const struct point *point = search->point;
	bool has_callees = point_component(point, "callee") || point_component(point, "callees");
	const char *needs = is_statement		     ? "statements" :
			    search->pattern.file	     ? "source files and lines" :
			    point_component(point, "inline") ? "inlined functions" :
			    point_component(point, "label")  ? "labels" :
			    has_callees			     ? "callees" :
			    search->binary->home	     ? "exported functions" :
							       NULL;

	if (needs && !search_needs_dwarf(search, needs))
		return;
	if (is_statement && search->pattern.lines.count)
		statements_search(search);
	else if (has_callees)
		callees_search(search, functions_find(search));
	else if (point_component(point, "label"))
		labels_search(search, functions_find(search));
	else
		entries_search(search, functions_find(search));
}

spot_list spots_find(struct binary *binary, const struct point *point,
		     struct resolution *resolution)
{
	const struct component *statement = point_component(point, "statement");
	const struct component *named = statement ? statement : point_component(point, "function");
	struct spot_search search = { binary, point, resolution, { named->argument } };
	struct problem *earlier = resolution->problem;

	resolution->problem = NULL;
	if (named->argument->kind == EXPR_NUMBER)
		address_search(&search, named);
	else if (!(resolution->problem = pattern_parse(named->argument, &search.pattern)))
		text_search(&search, statement);
	if (!search.spots.count)
		search_refuse(&search, NULL, "nothing that it matches in %s can be probed",
			      binary_title(binary));
	if (search.spots.count || earlier)
		resolution->problem = earlier;
	g_clear_pointer(&search.taken, g_hash_table_unref);
	return search.spots;
}

component_list spot_components(const struct spot *spot, component_list components)
{
	component_list filled = { 0 };

	vec_each(component, components) {
		bool is_callee =
			!strcmp(component.name, "callee") || !strcmp(component.name, "callees");
		const char *text = NULL;

		if (is_callee) {
			component.name = "callee";
			text = spot_text(spot);
		} else if (!strcmp(component.name, "label")) {
			text = spot->label;
		} else if ((!strcmp(component.name, "function") ||
			    !strcmp(component.name, "statement")) &&
			   component.argument->kind == EXPR_STRING) {
			text = spot_text(spot->origin ? spot->origin : spot);
		}
		if (text)
			component.argument = expr_text(EXPR_STRING, component.loc, text);
		vec_push(&filled, component);
	}
	return filled;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * .callee and .callees. An inlined callee is its own copy. A called one is probed at its start,
 * and the return addresses on the stack tell this caller's calls from the others.
 */
#include <dwarf.h>
#include <string.h>

#include "probes/spot_search.h"
#include "target/code.h"

enum { DEPTH_MOST = 8 };

struct call {
	struct match callee;
	address_list returns; /* none if it is inlined, or only jumped to */
};

typedef VEC(struct call) call_list;

struct calling {
	struct binary *binary;
	call_list calls;
	bool is_described;
};

/* The calls that led from the point's function to one that is being searched. */
struct chain {
	const struct chain *outer;
	address_list returns;
};

struct descent {
	struct spot_search *search;
	const struct spot_pattern *pattern;
	const struct spot *origin;
	bool any_caller;
	string_list seen, jumped;
};

static void call_note(struct calling *calling, struct match callee, Dwarf_Addr returns_to)
{
	int at = 0;

	while (at < calling->calls.count &&
	       match_entry(calling->calls.at[at].callee) != match_entry(callee))
		at++;
	if (at == calling->calls.count)
		vec_push(&calling->calls, (struct call){ callee });
	if (returns_to)
		vec_push(&calling->calls.at[at].returns, returns_to);
}

static void site_visit(Dwarf_Die *site, void *data)
{
	struct calling *calling = data;
	bool is_tail = dwarf_hasattr(site, DW_AT_call_tail_call) ||
		       dwarf_hasattr(site, DW_AT_GNU_tail_call);
	struct spot_pattern pattern = { 0 };
	Dwarf_Attribute attribute;
	Dwarf_Addr returns_to = 0;
	match_list matches;
	Dwarf_Die callee;

	calling->is_described = true;
	if ((!dwarf_attr(site, DW_AT_call_origin, &attribute) &&
	     !dwarf_attr(site, DW_AT_abstract_origin, &attribute)) ||
	    !dwarf_formref_die(&attribute, &callee) || !dwarf_diename(&callee))
		return;
	if (dwarf_formaddr(dwarf_attr(site, DW_AT_call_return_pc, &attribute), &returns_to))
		dwarf_lowpc(site, &returns_to);
	pattern.name = pattern.whole_name = dwarf_diename(&callee);
	matches = matches_find(calling->binary, &pattern);
	vec_each(match, matches) {
		Dwarf_Die *die = match.routine && !match.symbol ? routine_die(match.routine) : NULL;

		/* Overloads and static functions may share a name. */
		if (die && (match.routine->outer ||
			    g_strcmp0(entry_qualified_name(die), entry_qualified_name(&callee)) ||
			    (!entry_flag(&callee, DW_AT_external) && entry_file(&callee) &&
			     entry_file(&callee) != match.routine->file)))
			continue;
		call_note(calling, match, is_tail ? 0 : returns_to);
	}
}

/* Compilers describe calls only in optimised code. */
static void code_search(struct calling *calling, const struct routine *routine)
{
	vec_each(range, routine->ranges) {
		code_call_list calls = code_calls(calling->binary, range.start, range.end);

		vec_each(call, calls) {
			const struct binary_symbol *symbol =
				binary_symbol_at(calling->binary, call.target);
			struct routine *callee = routine_at(calling->binary, call.target);

			if (routine_at(calling->binary, call.returns_to - 1) != routine)
				continue;
			if (callee && callee->host->entry == call.target)
				call_note(calling,
					  (struct match){ callee->host, NULL, callee->host->name },
					  call.returns_to);
			else if (symbol && symbol->is_function && symbol->address == call.target)
				call_note(calling, (struct match){ NULL, symbol, symbol->name },
					  call.returns_to);
		}
	}
}

static call_list calls_of(struct routine *routine)
{
	struct calling calling = { routine->binary };

	routine_visit(routine, DW_TAG_call_site, site_visit, &calling);
	routine_visit(routine, DW_TAG_GNU_call_site, site_visit, &calling);
	if (!calling.is_described)
		code_search(&calling, routine);
	vec_each(inner, routine->host->inner)
		if (inner->outer == routine)
			vec_push(&calling.calls, ((struct call){ { inner, NULL, inner->name } }));
	return calling.calls;
}

static bool callee_is_wanted(const struct descent *descent, struct match callee)
{
	const char *qualified =
		callee.routine ? entry_qualified_name(routine_die(callee.routine)) : NULL;

	return !descent->pattern ||
	       (pattern_has_name(descent->pattern, callee.name, qualified ? qualified : "") &&
		pattern_has_file(descent->pattern, callee.routine ? callee.routine->file : NULL));
}

static void callee_add(struct descent *descent, struct match callee, const struct chain *chain)
{
	struct spot *spot = match_spot(descent->search->binary, callee, false);

	spot->origin = descent->origin;
	if (descent->any_caller) {
		spot_add(descent->search, spot);
		return;
	}
	/* Inside a function, its return address is no longer at the top of the stack. */
	if (chain && !spot->is_inlined) {
		spot->callers = chain->returns;
		chain = chain->outer;
	}
	for (; chain; chain = chain->outer)
		vec_push(&spot->outer_callers, chain->returns);
	vec_push(&descent->search->spots, spot);
}

static void descend(struct descent *descent, struct routine *routine, const struct chain *chain,
		    int depth)
{
	call_list calls = calls_of(routine);

	vec_each(call, calls) {
		struct routine *callee = call.callee.routine;
		bool is_inlined = callee && callee->outer;
		bool is_rest = callee && routine_is_remainder(callee);
		bool is_wanted = !is_rest && callee_is_wanted(descent, call.callee);
		struct chain longer = { chain, call.returns };

		if (!is_inlined && !call.returns.count && !descent->any_caller) {
			if (is_wanted)
				vec_push(&descent->jumped, call.callee.name);
			continue;
		}
		if (!is_rest)
			vec_push(&descent->seen, call.callee.name);
		if (is_wanted && search_allows(descent->search, call.callee))
			callee_add(descent, call.callee, is_inlined ? chain : &longer);
		if (callee && (depth > 1 || (is_rest && is_inlined)))
			descend(descent, callee, is_inlined ? chain : &longer,
				depth - !(is_rest && is_inlined));
	}
}

static string_list names_once(string_list names)
{
	string_list once = { 0 };

	names_sort(&names);
	vec_each(name, names)
		if (!name_at || strcmp(name, names.at[name_at - 1]) != 0)
			vec_push(&once, name);
	return once;
}

void callees_search(struct spot_search *search, match_list matches)
{
	const struct component *one = point_component(search->point, "callee");
	const struct component *all = point_component(search->point, "callees");
	gint64 depth = all && all->argument ? all->argument->number : 1;
	struct spot_pattern pattern;
	struct descent descent = { search, one ? &pattern : NULL,
				   .any_caller = names_get(search->resolution->defines,
							   "STAP_CALLEE_MATCHALL") };
	struct problem *malformed = one ? pattern_parse(one->argument, &pattern) : NULL;
	const char *hint = "-DSTAP_CALLEE_MATCHALL probes a callee whoever calls it";

	if (!malformed && (depth < 1 || depth > DEPTH_MOST))
		malformed = problem_new(all->loc, "the depth of callees() must be from 1 to %d",
					DEPTH_MOST);
	if (malformed) {
		search->resolution->problem = malformed;
		return;
	}
	vec_each(match, matches) {
		descent.origin = match_spot(search->binary, match, false);
		if (match.routine && !(match.routine->outer && routine_is_remainder(match.routine)))
			descend(&descent, match.routine, NULL, (int)depth);
	}
	if (descent.jumped.count && search->spots.count) {
		diag_warning(
			search->pattern.written->loc,
			"tail calls leave no trace of their caller, so these are not probed: %s",
			names_join(names_once(descent.jumped)));
		diag_hint("%s", hint);
	} else if (descent.jumped.count) {
		search_refuse(search, hint,
			      "'%s' is reached by a tail call, which leaves no trace of its caller",
			      descent.jumped.at[0]);
	}
	search_refuse(search,
		      descent.seen.count ?
			      arena_printf("it calls %s", names_join(names_once(descent.seen))) :
			      "calls through pointers, and into other files, cannot be followed",
		      "no callee of '%s' matches '%s'", search->pattern.whole_name,
		      one ? one->argument->text : "*");
}

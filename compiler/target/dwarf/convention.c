// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The calling convention places what DWARF does not: a result, and parameters before the
 * prologue has stored them. A compiler that sees all of a function's callers need not keep to it.
 */
#include <dwarf.h>
#include <string.h>

#include "target/dwarf/location.h"
#include "target/dwarf/routine.h"
#include "target/dwarf/types.h"

static bool has_suffix(const struct routine *routine, const char *suffix)
{
	const struct binary_symbol *symbol = binary_symbol_at(routine->binary, routine->entry);

	return symbol && strstr(symbol->name, suffix);
}

static bool speaks_c(Dwarf_Die *function)
{
	Dwarf_Die unit = entry_source_unit(function);
	int language = dwarf_srclang(&unit);

	return language != DW_LANG_Go && language != DW_LANG_Rust && language != DW_LANG_Swift &&
	       language != DW_LANG_OCaml && language != DW_LANG_Haskell && language != DW_LANG_D;
}

static bool is_called_normally(Dwarf_Die *function)
{
	Dwarf_Word convention = DW_CC_normal;
	Dwarf_Attribute attribute;

	dwarf_formudata(dwarf_attr_integrate(function, DW_AT_calling_convention, &attribute),
			&convention);
	return convention == DW_CC_normal && speaks_c(function);
}

/* gcc renames a function whose interface it changes. clang does not, but leaves traces. */
static bool parameters_are_whole(const struct routine *routine, die_list kept,
				 const struct place *places)
{
	Dwarf_Attribute attribute;
	die_list declared = kept;
	Dwarf_Die abstract;
	int next = 0;

	if (dwarf_attr(routine_die(routine), DW_AT_abstract_origin, &attribute) &&
	    dwarf_formref_die(&attribute, &abstract))
		declared = entry_parameters(&abstract);
	vec_each(die, declared) {
		if (next < kept.count &&
		    entry_origin(&kept.at[next]).addr == entry_origin(&die).addr)
			next++;
		else if (!entry_flag(&die, DW_AT_artificial))
			return false;
	}
	vec_each(die, kept) {
		struct location location =
			location_find(&die, DW_AT_location, routine->entry, true);
		struct place given = { 0 };

		if (!dwarf_hasattr(&die, DW_AT_location))
			return false;
		if (location.is_listed && location.count == 1)
			given = place_in_register(op_register(location.ops));
		if (given.words[0] && places[die_at].words[0] &&
		    strcmp(given.words[0]->text, places[die_at].words[0]->text) != 0)
			return false;
	}
	return next == kept.count;
}

struct place parameter_place_on_entry(const struct spot *spot, Dwarf_Die *parameter)
{
	const struct routine *routine = spot->routine->host;
	Dwarf_Die *function = routine_die(routine);
	die_list parameters = entry_parameters(function);
	const struct c_type *type = dwarf_type(spot->binary, function);
	struct place *places;

	if (type->kind != C_FUNCTION || !is_called_normally(function) ||
	    has_suffix(routine, ".isra") || has_suffix(routine, ".constprop") ||
	    has_suffix(routine, ".part"))
		return (struct place){ 0 };
	places = places_of_parameters(type);
	vec_each(each, parameters)
		if (each.addr == parameter->addr &&
		    parameters_are_whole(routine, parameters, places))
			return places[each_at];
	return (struct place){ 0 };
}

struct place result_place(const struct viewpoint *view)
{
	const struct routine *routine = view->spot->routine->host;
	const struct c_type *type = dwarf_type(routine->binary, routine_die(routine));
	struct evaluation evaluation = { view };
	struct place place;

	if (type->kind != C_FUNCTION || c_type_target(type)->kind == C_VOID)
		return (struct place){ 0 };
	place = place_of_result(type);
	if (has_suffix(routine, ".isra") || has_suffix(routine, ".part"))
		evaluation_fail(
			&evaluation,
			"the compiler has rewritten this function, and may have dropped its result");
	else if (!is_called_normally(routine_die(routine)))
		evaluation_fail(&evaluation,
				"the function does not keep to C's calling convention");
	else if (!place_is_known(place))
		evaluation_fail(&evaluation,
				"its type is returned in registers that handlers cannot reach");
	if (!evaluation.problem)
		return place;
	return (struct place){ place.type, .problem = expr_problem(
						   EXPR_UNAVAILABLE,
						   (struct problem *)evaluation.problem->problem,
						   "returnval() gives whatever is in rax") };
}

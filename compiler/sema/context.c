// SPDX-License-Identifier: GPL-2.0-or-later
/* $variables, @cast, and the chains of -> and [] that start from them. */
#include <string.h>

#include "sema/access.h"

struct context site_context(struct site *site)
{
	if (site->view)
		return *site->view;
	return site->family->context ? site->family->context(site) : (struct context){ 0 };
}

const struct context *scope_context(struct scope *scope)
{
	struct visit *visit = scope->visit;

	if (visit->site->view && !scope->beneath)
		return visit->site->view;
	if (!visit->has_context && visit->site->family->context) {
		visit->context = visit->site->family->context(visit->site);
		visit->depends = true;
	}
	visit->has_context = true;
	return &visit->context;
}

static const struct context_variable *family_variable(struct scope *scope, const char *name)
{
	const struct context *context = scope->visit && name ? scope_context(scope) : NULL;

	for (int i = 0; context && i < context->variables.count; i++) {
		const struct context_variable *variable = &context->variables.at[i];

		if (!strcmp(variable->name, name) && (variable->at_entry || !scope->at_entry))
			return variable;
	}
	return NULL;
}

static const char *lack_explain(const struct context *context, const struct spot *spot)
{
	const char *advice;

	if (!spot || spot->routine)
		return spot ? NULL : context->missing;
	advice = spot->binary->dwarf ?
			 arena_printf("the file that has %s was built without -g", spot->function) :
			 spot->binary->no_dwarf;
	if (context->missing)
		return arena_printf("%s; %s", context->missing, advice);
	return arena_printf(spot->binary->home ? "locals and globals need DWARF: %s" :
						 "variables need DWARF: %s",
			    advice);
}

static struct expr *result_unknown(struct scope *scope, const char *lack, struct loc loc)
{
	const struct site *site = scope->visit->site;
	const char *hint = "it exists only in a .return probe, outside @entry";

	if (site->is_return && !scope->at_entry)
		hint = lack && site->binary ? arena_printf("returnval() needs no type; %s", lack) :
		       lack && scope_context(scope)->missing ? lack :
							       "the function returns nothing";
	return expr_unavailable(loc, hint, "there is no $return at %s", site->point);
}

static struct expr *context_unknown(struct scope *scope, const char *name, struct loc loc)
{
	struct nearest nearest = { .wanted = name };
	context_variable_list variables = { 0 };
	const struct context *context;
	const struct spot *spot;
	string_list names = { 0 };
	const char *lack, *hint, *elsewhere;

	if (!scope->visit || scope->is_asking)
		return expr_unavailable(loc, NULL, "%s needs a probe point", name);
	context = scope_context(scope);
	spot = strcmp(name, "$return") != 0 || context->missing || scope->visit->site->binary ?
		       scope_spot(scope, loc) :
		       NULL;
	lack = lack_explain(context, spot);
	if (!strcmp(name, "$return"))
		return result_unknown(scope, lack, loc);
	vec_each(variable, context->variables)
		vec_push(&variables, variable);
	if (spot)
		source_variables_add(&variables, NULL, scope->visit->site, spot, loc);
	vec_each(variable, variables) {
		nearest_offer(&nearest, variable.name);
		vec_push(&names, variable.name);
	}
	hint = names.count ? arena_printf("there are %s", names_join(names)) :
			     "it has no $variables";
	if (lack)
		hint = names.count && !context->missing ? arena_printf("%s; %s", hint, lack) : lack;
	hint = context->missing && lack ? hint : nearest_hint(&nearest, hint);
	elsewhere = spot ? source_variable_hint(spot, name + 1) : NULL;
	return expr_unavailable(loc, elsewhere ? elsewhere : hint, "there is no %s at %s", name,
				scope->visit->site->point);
}

static bool is_at(const struct expr *parsed, const char *name)
{
	return parsed->kind == EXPR_AT && !strcmp(parsed->text, name);
}

/* The name that a parsed $name or @var("name") stands for, or null. */
static const char *context_name(const struct expr *parsed)
{
	if (parsed->kind == EXPR_CONTEXT)
		return parsed->text;
	if (is_at(parsed, "@var") && parsed->operands.count == 1 &&
	    operand(parsed, 0)->kind == EXPR_STRING && !strchr(operand(parsed, 0)->text, '@'))
		return arena_printf("$%s", operand(parsed, 0)->text);
	return NULL;
}

/* The family answers first, so that a script which needs no DWARF reads none. */
static const struct context_variable *variable_named(struct scope *scope, const struct expr *parsed)
{
	const char *name = context_name(parsed);
	const struct context_variable *variable = family_variable(scope, name);

	return variable || !name ? variable : source_variable_find(scope, name, parsed->loc);
}

/* Whether it is an @var that operator_elaborate() would find no fault with. */
static bool is_at_var(const struct expr *parsed)
{
	if (!is_at(parsed, "@var") || !parsed->operands.count || parsed->operands.count > 2)
		return false;
	vec_each(each, parsed->operands)
		if (each->kind != EXPR_STRING)
			return false;
	return true;
}

static bool is_step(const struct expr *parsed)
{
	return parsed->kind == EXPR_MEMBER || parsed->kind == EXPR_INDEX ||
	       parsed->kind == EXPR_PRETTY ||
	       (parsed->kind == EXPR_UNARY && parsed->op == OP_ADDRESS);
}

/* As in SystemTap, a return probe sees the whole chain from a parameter as it was on entry. */
static bool needs_entry(struct scope *scope, const struct expr *parsed)
{
	const struct context_variable *variable;

	while (is_step(parsed))
		parsed = operand(parsed, 0);
	if (!scope->visit || !scope->visit->site->is_return)
		return false;
	variable = variable_named(scope, parsed);
	return variable && variable->at_entry && !scope->at_entry;
}

static struct place place_of_pointer(struct scope *scope, const struct expr *parsed)
{
	struct expr *value = expr_elaborate(scope, parsed);
	const struct c_type *type = expr_c_type(value);

	if (type || expr_find_problem(value))
		return place_of_value(value, type);
	return place_refuse(parsed->loc, "say what it points at with @cast(value, \"TYPE\")",
			    value->kind == EXPR_VARIABLE && value->variable->mixes_c_types ?
				    "this variable is given pointers of several C types" :
				    "this value has no C type");
}

static struct place place_of(struct scope *scope, const struct expr *parsed)
{
	const struct context_variable *variable = variable_named(scope, parsed);
	struct place base;

	if (variable && !variable->text && !variable->formula)
		return place_narrow(variable->place);
	if (!variable && is_at_var(parsed))
		return at_var_place(scope, parsed);
	if (parsed->kind == EXPR_MEMBER)
		return place_member(scope, place_of(scope, operand(parsed, 0)), parsed->text,
				    parsed->loc);
	if (parsed->kind != EXPR_INDEX || parsed->operands.count != 2 ||
	    expr_names_global(scope, parsed))
		return place_of_pointer(scope, parsed);
	base = place_of(scope, operand(parsed, 0));
	return place_element(base, expr_elaborate(scope, operand(parsed, 1)), parsed->loc);
}

static struct expr *formula_elaborate(struct scope *scope, const struct context_variable *variable,
				      struct loc loc)
{
	struct expr *formula = arena_copy(variable->formula, sizeof(*formula)), *value;
	struct scope inner = *scope;

	if (variable->place.problem)
		return expr_unavailable(loc, formula->problem->hint, "%s",
					formula->problem->message);
	inner.beneath = true;
	inner.unit = variable->unit ? variable->unit : scope->unit;
	formula->loc = formula->loc.source ? formula->loc : loc;
	value = expr_elaborate(&inner, formula);
	if (!variable->place.type || (variable->place.type->size == 8 && value->c_type))
		return value;
	return place_read(place_of_value(value, variable->place.type), loc);
}

static struct expr *variable_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct context_variable *variable = variable_named(scope, parsed);

	if (variable && variable->formula)
		return formula_elaborate(scope, variable, parsed->loc);
	if (variable && variable->text)
		return expr_text(EXPR_STRING, parsed->loc, variable->text);
	if (variable || parsed->kind == EXPR_AT)
		return place_read(place_of(scope, parsed), parsed->loc);
	return context_unknown(scope, parsed->text, parsed->loc);
}

static struct expr *address_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *inner = operand(parsed, 0);
	bool is_own = scope->visit && scope->visit->site->spot;

	if (is_at(inner, "@cast"))
		return expr_elaborate(scope, inner);
	/* A kernel symbol's address takes no DWARF, so that is not opened just to look for a local. */
	if (is_at_var(inner) &&
	    !(is_own ? variable_named(scope, inner) : family_variable(scope, context_name(inner))))
		return at_var_address(scope, inner);
	if (!is_step(inner) && !context_name(inner))
		return expr_invalid(parsed->loc, "it goes with a $variable, a member or @cast",
				    "a script's own values have no address");
	return place_address(place_of(scope, inner), parsed->loc);
}

struct expr *context_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *summary = summary_elaborate(scope, parsed);

	if (summary)
		return summary;
	if (needs_entry(scope, parsed))
		return entry_elaborate(scope, parsed, true);
	if (parsed->kind == EXPR_PRETTY) {
		struct place place = place_of(scope, operand(parsed, 0));

		return place.problem ?
			       place.problem :
			       pretty_place(scope, place,
					    parsed->text[1] ? DETAIL_NESTED : DETAIL_MEMBERS,
					    parsed->loc);
	}
	if (is_at(parsed, "@cast"))
		return cast_elaborate(scope, parsed);
	if (!is_step(parsed))
		return variable_elaborate(scope, parsed);
	return parsed->kind == EXPR_UNARY ? address_elaborate(scope, parsed) :
					    place_read(place_of(scope, parsed), parsed->loc);
}

/* Such a string is the handler's own, and no part of the traced program. */
static struct expr *string_assign(struct scope *scope, const struct context_variable *variable,
				  const struct expr *parsed)
{
	struct expr *call =
		expr_text(EXPR_APPLY, parsed->loc,
			  parsed->op == OP_NONE ? variable->setter : variable->appender);

	if (!variable->setter)
		return expr_invalid(parsed->loc, "copy it to a variable of your own",
				    "%s cannot be changed at %s", variable->name,
				    scope->visit->site->point);
	if (parsed->op != OP_NONE && parsed->op != OP_CONCAT)
		return expr_invalid(parsed->loc,
				    "set it with =, or add to it with .=", "%s is a string",
				    variable->name);
	expr_add(call, operand(parsed, 1));
	return expr_elaborate(scope, call);
}

static bool may_act(const struct expr *parsed, const void *data)
{
	return parsed->kind == EXPR_ASSIGN || parsed->kind == EXPR_STEP ||
	       parsed->kind == EXPR_APPLY || parsed->kind == EXPR_EMBEDDED;
}

/* Moves a place's address into a new local, and returns the assignment that must come first. */
static struct expr *address_hold(struct scope *scope, struct place *place, struct loc loc)
{
	struct variable *held =
		local_add(scope->body, VARIABLE_LOCAL,
			  arena_printf("__address%d", scope->body->locals.count), loc);
	struct expr *address = place->address;

	held->assigned = true;
	place->address = expr_variable(held, loc);
	return expr_op(EXPR_ASSIGN, OP_NONE, loc, expr_variable(held, loc), address);
}

static struct expr *write_elaborate(struct scope *scope, const struct expr *parsed,
				    struct expr **first)
{
	struct expr *target = operand(parsed, 0), *value;
	struct loc loc = parsed->loc;
	struct place place;

	value = parsed->kind == EXPR_STEP ? expr_number(loc, 1) : operand(parsed, 1);
	/* $a[i++] += 1 reads and writes one element. */
	if (parsed->op != OP_NONE && expr_any(target, may_act, NULL)) {
		place = place_of(scope, target);
		if (place.address && !place.problem)
			*first = address_hold(scope, &place, loc);
		value = expr_op(EXPR_BINARY, parsed->op, loc, place_read(place, target->loc),
				expr_elaborate(scope, value));
		return place_write(place, value, loc);
	}
	if (parsed->op != OP_NONE)
		value = expr_op(EXPR_BINARY, parsed->op, loc, target, value);
	value = expr_elaborate(scope, value);
	return place_write(place_of(scope, target), value, loc);
}

struct expr *context_assign(struct scope *scope, const struct expr *parsed)
{
	struct expr *target = operand(parsed, 0), *first = NULL, *written;
	const struct context_variable *variable = variable_named(scope, target);
	struct loc loc = parsed->loc;

	if (variable && variable->formula && !variable->place.type)
		return string_assign(scope, variable, parsed);
	if (!scope->script->settings.guru)
		return expr_invalid(target->loc,
				    "pass -g, if you accept that it can crash the machine",
				    "writing to the traced program needs guru mode");
	if (needs_entry(scope, target))
		return expr_invalid(target->loc, "write it in a probe on the function's entry",
				    "a parameter cannot be written in a return probe");
	if (target->kind == EXPR_AT && !is_at_var(target))
		return expr_elaborate(scope, target);
	if (parsed->op == OP_CONCAT || parsed->op == OP_SAMPLE)
		return expr_invalid(loc, NULL, "only numbers can be written to the traced program");
	written = write_elaborate(scope, parsed, &first);
	/* A write that cannot happen must not be dropped as if it were an unused read. */
	if (written->kind == EXPR_UNAVAILABLE && !scope->script->settings.skip_bad_variables)
		written = scope->visit && scope->visit->site->is_dispensable ?
				  expr_native(loc, EFFECT_ACTS, "$0", written, NULL) :
				  expr_problem(EXPR_INVALID, (struct problem *)written->problem,
					       written->problem->hint);
	if (first)
		written = expr_native(loc, 0, "((void)$0, $1)", first, written);
	if (parsed->kind == EXPR_STEP && !parsed->prefix)
		return expr_op(EXPR_BINARY, parsed->op == OP_ADD ? OP_SUBTRACT : OP_ADD, loc,
			       written, expr_number(loc, 1));
	return written;
}

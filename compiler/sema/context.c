// SPDX-License-Identifier: GPL-2.0-or-later
/* $variables, @cast, and the chains of -> and [] that start from them. */
#include <string.h>

#include "sema/access.h"
#include "sema/scope.h"
#include "target/index.h"

#define refuse(loc, hint, ...) place_problem(expr_unavailable(loc, hint, __VA_ARGS__))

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

static const struct context_variable *context_find(struct scope *scope, const char *name)
{
	const struct context *context = scope->visit ? scope_context(scope) : NULL;

	for (int i = 0; context && i < context->variables.count; i++) {
		const struct context_variable *variable = &context->variables.at[i];

		if (!strcmp(variable->name, name) && (variable->at_entry || !scope->at_entry))
			return variable;
	}
	return NULL;
}

static struct expr *context_unknown(struct scope *scope, const char *name, struct loc loc)
{
	struct nearest nearest = { .wanted = name };
	const struct context *context;
	string_list names = { 0 };
	const char *point, *hint;

	if (!scope->visit)
		return expr_unavailable(loc, NULL, "%s needs a probe point", name);
	context = scope_context(scope);
	point = scope->visit->site->point;
	if (!strcmp(name, "$$locals"))
		return expr_unavailable(
			loc, "$$parms has the parameters",
			"local variables need DWARF, which this version of spile does not read");
	if (!strcmp(name, "$return"))
		return expr_unavailable(loc,
					scope->visit->site->is_return && !scope->at_entry ?
						context->missing ? context->missing :
								   "the function returns nothing" :
						"it exists only in a .return probe, outside @entry",
					"there is no $return at %s", point);
	vec_each(variable, context->variables) {
		nearest_offer(&nearest, variable.name);
		vec_push(&names, variable.name);
	}
	hint = names.count ? arena_printf("there are %s", names_join(names)) :
			     "it has no $variables";
	return expr_unavailable(loc,
				context->missing ? context->missing : nearest_hint(&nearest, hint),
				"there is no %s at %s", name, point);
}

/* The name that a parsed $name or @var("name") stands for, or null. */
static const char *context_name(const struct expr *parsed)
{
	if (parsed->kind == EXPR_CONTEXT)
		return parsed->text;
	if (parsed->kind == EXPR_AT && !strcmp(parsed->text, "@var") &&
	    parsed->operands.count == 1 && operand(parsed, 0)->kind == EXPR_STRING)
		return arena_printf("$%s", operand(parsed, 0)->text);
	return NULL;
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
	variable = context_name(parsed) ? context_find(scope, context_name(parsed)) : NULL;
	return variable && variable->at_entry && !scope->at_entry;
}

static struct place place_of_pointer(struct scope *scope, const struct expr *parsed)
{
	struct expr *value = expr_elaborate(scope, parsed);
	const struct c_type *type =
		value->kind == EXPR_CALL ? function_c_type(value->function) : value->c_type;

	if (type || expr_find_problem(value))
		return place_of_value(value, type);
	return refuse(parsed->loc, "say what it points at with @cast(value, \"TYPE\")",
		      value->kind == EXPR_VARIABLE && value->variable->mixes_c_types ?
			      "this variable is given pointers of several C types" :
			      "this value has no C type");
}

static struct place place_of(struct scope *scope, const struct expr *parsed)
{
	const char *name = context_name(parsed);
	const struct context_variable *variable = name ? context_find(scope, name) : NULL;
	struct place base;

	if (variable && !variable->text && !variable->formula)
		return variable->place;
	if (parsed->kind == EXPR_MEMBER)
		return place_member(place_of(scope, operand(parsed, 0)), parsed->text, parsed->loc);
	if (parsed->kind != EXPR_INDEX || parsed->operands.count != 2 ||
	    expr_names_global(scope, parsed))
		return place_of_pointer(scope, parsed);
	base = place_of(scope, operand(parsed, 0));
	return place_element(base, expr_elaborate(scope, operand(parsed, 1)), parsed->loc);
}

/* $$parms and its like: "name=0x1 other=0x2". */
static struct expr *summary_elaborate(struct scope *scope, const struct expr *parsed,
				      bool parameters)
{
	const struct context *context = scope_context(scope);
	GString *format = g_string_new(NULL);
	expr_list values = { 0 };

	vec_each(variable, context->variables) {
		struct expr *value;

		if (variable.text || variable.is_extra || variable.is_parameter != parameters)
			continue;
		value = expr_elaborate(scope, expr_text(EXPR_CONTEXT, parsed->loc, variable.name));
		g_string_append_printf(format, "%s%s=", format->len ? " " : "", variable.name + 1);
		if (expr_find_problem(value)) {
			g_string_append(format, variable.place.type && variable.place.type->kind ==
									       C_RECORD ?
							"{...}" :
							"?");
			continue;
		}
		g_string_append(format, variable.place.type ? "%#x" : "%s");
		vec_push(&values, value);
	}
	if (!format->len && context->missing)
		g_string_append_c(format, '?');
	return print_new(parsed->loc, true, arena_finish(format), values);
}

static struct expr *formula_elaborate(struct scope *scope, const struct context_variable *variable,
				      struct loc loc)
{
	struct expr *formula = arena_copy(variable->formula, sizeof(*formula)), *value;
	struct scope inner = *scope;

	inner.beneath = true;
	inner.unit = variable->unit ? variable->unit : scope->unit;
	formula->loc = formula->loc.source ? formula->loc : loc;
	value = expr_elaborate(&inner, formula);
	if (!variable->place.type || (variable->place.type->size == 8 && value->c_type))
		return value;
	return place_read(place_of_value(value, variable->place.type), loc);
}

/* Returns null unless @parsed stands for all the parameters, or for the result, as text. */
static struct expr *summary_find(struct scope *scope, const struct expr *parsed)
{
	const struct expr *named = parsed->kind == EXPR_PRETTY ? operand(parsed, 0) : parsed;
	const char *name = named->kind == EXPR_CONTEXT ? named->text : "";
	bool typed = !strcmp(name, "$$args") || !strcmp(name, "$$result");
	bool parameters =
		!strcmp(name, "$$parms") || !strcmp(name, "$$vars") || !strcmp(name, "$$args");
	bool returning;

	if (!scope->visit || !scope->visit->site->family->context ||
	    !(typed || parameters || !strcmp(name, "$$return")))
		return NULL;
	returning = scope->visit->site->is_return && !scope->at_entry;
	if (!parameters && !returning)
		return NULL;
	if (!typed && named == parsed)
		return summary_elaborate(scope, parsed, parameters);
	if (parameters && returning)
		return entry_elaborate(scope, parsed, true);
	return pretty_variables(scope, parameters,
				named == parsed ? DETAIL_VALUES :
				parsed->text[1] ? DETAIL_NESTED :
						  DETAIL_MEMBERS,
				parsed->loc);
}

static struct expr *variable_elaborate(struct scope *scope, const struct expr *parsed)
{
	const char *name = context_name(parsed);
	const struct context_variable *variable = name ? context_find(scope, name) : NULL;

	if (variable && variable->formula)
		return formula_elaborate(scope, variable, parsed->loc);
	if (variable)
		return variable->text ? expr_text(EXPR_STRING, parsed->loc, variable->text) :
					place_read(variable->place, parsed->loc);
	if (!name || parsed->kind == EXPR_AT)
		return expr_unavailable(
			parsed->loc,
			"give a kernel variable's address a type, as in @cast(&@var(\"NAME\"), \"TYPE\")",
			"the types of global and local variables need DWARF, which this version of spile does not read");

	return context_unknown(scope, name, parsed->loc);
}

struct expr *context_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *summary = summary_find(scope, parsed);
	const struct expr *inner;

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
	if (parsed->kind == EXPR_AT && !strcmp(parsed->text, "@cast"))
		return cast_elaborate(scope, parsed);
	if (!is_step(parsed))
		return variable_elaborate(scope, parsed);
	if (parsed->kind != EXPR_UNARY)
		return place_read(place_of(scope, parsed), parsed->loc);
	inner = operand(parsed, 0);
	if (inner->kind == EXPR_AT && !strcmp(inner->text, "@cast"))
		return expr_elaborate(scope, inner);
	if (inner->kind == EXPR_AT && context_name(inner) &&
	    !context_find(scope, context_name(inner)))
		return symbol_elaborate(scope, operand(inner, 0));
	if (!is_step(inner) && !context_name(inner))
		return expr_invalid(parsed->loc, "it goes with a $variable, a member or @cast",
				    "a script's own values have no address");
	return place_address(place_of(scope, inner), parsed->loc);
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

struct expr *context_assign(struct scope *scope, const struct expr *parsed)
{
	struct expr *target = operand(parsed, 0), *value, *written;
	const struct context_variable *variable =
		context_name(target) ? context_find(scope, context_name(target)) : NULL;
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
	if (parsed->op == OP_CONCAT || parsed->op == OP_SAMPLE)
		return expr_invalid(loc, NULL, "only numbers can be written to the traced program");
	value = parsed->kind == EXPR_STEP ? expr_number(loc, 1) : operand(parsed, 1);
	if (parsed->op != OP_NONE)
		value = expr_op(EXPR_BINARY, parsed->op, loc, target, value);
	value = expr_elaborate(scope, value);
	written = place_write(place_of(scope, target), value, loc);
	/* A write that cannot happen must not be dropped as if it were an unused read. */
	if (written->kind == EXPR_UNAVAILABLE && !scope->script->settings.skip_bad_variables)
		written->kind = EXPR_INVALID;
	if (parsed->kind == EXPR_STEP && !parsed->prefix)
		return expr_op(EXPR_BINARY, parsed->op == OP_ADD ? OP_SUBTRACT : OP_ADD, loc,
			       written, expr_number(loc, 1));
	return written;
}

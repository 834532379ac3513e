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
	if (g_str_has_suffix(name, "$") || !strcmp(name, "$$locals"))
		return expr_unavailable(loc, "name the members that you want, with ->",
					"%s is not supported by this version of spile", name);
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
				nearest_hint(&nearest, context->missing ? context->missing : hint),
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

/* A header after "kernel" only says where the type is declared, which BTF makes needless. */
static bool names_kernel(const char *modules)
{
	g_auto(GStrv) names = g_strsplit(modules, ":", 0);

	for (char **name = names; *name; name++)
		if (!strcmp(*name, "kernel") || g_str_has_prefix(*name, "kernel<"))
			return true;
	return !*modules;
}

static struct expr *cast_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *name = operand(parsed, 1),
			  *module = parsed->operands.count > 2 ? operand(parsed, 2) : NULL;
	struct nearest nearest = { .wanted = name->text };
	const struct c_type *type;
	struct expr *pointer;

	if (module && !names_kernel(module->text))
		return expr_unavailable(
			module->loc, "leave it out if the kernel itself has the type",
			"the types of modules and programs are not supported by this version of spile");
	if (scope->script->settings.user_runtime || !index_types())
		return expr_unavailable(parsed->loc, "run the script with --vm",
					"@cast needs a kernel's types");
	type = btf_find_type(index_types(), name->text);
	if (!type) {
		btf_offer_types(index_types(), &nearest);
		return expr_unavailable(
			name->loc,
			nearest_hint(&nearest,
				     "only types that the kernel itself uses are in its BTF"),
			"the kernel has no type '%s'", name->text);
	}
	pointer =
		expr_native(parsed->loc, 0, "$0", expr_elaborate(scope, operand(parsed, 0)), NULL);
	pointer->c_type = c_type_pointer_to(type);
	return pointer;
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

	if (variable && !variable->text)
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

		if (variable.text || variable.is_parameter != parameters)
			continue;
		value = expr_elaborate(scope, expr_text(EXPR_CONTEXT, parsed->loc, variable.name));
		g_string_append_printf(format, "%s%s=", format->len ? " " : "", variable.name + 1);
		if (expr_find_problem(value)) {
			g_string_append(format,
					variable.place.type->kind == C_RECORD ? "{...}" : "?");
			continue;
		}
		g_string_append(format, "%#x");
		vec_push(&values, value);
	}
	if (!format->len && context->missing)
		g_string_append_c(format, '?');
	return print_new(parsed->loc, true, arena_finish(format), values);
}

static struct expr *variable_elaborate(struct scope *scope, const struct expr *parsed)
{
	const char *name = context_name(parsed);
	const struct context_variable *variable = name ? context_find(scope, name) : NULL;
	const struct visit *visit = scope->visit;

	if (variable)
		return variable->text ? expr_text(EXPR_STRING, parsed->loc, variable->text) :
					place_read(variable->place, parsed->loc);
	if (!name || parsed->kind == EXPR_AT)
		return expr_unavailable(
			parsed->loc, "@var can name only a parameter of the probed function",
			"global and local variables need DWARF, which this version of spile does not read");
	if (visit && visit->site->family->context &&
	    (!strcmp(name, "$$parms") || !strcmp(name, "$$vars")))
		return summary_elaborate(scope, parsed, true);
	if (visit && visit->site->is_return && !scope->at_entry && !strcmp(name, "$$return"))
		return summary_elaborate(scope, parsed, false);
	return context_unknown(scope, name, parsed->loc);
}

struct expr *context_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *inner;

	if (needs_entry(scope, parsed))
		return entry_elaborate(scope, parsed);
	if (parsed->kind == EXPR_AT && !strcmp(parsed->text, "@cast"))
		return cast_elaborate(scope, parsed);
	if (!is_step(parsed))
		return variable_elaborate(scope, parsed);
	if (parsed->kind != EXPR_UNARY)
		return place_read(place_of(scope, parsed), parsed->loc);
	inner = operand(parsed, 0);
	if (inner->kind == EXPR_AT && !strcmp(inner->text, "@cast"))
		return expr_elaborate(scope, inner);
	if (!is_step(inner) && !context_name(inner))
		return expr_invalid(parsed->loc, "it goes with a $variable, a member or @cast",
				    "a script's own values have no address");
	return place_address(place_of(scope, inner), parsed->loc);
}

struct expr *context_assign(struct scope *scope, const struct expr *parsed)
{
	struct expr *target = operand(parsed, 0), *value, *written;
	struct loc loc = parsed->loc;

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

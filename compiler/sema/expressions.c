// SPDX-License-Identifier: GPL-2.0-or-later
/* Expressions: variables, arrays and the ordinary operators. */
#include <string.h>

#include "sema/regex.h"
#include "sema/scope.h"

struct variable *local_add(struct body *body, enum variable_kind kind, const char *name,
			   struct loc loc)
{
	struct variable *variable =
		arena_new(struct variable, kind, name, loc, .assigned = kind == VARIABLE_PARAMETER);

	names_put(&body->names, name, variable);
	if (kind == VARIABLE_LOCAL)
		vec_push(&body->locals, variable);
	return variable;
}

struct expr *expr_variable(struct variable *variable, struct loc loc)
{
	struct expr *expr = expr_new(EXPR_VARIABLE, loc);

	expr->variable = variable;
	expr->c_type = variable->mixes_c_types ? NULL : variable->c_type;
	return expr;
}

struct expr *expr_native(struct loc loc, guint effects, const char *text, struct expr *first,
			 struct expr *second)
{
	struct expr *expr = expr_text(EXPR_NATIVE, loc, text);

	expr->own_effects = effects;
	if (first)
		expr_add(expr, first);
	if (second)
		expr_add(expr, second);
	return expr;
}

struct expr *expr_find_problem(struct expr *expr)
{
	if (expr->kind == EXPR_INVALID || expr->kind == EXPR_UNAVAILABLE)
		return expr;
	vec_each(each, expr->operands) {
		struct expr *problem = expr_find_problem(each);

		if (problem)
			return problem;
	}
	return NULL;
}

static bool is_name(const struct expr *expr, const char *name)
{
	return expr && (expr->kind == EXPR_NAME || expr->kind == EXPR_CONTEXT) &&
	       !strcmp(expr->text, name);
}

static bool expr_assigns(const struct expr *expr, const void *name)
{
	return (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_STEP) &&
	       is_name(operand(expr, 0), name);
}

static bool stmt_binds(const struct stmt *stmt, const char *name)
{
	if (!stmt)
		return false;
	if ((stmt->kind == STMT_TRY || stmt->kind == STMT_DELETE) && is_name(stmt->expr, name))
		return true;
	if (stmt->foreach) {
		if (is_name(stmt->foreach->value, name))
			return true;
		vec_each(key, stmt->foreach->keys)
			if (is_name(key, name))
				return true;
	}
	vec_each(inner, stmt->block)
		if (stmt_binds(inner, name))
			return true;
	return stmt_binds(stmt->body, name) || stmt_binds(stmt->otherwise, name);
}

bool stmt_assigns(const struct stmt *parsed, const char *name)
{
	return stmt_any((struct stmt *)parsed, expr_assigns, name) || stmt_binds(parsed, name);
}

/* A scalar that a library function assigns is its own, whatever globals the user has. */
static struct variable *name_find(struct scope *scope, const char *name)
{
	struct variable *local = names_get(scope->body->names, name), *global;

	if (local && local->kind == VARIABLE_PARAMETER)
		return local;
	global = global_find(scope->unit, name, true);
	if (global || !scope->unit->source->library)
		return global ? global : local;
	if (scope->function && (local || stmt_assigns(scope->function->decl->body, name)))
		return local;
	global = global_find(scope->unit, name, false);
	return global ? global : local;
}

static struct expr *name_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct variable *variable = name_find(scope, parsed->text);

	if (!variable)
		variable = local_add(scope->body, VARIABLE_LOCAL, parsed->text, parsed->loc);
	return expr_variable(variable, parsed->loc);
}

static const struct expr *index_base(const struct expr *parsed)
{
	while (parsed->kind == EXPR_INDEX)
		parsed = operand(parsed, 0);
	return parsed;
}

bool expr_names_global(struct scope *scope, const struct expr *parsed)
{
	const struct expr *base = index_base(parsed);
	const struct variable *variable =
		base->kind == EXPR_NAME ? name_find(scope, base->text) : NULL;

	return variable && variable->global;
}

static struct expr *array_unknown(const struct expr *name)
{
	struct nearest nearest = { .wanted = name->text };

	globals_offer(&nearest);
	return expr_invalid(
		name->loc,
		nearest_hint(&nearest,
			     arena_printf("arrays are global; add 'global %s' to the script",
					  name->text)),
		"'%s' is used as an array, but is not declared global", name->text);
}

static void keys_add(struct scope *scope, struct expr *element, const struct expr *parsed,
		     bool slices)
{
	for (int i = 1; i < parsed->operands.count; i++) {
		const struct expr *key = operand(parsed, i);

		expr_add(element, slices && key->kind == EXPR_WILDCARD ?
					  expr_new(EXPR_WILDCARD, key->loc) :
					  expr_elaborate(scope, key));
	}
}

/* a[i][j] means a[i, j]. */
static struct expr *element_elaborate(struct scope *scope, const struct expr *parsed, bool slices)
{
	struct expr *element;

	if (parsed->kind == EXPR_NAME)
		return name_elaborate(scope, parsed);
	element = element_elaborate(scope, operand(parsed, 0), slices);
	keys_add(scope, element, parsed, slices);
	return element;
}

static bool names_plain_local(struct scope *scope, const struct expr *parsed)
{
	const struct expr *base = index_base(parsed);
	const struct variable *variable =
		base->kind == EXPR_NAME ? name_find(scope, base->text) : NULL;

	return base->kind == EXPR_NAME && (!variable || (!variable->global && !variable->c_type));
}

struct expr *target_elaborate(struct scope *scope, const struct expr *parsed, bool slices)
{
	if (parsed->kind == EXPR_NAME || expr_names_global(scope, parsed))
		return element_elaborate(scope, parsed, slices);
	if (names_plain_local(scope, parsed))
		return array_unknown(index_base(parsed));
	return expr_invalid(parsed->loc, NULL,
			    "only a variable or an array's element can be changed");
}

static struct expr *index_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *histogram;

	if (expr_names_global(scope, parsed) || names_plain_local(scope, parsed))
		return target_elaborate(scope, parsed, false);
	if (parsed->operands.count != 2)
		return expr_invalid(parsed->loc, "write one index in each pair of brackets",
				    "only a script's arrays take several keys");
	if (!expr_is_histogram(operand(parsed, 0)))
		return context_elaborate(scope, parsed);
	histogram = histogram_elaborate(scope, operand(parsed, 0));
	expr_add(histogram, expr_elaborate(scope, operand(parsed, 1)));
	return histogram;
}

static struct expr *in_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *test;

	if (!expr_names_global(scope, operand(parsed, 0)))
		return array_unknown(operand(parsed, 0));
	test = name_elaborate(scope, operand(parsed, 0));
	test->kind = EXPR_CONTAINS;
	keys_add(scope, test, parsed, true);
	return test;
}

void variable_note_c_type(struct variable *variable, const struct expr *value)
{
	const struct c_type *type =
		value->kind == EXPR_CALL ? function_c_type(value->function) : value->c_type;

	if (variable->global || !type || (type->kind != C_POINTER && !type->is_enum))
		return;
	if (variable->c_type && !c_types_agree(variable->c_type, type))
		variable->mixes_c_types = true;
	variable->c_type = type;
}

static bool is_traced(struct scope *scope, const struct expr *parsed)
{
	if (parsed->kind == EXPR_INDEX)
		return !expr_names_global(scope, parsed) && !names_plain_local(scope, parsed) &&
		       !expr_is_histogram(operand(parsed, 0));
	return parsed->kind == EXPR_CONTEXT || parsed->kind == EXPR_MEMBER ||
	       (parsed->kind == EXPR_AT && !strcmp(parsed->text, "@var"));
}

static struct expr *assign_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *target, *value, *expr;

	if (is_traced(scope, operand(parsed, 0)))
		return context_assign(scope, parsed);
	target = target_elaborate(scope, operand(parsed, 0), false);
	value = parsed->kind == EXPR_ASSIGN ? expr_elaborate(scope, operand(parsed, 1)) : NULL;
	if (target->kind != EXPR_VARIABLE)
		return target;
	target->variable->assigned = true;
	if (parsed->op == OP_SAMPLE && !target->variable->global)
		return expr_invalid(
			target->loc,
			arena_printf("aggregates are global; add 'global %s' to the script",
				     target->variable->name),
			"'%s' is used as an aggregate, but is not declared global",
			target->variable->name);
	if (parsed->op == OP_SAMPLE)
		target->variable->global->is_aggregate = true;
	expr = expr_op(parsed->kind, parsed->op, parsed->loc, target, value);
	if (parsed->kind == EXPR_STEP) {
		expr->prefix = parsed->prefix;
	} else if (parsed->op == OP_NONE) {
		variable_note_c_type(target->variable, value);
		expr->c_type = value->c_type;
	}
	return expr;
}

static struct expr *match_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *pattern = operand(parsed, 1);
	struct problem *problem = NULL;
	struct expr *match;

	if (pattern->kind != EXPR_STRING)
		return expr_invalid(
			pattern->loc,
			"it is compiled with the script; to take it from the command line, use @1",
			"a regular expression must be a string literal");
	match = expr_op(EXPR_MATCH, parsed->op, parsed->loc,
			expr_elaborate(scope, operand(parsed, 0)), NULL);
	match->regex = regex_compile(pattern->text, pattern->loc, &problem);
	return problem ? expr_problem(EXPR_INVALID, problem, problem->hint) : match;
}

static bool is_static_test(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_AT &&
	       (!strcmp(expr->text, "@defined") || !strcmp(expr->text, "@probewrite"));
}

/* One side of && or || can settle it, whatever the other gives. */
static enum verdict verdict_of(const struct expr *expr)
{
	enum verdict settling = expr->op == OP_OR ? VERDICT_TRUE : VERDICT_FALSE, left, right;

	if (expr->kind == EXPR_NUMBER)
		return expr->number ? VERDICT_TRUE : VERDICT_FALSE;
	if (expr->kind == EXPR_UNARY && expr->op == OP_NOT)
		return -verdict_of(operand(expr, 0));
	if (expr->kind != EXPR_BINARY || (expr->op != OP_AND && expr->op != OP_OR))
		return VERDICT_OPEN;
	right = verdict_of(operand(expr, 1));
	left = right == settling ? right : verdict_of(operand(expr, 0));
	return left == settling || left == right ? left : VERDICT_OPEN;
}

enum verdict condition_verdict(const struct expr *parsed, const struct expr *condition)
{
	enum verdict verdict = verdict_of(condition);

	return verdict && expr_any(parsed, is_static_test, NULL) ? verdict : VERDICT_OPEN;
}

static struct expr *binary_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *left, *right;

	if (parsed->op == OP_MATCH || parsed->op == OP_MISMATCH)
		return match_elaborate(scope, parsed);
	left = expr_elaborate(scope, operand(parsed, 0));
	if ((parsed->op == OP_OR || parsed->op == OP_AND) &&
	    condition_verdict(operand(parsed, 0), left) ==
		    (parsed->op == OP_OR ? VERDICT_TRUE : VERDICT_FALSE))
		right = expr_number(parsed->loc, parsed->op == OP_OR);
	else
		right = expr_elaborate(scope, operand(parsed, 1));
	return texts_fold(expr_op(EXPR_BINARY, parsed->op, parsed->loc, left, right),
			  scope->script->settings.limits.string_size);
}

static struct expr *ternary_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *condition = expr_elaborate(scope, operand(parsed, 0));
	enum verdict verdict = condition_verdict(operand(parsed, 0), condition);
	int yes = verdict == VERDICT_FALSE ? 2 : 1, no = verdict == VERDICT_TRUE ? 1 : 2;
	const struct c_type *first, *second;
	struct expr *expr = expr_elaborate(scope, operand(parsed, yes));

	if (verdict && condition->kind == EXPR_NUMBER)
		return expr;
	/* A settled condition still runs for its effects, with the one branch on both sides. */
	expr = expr_op(EXPR_TERNARY, OP_NONE, parsed->loc, condition, expr);
	expr_add(expr, expr_elaborate(scope, operand(parsed, no)));
	first = operand(expr, 1)->c_type;
	second = operand(expr, 2)->c_type;
	if (!first || !second || c_types_agree(first, second))
		expr->c_type = first ? first : second;
	return expr;
}

expr_list exprs_elaborate(struct scope *scope, expr_list parsed)
{
	expr_list list = { 0 };

	vec_each(each, parsed)
		vec_push(&list, expr_elaborate(scope, each));
	return list;
}

struct expr *expr_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct expr *print;

	switch (parsed->kind) {
	case EXPR_UNARY:
		if (parsed->op == OP_ADDRESS)
			return context_elaborate(scope, parsed);
		return expr_fold(expr_op(EXPR_UNARY, parsed->op, parsed->loc,
					 expr_elaborate(scope, operand(parsed, 0)), NULL));
	case EXPR_BINARY:
		return binary_elaborate(scope, parsed);
	case EXPR_TERNARY:
		return ternary_elaborate(scope, parsed);
	case EXPR_ASSIGN:
	case EXPR_STEP:
		return assign_elaborate(scope, parsed);
	case EXPR_WILDCARD:
		return expr_invalid(parsed->loc, "a slice goes with foreach, in or delete",
				    "a key cannot be * here");
	case EXPR_EMBEDDED:
		return embedded_elaborate(scope, parsed);
	case EXPR_NAME:
		return name_elaborate(scope, parsed);
	case EXPR_CONTEXT:
	case EXPR_MEMBER:
	case EXPR_PRETTY:
		return context_elaborate(scope, parsed);
	case EXPR_INDEX:
		return index_elaborate(scope, parsed);
	case EXPR_IN:
		return in_elaborate(scope, parsed);
	case EXPR_APPLY:
		print = print_elaborate(scope, parsed);
		return print ? print : call_elaborate(scope, parsed);
	case EXPR_AT:
		return operator_elaborate(scope, parsed);
	default:
		return arena_copy(parsed, sizeof(*parsed));
	}
}

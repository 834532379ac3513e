// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Type inference, in one walk: whatever must have the same type is joined into
 * a set. Callees go first, so that a mismatch shows at the call.
 */
#include "sema/types.h"

#include "target/c_type.h"

struct slot *slot_root(struct slot *slot)
{
	for (; slot->parent; slot = slot->parent)
		if (slot->parent->parent)
			slot->parent = slot->parent->parent;
	return slot;
}

struct slot *expr_slot(const struct expr *expr)
{
	switch (expr->kind) {
	case EXPR_VARIABLE:
		return &expr->variable->slot;
	case EXPR_CALL:
		return &expr->function->result.slot;
	case EXPR_TERNARY:
		return expr_slot(operand(expr, 1));
	case EXPR_ASSIGN:
		return expr->op == OP_NONE ? expr_slot(operand(expr, 0)) : NULL;
	default:
		return NULL;
	}
}

enum value_type expr_fixed_type(const struct expr *expr)
{
	switch (expr->kind) {
	case EXPR_STRING:
		return TYPE_STRING;
	case EXPR_BINARY:
	case EXPR_ASSIGN:
		return expr->op == OP_CONCAT ? TYPE_STRING : TYPE_LONG;
	case EXPR_PRINT:
		return expr->print->to_string ? TYPE_STRING : TYPE_LONG;
	case EXPR_TERNARY:
		return expr_fixed_type(operand(expr, 1));
	case EXPR_WILDCARD:
	case EXPR_INVALID:
	case EXPR_UNAVAILABLE:
		return TYPE_UNKNOWN;
	default:
		return TYPE_LONG;
	}
}

static const char *type_noun(enum value_type type)
{
	return type == TYPE_STRING ? "a string" : "a number";
}

static void slot_explain(const struct slot *slot, struct loc loc)
{
	if (slot->loc.source && !loc_same(slot->loc, loc) && loc_user(slot->loc).source)
		diag_note(slot->loc, "this made it %s", type_noun(slot->type));
}

/* Where two types meet. */
struct meeting {
	struct loc loc;
	const struct expr *value, *operation; /* either may be null */
};

static const struct c_type *pointee_of(const struct expr *expr)
{
	const struct c_type *type = expr ? expr->c_type : NULL;

	return type && (type->kind == C_POINTER || type->kind == C_ARRAY) ? c_type_target(type) :
									    NULL;
}

/* Most mismatches are a habit from another language. */
static const char *mismatch_hint(struct meeting at, enum value_type wanted)
{
	enum op op = at.operation ? at.operation->op : OP_NONE;
	const struct expr *left = at.operation ? operand(at.operation, 0) : NULL;
	const struct c_type *pointee =
		pointee_of(op_compares(op) && wanted == TYPE_LONG ? left : at.value);

	if (pointee && pointee->is_character)
		return "a char* is only an address; kernel_string() or user_string() reads the text";
	if (op == OP_CONCAT && at.value == left && pointee && pointee->kind == C_RECORD)
		return "'.' joins strings; a member is reached with '->'";
	if (op == OP_CONCAT && left->kind == EXPR_NUMBER &&
	    operand(at.operation, 1)->kind == EXPR_NUMBER)
		return "'.' joins strings; numbers are whole, so count in a smaller unit";
	if (op == OP_ADD && at.operation->kind != EXPR_STEP)
		return "'.' joins strings, and strtol() makes a number of one";
	return wanted == TYPE_STRING ? "sprint() makes a string of a number" :
				       "strtol() makes a number of a string";
}

/* A slot with a type is never joined, only copied from, so it may be a temporary. */
G_GNUC_PRINTF(4, 5)
static void slots_join(struct slot *wanted, struct slot *given, struct meeting at, const char *what,
		       ...)
{
	struct loc loc = at.loc;
	va_list args;

	wanted = slot_root(wanted);
	given = slot_root(given);
	if (!wanted->type && !given->type) {
		if (wanted != given)
			given->parent = wanted;
	} else if (!wanted->type || !given->type) {
		*(wanted->type ? given : wanted) =
			(struct slot){ NULL, wanted->type | given->type, loc };
	} else if (wanted->type != given->type) {
		va_start(args, what);
		diag_error(loc, "type mismatch: %s must be %s, but is %s",
			   arena_vprintf(what, args), type_noun(wanted->type),
			   type_noun(given->type));
		va_end(args);
		slot_explain(wanted, loc);
		slot_explain(given, loc);
		diag_hint("%s", mismatch_hint(at, wanted->type));
	}
}

static struct slot *infer(struct expr *expr);

#define infer_operand(slot, operation, expr, ...) \
	slots_join(slot, infer(expr), (struct meeting){ (expr)->loc, expr, operation }, __VA_ARGS__)
#define infer_into(slot, expr, ...) infer_operand(slot, NULL, expr, __VA_ARGS__)
#define infer_as(wanted, expr, ...) \
	infer_into(&(struct slot){ .type = (wanted) }, expr, __VA_ARGS__)

static const char *keys_text(int count)
{
	return count ? arena_printf("with %d key%s", count, count == 1 ? "" : "s") : "as a scalar";
}

static void keys_note(struct variable *variable, int count, struct loc loc)
{
	struct global *global = variable->global;
	const struct global_decl *decl = global->decl;

	if (count > SP_MAX_KEYS) {
		diag_error(loc, "an array takes at most %d keys", SP_MAX_KEYS);
		diag_hint("join some into one string with sprintf()");
	} else if (global->keys >= 0 && global->keys != count) {
		diag_error(loc, "'%s' is used %s here, but %s elsewhere", variable->name,
			   keys_text(count), keys_text(global->keys));
		diag_note(global->keys_loc, "it is used %s here", keys_text(global->keys));
		if (!count)
			diag_hint("name one element in brackets, or go over them all with foreach");
	} else if (count ? decl->initial != NULL : decl->size || decl->wraps) {
		diag_error(loc, "'%s' is used %s, but is declared as %s", variable->name,
			   keys_text(count), count ? "a scalar with a value" : "an array");
		diag_note(decl->head.loc, "it is declared here");
	} else if (global->keys < 0) {
		global->keys = count;
		global->keys_loc = loc;
	}
}

static void keys_infer(struct expr *expr)
{
	struct variable *variable = expr->variable;

	if (!variable->global)
		return;
	keys_note(variable, expr->operands.count, expr->loc);
	for (int i = 0; i < expr->operands.count && expr->operands.count == variable->global->keys;
	     i++)
		infer_into(&variable->global->key_slots[i], operand(expr, i), "key %d of '%s'",
			   i + 1, variable->name);
}

static struct slot *variable_infer(struct expr *expr)
{
	struct variable *variable = expr->variable;

	keys_infer(expr);
	if (!variable->global || !variable->global->is_aggregate)
		return &variable->slot;
	diag_error(expr->loc, "the aggregate '%s' is used as a plain value", variable->name);
	diag_hint(
		"add to it with <<<, and read it with @count, @sum, @min, @max, @avg or a histogram");
	return arena_new(struct slot, NULL);
}

static void assignment_infer(struct expr *expr)
{
	struct expr *target = operand(expr, 0);
	const char *op = op_spelling(expr->op);

	if (expr->op == OP_SAMPLE) {
		keys_infer(target);
		infer_as(TYPE_LONG, operand(expr, 1), "the value after '<<<'");
	} else if (expr->op == OP_NONE) {
		struct slot *slot = infer(target);

		infer_into(slot, operand(expr, 1), "the value for '%s'", target->variable->name);
	} else {
		vec_each(each, expr->operands)
			infer_operand(&(struct slot){ .type = expr_fixed_type(expr) }, expr, each,
				      "the operand of '%s%s'", op,
				      expr->kind == EXPR_STEP ? op : "=");
	}
}

/* A name that starts with "__" is the library's own, and the script may never have written it. */
static void call_infer(struct expr *expr)
{
	const char *name = expr->function->decl->head.name;

	for (int i = 0; i < expr->operands.count; i++) {
		struct slot *slot = &expr->function->parameters.at[i]->slot;

		if (g_str_has_prefix(name, "__"))
			infer_into(slot, operand(expr, i), "this value");
		else
			infer_into(slot, operand(expr, i), "argument %d of '%s'", i + 1, name);
	}
}

static void print_infer(struct expr *expr)
{
	const char *signature = expr->print->signature;

	for (int i = 0; i < expr->operands.count; i++) {
		if (signature)
			infer_as(signature[i] == 's' ? TYPE_STRING : TYPE_LONG, operand(expr, i),
				 "this value for the format");
		else
			infer(operand(expr, i));
	}
}

static void operands_infer(struct expr *expr)
{
	struct slot *first;

	switch (expr->kind) {
	case EXPR_TERNARY:
		infer_as(TYPE_LONG, operand(expr, 0), "the condition");
		first = infer(operand(expr, 1));
		infer_into(first, operand(expr, 2), "the value after ':'");
		break;
	case EXPR_ASSIGN:
	case EXPR_STEP:
		assignment_infer(expr);
		break;
	case EXPR_CONTAINS:
		keys_infer(expr);
		break;
	case EXPR_CALL:
		call_infer(expr);
		break;
	case EXPR_PRINT:
		print_infer(expr);
		break;
	case EXPR_EXTRACT:
	case EXPR_HISTOGRAM:
		keys_infer(operand(expr, 0));
		if (expr->operands.count > 1)
			infer_as(TYPE_LONG, operand(expr, 1), "a bucket's number");
		break;
	case EXPR_MATCH:
		infer_as(TYPE_STRING, operand(expr, 0), "the text to match");
		break;
	case EXPR_UNARY:
	case EXPR_BINARY:
		if (op_compares(expr->op)) {
			first = infer(operand(expr, 0));
			infer_operand(first, expr, operand(expr, 1), "the right side of '%s'",
				      op_spelling(expr->op));
			break;
		}
		vec_each(each, expr->operands)
			infer_operand(&(struct slot){ .type = expr_fixed_type(expr) }, expr, each,
				      "the operand of '%s'", op_spelling(expr->op));
		break;
	default:
		vec_each(each, expr->operands)
			infer_as(TYPE_LONG, each, "an address, or a value for the traced program,");
	}
}

static struct slot *infer(struct expr *expr)
{
	struct slot *slot;

	if (expr->kind == EXPR_VARIABLE)
		return variable_infer(expr);
	operands_infer(expr);
	slot = expr_slot(expr);
	return slot ? slot : arena_new(struct slot, .type = expr_fixed_type(expr));
}

static void foreach_infer(const struct foreach *foreach)
{
	struct expr *source = foreach->source;
	struct slot number = { .type = TYPE_LONG };
	bool is_array = source->kind == EXPR_VARIABLE;

	if (is_array)
		keys_infer(source);
	else
		infer(source);
	if (foreach->limit)
		infer_as(TYPE_LONG, foreach->limit, "the limit");
	if (is_array ? source->variable->global->keys != foreach->keys.count :
		       source->kind != EXPR_HISTOGRAM)
		return;
	for (int i = 0; i < foreach->keys.count; i++)
		infer_into(is_array ? &source->variable->global->key_slots[i] : &number,
			   foreach->keys.at[i], "the variable for key %d", i + 1);
	if (foreach->value && is_array && source->variable->global->is_aggregate) {
		diag_error(foreach->value->loc, "a variable cannot hold the aggregates of '%s'",
			   source->variable->name);
		diag_hint("use @count(%s[...]) and its like inside the loop",
			  source->variable->name);
	} else if (foreach->value) {
		infer_into(is_array ? &source->variable->slot : &number, foreach->value,
			   "the variable for the value");
	}
}

static void stmt_infer(struct stmt *stmt, struct function *function)
{
	struct expr *expr = stmt ? stmt->expr : NULL;

	if (!stmt)
		return;
	if (stmt->foreach)
		foreach_infer(stmt->foreach);
	if (expr && function && stmt->kind == STMT_RETURN)
		infer_into(&function->result.slot, expr, "the result of '%s'",
			   function->result.name);
	else if (expr && stmt->kind == STMT_TRY)
		infer_as(TYPE_STRING, expr, "the variable of a catch");
	else if (expr && (stmt->kind == STMT_IF || stmt->kind == STMT_LOOP))
		infer_as(TYPE_LONG, expr, "the condition");
	else if (expr && stmt->kind == STMT_EXPR)
		infer(expr);
	else if (expr && expr->kind == EXPR_VARIABLE && expr->operands.count)
		keys_infer(expr);
	vec_each(inner, stmt->block)
		stmt_infer(inner, function);
	stmt_infer(stmt->body, function);
	stmt_infer(stmt->otherwise, function);
	if (stmt->step)
		infer(stmt->step);
}

static void declared(struct variable *variable, struct parameter declaration)
{
	variable->slot = (struct slot){ NULL, declaration.type, declaration.loc };
}

static void function_infer(struct function *function)
{
	struct function *next = function->fallback;
	struct loc loc = function->decl->head.loc;

	diag_set_origin(function->body.origin);
	stmt_infer(function->body.stmt, function);
	if (!next)
		return;
	slots_join(&next->result.slot, &function->result.slot, (struct meeting){ loc },
		   "the result, as in the overload that 'next' passes to,");
	for (int i = 0; i < function->parameters.count; i++)
		slots_join(&next->parameters.at[i]->slot, &function->parameters.at[i]->slot,
			   (struct meeting){ loc },
			   "parameter %d, as in the overload that 'next' passes to,", i + 1);
}

static void global_declare(struct variable *variable)
{
	const struct global_decl *decl = variable->global->decl;

	declared(variable, decl->head);
	if (decl->initial)
		infer_into(&variable->slot, decl->initial, "the value for '%s'", variable->name);
	if (!variable->global->is_aggregate || !variable->slot.type)
		return;
	diag_error(decl->head.loc, "the aggregate '%s' cannot have a type or an initial value",
		   variable->name);
	diag_hint("declare it as plain 'global %s'", variable->name);
}

void handler_infer(struct handler *handler)
{
	stmt_infer(handler->body.stmt, NULL);
	body_settle(&handler->body);
}

void types_infer(struct script *script)
{
	struct loc origin = diag_origin();

	vec_each(variable, script->globals)
		global_declare(variable);
	vec_each(function, script->functions) {
		declared(&function->result, function->decl->head);
		for (int i = 0; i < function->parameters.count; i++)
			declared(function->parameters.at[i], function->decl->parameters.at[i]);
	}
	vec_each(function, script->functions)
		function_infer(function);
	vec_each(handler, script->handlers) {
		diag_set_origin(handler->loc);
		stmt_infer(handler->body.stmt, NULL);
	}
	diag_set_origin(origin);
}

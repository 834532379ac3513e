// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/scope.h"

static struct stmt *if_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct expr *condition = expr_elaborate(scope, parsed->expr);
	enum verdict verdict = condition_verdict(parsed->expr, condition);
	const struct stmt *taken = verdict == VERDICT_TRUE ? parsed->body : parsed->otherwise;
	struct stmt *body;

	if (verdict) {
		body = stmt_block(parsed->loc);
		stmt_add(body, condition->kind == EXPR_NUMBER ? NULL : stmt_of(condition));
		stmt_add(body, taken ? stmt_elaborate(scope, taken) : NULL);
		return body;
	}
	body = stmt_elaborate(scope, parsed->body);
	return stmt_new(STMT_IF, parsed->loc, condition, body,
			parsed->otherwise ? stmt_elaborate(scope, parsed->otherwise) : NULL);
}

static struct stmt *loop_body_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct stmt *body;

	scope->loops++;
	body = stmt_elaborate(scope, parsed->body);
	scope->loops--;
	return body;
}

static struct stmt *loop_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct expr *condition = parsed->expr ? expr_elaborate(scope, parsed->expr) : NULL;
	struct stmt *loop;

	if (condition && condition_verdict(parsed->expr, condition) == VERDICT_FALSE)
		return stmt_of(condition);
	loop = stmt_new(STMT_LOOP, parsed->loc, condition, loop_body_elaborate(scope, parsed),
			NULL);
	loop->step = parsed->step ? expr_elaborate(scope, parsed->step) : NULL;
	return loop;
}

static struct expr *foreach_source(struct scope *scope, const struct foreach *parsed)
{
	const struct expr *source = parsed->source;
	struct expr *array;

	if (expr_is_histogram(source)) {
		if (parsed->keys.count > 1 || parsed->order.direction)
			return expr_invalid(
				source->loc, "write foreach (bucket in @hist_...)",
				"a loop over a histogram has one key and cannot be sorted");
		return histogram_elaborate(scope, source);
	}
	if (!expr_names_global(scope, source))
		return expr_invalid(source->loc, "declare an array with 'global'",
				    "foreach needs a global array or a histogram");
	array = target_elaborate(scope, source, true);
	if (array->kind != EXPR_VARIABLE)
		return array;
	if (array->operands.count && array->operands.count != parsed->keys.count)
		return expr_invalid(source->loc, "write * for a key that may be anything",
				    "the slice has %d keys, but the loop has %d",
				    array->operands.count, parsed->keys.count);
	while (array->operands.count < parsed->keys.count)
		expr_add(array, expr_new(EXPR_WILDCARD, source->loc));
	return array;
}

static struct expr *assigned(struct scope *scope, const struct expr *parsed)
{
	struct expr *target = parsed ? target_elaborate(scope, parsed, false) : NULL;

	if (target && target->kind == EXPR_VARIABLE)
		target->variable->assigned = true;
	return target;
}

static struct stmt *foreach_elaborate(struct scope *scope, const struct stmt *parsed)
{
	const struct foreach *written = parsed->foreach;
	struct foreach *foreach =
		arena_new(struct foreach, .order = written->order, .sort_by = written->sort_by);
	struct stmt *stmt;

	foreach->source = foreach_source(scope, written);
	if (written->sort_by && !extractor_named(written->sort_by->text, &foreach->order.extractor))
		foreach->source =
			expr_invalid(written->sort_by->loc,
				     "sort by @count, @sum, @min, @max, @avg or @variance",
				     "a foreach cannot be sorted by %s", written->sort_by->text);
	if (written->sort_by && foreach->source->kind == EXPR_VARIABLE) {
		foreach->source->variable->global->is_aggregate = true;
		foreach->source->variable->global->shape.variance |=
			foreach->order.extractor == SP_VARIANCE;
	}
	foreach->limit = written->limit ? expr_elaborate(scope, written->limit) : NULL;
	foreach->value = assigned(scope, written->value);
	vec_each(key, written->keys)
		vec_push(&foreach->keys, assigned(scope, key));
	stmt = stmt_new(STMT_FOREACH, parsed->loc, NULL, loop_body_elaborate(scope, parsed), NULL);
	stmt->foreach = foreach;
	return stmt;
}

static struct stmt *return_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct function *function = scope->function;
	struct expr *value;

	if (!function)
		return stmt_of(expr_invalid(parsed->loc, "leave a handler with 'next'",
					    "'return' is outside a function"));
	value = parsed->expr ? expr_elaborate(scope, parsed->expr) : NULL;
	if (value) {
		function->returns_value = true;
		variable_note_c_type(&function->result, value);
	}
	return stmt_new(STMT_RETURN, parsed->loc, value, NULL, NULL);
}

static struct stmt *try_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct stmt *body = stmt_elaborate(scope, parsed->body);
	struct expr *message = assigned(scope, parsed->expr);

	return stmt_new(STMT_TRY, parsed->loc, message, body,
			stmt_elaborate(scope, parsed->otherwise));
}

struct stmt *stmt_elaborate(struct scope *scope, const struct stmt *parsed)
{
	struct stmt *stmt;

	switch (parsed->kind) {
	case STMT_BLOCK:
		stmt = stmt_block(parsed->loc);
		vec_each(inner, parsed->block)
			stmt_add(stmt, stmt_elaborate(scope, inner));
		return stmt;
	case STMT_EXPR:
		return stmt_of(expr_elaborate(scope, parsed->expr));
	case STMT_IF:
		return if_elaborate(scope, parsed);
	case STMT_LOOP:
		return loop_elaborate(scope, parsed);
	case STMT_FOREACH:
		return foreach_elaborate(scope, parsed);
	case STMT_TRY:
		return try_elaborate(scope, parsed);
	case STMT_DELETE:
		return stmt_new(STMT_DELETE, parsed->loc,
				target_elaborate(scope, parsed->expr, true), NULL, NULL);
	case STMT_RETURN:
		return return_elaborate(scope, parsed);
	case STMT_BREAK:
	case STMT_CONTINUE:
		if (!scope->loops)
			return stmt_of(expr_invalid(
				parsed->loc,
				"leave a handler with 'next', or a function with 'return'",
				"'%s' is outside a loop",
				parsed->kind == STMT_BREAK ? "break" : "continue"));
		break;
	case STMT_NEXT:
		break;
	}
	return stmt_new(parsed->kind, parsed->loc, NULL, NULL, NULL);
}

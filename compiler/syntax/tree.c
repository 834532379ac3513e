// SPDX-License-Identifier: GPL-2.0-or-later
#include "syntax/tree.h"

#include <string.h>

struct expr *expr_new(enum expr_kind kind, struct loc loc)
{
	return arena_new(struct expr, .kind = kind, .loc = loc, .depth = 1);
}

void expr_add(struct expr *expr, struct expr *added)
{
	vec_push(&expr->operands, added);
	expr->depth = MAX(expr->depth, added->depth + 1);
}

struct expr *expr_with(struct expr *expr, expr_list operands)
{
	vec_each(each, operands)
		expr_add(expr, each);
	return expr;
}

struct expr *expr_number(struct loc loc, gint64 number)
{
	struct expr *expr = expr_new(EXPR_NUMBER, loc);

	expr->number = number;
	return expr;
}

struct expr *expr_text(enum expr_kind kind, struct loc loc, const char *text)
{
	struct expr *expr = expr_new(kind, loc);

	expr->text = text;
	return expr;
}

struct expr *expr_apply(const char *name, struct loc loc, struct expr *first, struct expr *second)
{
	struct expr *call = expr_text(EXPR_APPLY, loc, name);

	expr_add(call, first);
	if (second)
		expr_add(call, second);
	return call;
}

struct expr *expr_op(enum expr_kind kind, enum op op, struct loc loc, struct expr *first,
		     struct expr *second)
{
	struct expr *expr = expr_new(kind, loc);

	expr->op = op;
	expr_add(expr, first);
	if (second)
		expr_add(expr, second);
	return expr;
}

struct expr *expr_both(struct expr *first, struct expr *second)
{
	if (!first || !second)
		return first ? first : second;
	return expr_op(EXPR_BINARY, OP_AND, second->loc, first, second);
}

struct expr *expr_problem(enum expr_kind kind, struct problem *problem, const char *hint)
{
	struct expr *expr = expr_new(kind, problem->loc);

	problem->hint = hint;
	expr->problem = problem;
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
	if (expr_is_problem(expr))
		return expr;
	vec_each(each, expr->operands) {
		struct expr *problem = expr_find_problem(each);

		if (problem)
			return problem;
	}
	return NULL;
}

struct stmt *stmt_new(enum stmt_kind kind, struct loc loc, struct expr *expr, struct stmt *body,
		      struct stmt *otherwise)
{
	return arena_new(struct stmt, .kind = kind, .loc = loc, .expr = expr, .body = body,
			 .otherwise = otherwise,
			 .depth =
				 1 + MAX(body ? body->depth : 0, otherwise ? otherwise->depth : 0));
}

struct stmt *stmt_block(struct loc loc)
{
	return stmt_new(STMT_BLOCK, loc, NULL, NULL, NULL);
}

struct stmt *stmt_of(struct expr *expr)
{
	return stmt_new(STMT_EXPR, expr->loc, expr, NULL, NULL);
}

struct stmt *stmt_next_unless(struct expr *condition, struct loc loc)
{
	return stmt_new(STMT_IF, loc, expr_op(EXPR_UNARY, OP_NOT, loc, condition, NULL),
			stmt_new(STMT_NEXT, loc, NULL, NULL, NULL), NULL);
}

bool stmt_is_empty(const struct stmt *stmt)
{
	return !stmt || (stmt->kind == STMT_BLOCK && !stmt->block.count);
}

void stmt_add(struct stmt *block, struct stmt *inner)
{
	if (!inner)
		return;
	vec_push(&block->block, inner);
	block->depth = MAX(block->depth, inner->depth + 1);
}

static void embedded_take_pragma(struct embedded *embedded, const char *word)
{
	/* In the order of enum pragma */
	static const char *const words[] = {
		"pure",		"guru",	      "string",	   "freestanding", "task",
		"cpu",		"groups",     "tokens",	   "lasting",	   "stacks",
		"user-names",	"registers",  "layouts",   "user-files",   "user-frames",
		"user-symbols", "user-lines", "demangled", "user-address", "own-symbol",
		"kernel-lines", "arguments",  "thread"
	};

	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (!strcmp(word, words[i]))
			embedded->pragmas |= 1U << i;
	if (g_str_has_prefix(word, "pragma:read:"))
		vec_push(&embedded->reads, word + strlen("pragma:read:"));
	if (g_str_has_prefix(word, "pragma:write:"))
		vec_push(&embedded->writes, word + strlen("pragma:write:"));
}

struct embedded *embedded_new(struct loc loc, const char *code)
{
	struct embedded *embedded = arena_new(struct embedded, .loc = loc, .code = code);

	for (const char *at = code, *end; (at = strstr(at, "/*")) && (end = strstr(at + 2, "*/"));
	     at = end + 2)
		embedded_take_pragma(embedded, g_strstrip(arena_strndup(at + 2, end - at - 2)));
	return embedded;
}

void stmt_walk(struct stmt *stmt, void (*visit)(struct expr *expr, void *data), void *data)
{
	if (!stmt)
		return;
	if (stmt->foreach) {
		visit(stmt->foreach->source, data);
		if (stmt->foreach->limit)
			visit(stmt->foreach->limit, data);
		if (stmt->foreach->value)
			visit(stmt->foreach->value, data);
		vec_each(key, stmt->foreach->keys)
			visit(key, data);
	}
	if (stmt->expr)
		visit(stmt->expr, data);
	vec_each(inner, stmt->block)
		stmt_walk(inner, visit, data);
	stmt_walk(stmt->body, visit, data);
	stmt_walk(stmt->otherwise, visit, data);
	if (stmt->step)
		visit(stmt->step, data);
}

bool expr_any(const struct expr *expr, bool (*test)(const struct expr *expr, const void *data),
	      const void *data)
{
	if (test(expr, data))
		return true;
	vec_each(each, expr->operands)
		if (expr_any(each, test, data))
			return true;
	return false;
}

struct search {
	bool (*test)(const struct expr *expr, const void *data);
	const void *data;
	bool found;
};

static void search_visit(struct expr *expr, void *data)
{
	struct search *search = data;

	search->found = search->found || expr_any(expr, search->test, search->data);
}

bool stmt_any(struct stmt *stmt, bool (*test)(const struct expr *expr, const void *data),
	      const void *data)
{
	struct search search = { test, data, false };

	stmt_walk(stmt, search_visit, &search);
	return search.found;
}

const char *op_spelling(enum op op)
{
	static const char *const spellings[] = {
		[OP_NONE] = "",		[OP_ADD] = "+",
		[OP_SUBTRACT] = "-",	[OP_MULTIPLY] = "*",
		[OP_DIVIDE] = "/",	[OP_MODULO] = "%",
		[OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>",
		[OP_BIT_AND] = "&",	[OP_BIT_OR] = "|",
		[OP_BIT_XOR] = "^",	[OP_CONCAT] = ".",
		[OP_AND] = "&&",	[OP_OR] = "||",
		[OP_EQUAL] = "==",	[OP_UNEQUAL] = "!=",
		[OP_LESS] = "<",	[OP_LESS_EQUAL] = "<=",
		[OP_GREATER] = ">",	[OP_GREATER_EQUAL] = ">=",
		[OP_MATCH] = "=~",	[OP_MISMATCH] = "!~",
		[OP_SAMPLE] = "<<<",	[OP_PLUS] = "+",
		[OP_NEGATE] = "-",	[OP_NOT] = "!",
		[OP_COMPLEMENT] = "~",	[OP_ADDRESS] = "&",
	};

	return spellings[op];
}

bool op_compares(enum op op)
{
	return op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
}

const char *type_name(enum value_type type)
{
	static const char *const names[] = { "unknown", "long", "string", "stats" };

	return names[type];
}

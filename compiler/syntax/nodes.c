// SPDX-License-Identifier: GPL-2.0-or-later
/* The nodes that take the grammar more than a line to build. */
#include <string.h>

#include "syntax/parser.h"
#include "syntax/printer.h"

enum { BRACE_POINTS_MAX = 100000 };

static void refuse_depth(struct loc loc)
{
	if (diag_error_count())
		return;
	diag_error(loc, "the script nests deeper than the limit of %d", TREE_DEPTH_MAX);
	diag_hint("split it into several statements or functions");
}

struct expr *parse_checked(struct expr *expr)
{
	if (expr->depth <= TREE_DEPTH_MAX)
		return expr;
	refuse_depth(expr->loc);
	return expr_number(expr->loc, 0);
}

struct stmt *parse_checked_stmt(struct stmt *stmt)
{
	if (stmt->depth <= TREE_DEPTH_MAX)
		return stmt;
	refuse_depth(stmt->loc.source ? stmt->loc : stmt->block.at[0]->loc);
	return stmt_block(stmt->loc);
}

struct expr *parse_index(struct expr *base, struct loc loc, expr_list keys)
{
	return parse_checked(expr_with(expr_op(EXPR_INDEX, OP_NONE, loc, base, NULL), keys));
}

struct expr *parse_in(struct loc loc, expr_list keys, struct token array)
{
	struct expr *name = expr_text(EXPR_NAME, array.loc, array.text);

	return parse_checked(expr_with(expr_op(EXPR_IN, OP_NONE, loc, name, NULL), keys));
}

struct expr *parse_step(struct token step, struct expr *target, bool prefix)
{
	struct expr *expr = expr_op(EXPR_STEP, step.number, step.loc, target, NULL);

	expr->prefix = prefix;
	return parse_checked(expr);
}

struct expr *parse_suffixed(enum expr_kind kind, struct token token, struct expr *base)
{
	size_t length = strlen(token.text);
	struct expr *expr;

	while (kind != EXPR_PRETTY && length > 1 && token.text[length - 1] == '$' &&
	       strlen(token.text + length) < 2)
		length--;
	expr = expr_text(kind, token.loc, arena_strndup(token.text, length));
	if (base)
		expr_add(expr, base);
	token.text += length;
	return *token.text ? parse_suffixed(EXPR_PRETTY, token, expr) : parse_checked(expr);
}

struct expr *parse_embedded(struct token token)
{
	struct expr *expr = expr_new(EXPR_EMBEDDED, token.loc);

	expr->loc.length = 2;
	expr->embedded = embedded_new(expr->loc, token.text);
	return expr;
}

struct stmt *parse_for(struct loc loc, struct expr *first, struct expr *condition,
		       struct expr *step, struct stmt *body)
{
	struct stmt *loop = stmt_new(STMT_LOOP, loc, condition, body, NULL);
	struct stmt *block = stmt_block(loc);

	loop->step = step;
	if (!first)
		return parse_checked_stmt(loop);
	stmt_add(block, stmt_of(first));
	stmt_add(block, loop);
	return parse_checked_stmt(block);
}

static void foreach_sort(struct foreach *foreach, struct sorted sorted, int by)
{
	if (!sorted.direction)
		return;
	if (foreach->order.direction) {
		diag_error(sorted.mark, "a foreach can be sorted in only one way");
		diag_hint("keep one + or -");
	}
	foreach->order = (struct sp_order){ sorted.direction, by, SP_COUNT };
}

struct stmt *parse_foreach(struct loc loc, struct sorted value, sorted_list keys,
			   struct sorted source, struct expr *sort_by, struct expr *limit,
			   struct stmt *body)
{
	struct stmt *stmt = stmt_new(STMT_FOREACH, loc, NULL, body, NULL);

	stmt->foreach = arena_new(struct foreach, .value = value.expr, .source = source.expr,
				  .limit = limit, .sort_by = sort_by);
	foreach_sort(stmt->foreach, value, SP_BY_VALUE);
	vec_each(key, keys) {
		foreach_sort(stmt->foreach, key, stmt->foreach->keys.count);
		vec_push(&stmt->foreach->keys, key.expr);
	}
	foreach_sort(stmt->foreach, source, SP_BY_VALUE);
	if (sort_by && !source.direction) {
		diag_error(sort_by->loc, "%s needs a direction to sort in", sort_by->text);
		diag_hint("write %s+ or %s-", sort_by->text, sort_by->text);
	}
	return parse_checked_stmt(stmt);
}

enum value_type parse_type(struct token name)
{
	if (!strcmp(name.text, "long"))
		return TYPE_LONG;
	if (!strcmp(name.text, "string"))
		return TYPE_STRING;
	diag_error(name.loc, "unknown type '%s'", name.text);
	diag_hint("the types are long and string");
	return TYPE_UNKNOWN;
}

static const char *piece_text(const struct token *piece)
{
	return piece->text ? piece->text : token_spelling(piece);
}

/* A pattern such as sys*read is several tokens. Only a star can stand between two words. */
struct token parse_glue(struct token left, struct token right)
{
	const char *before = piece_text(&left), *after = piece_text(&right);

	if (!g_str_has_suffix(before, "*") && *after != '*') {
		if (!diag_error_count() || !strchr(before, ' ')) {
			diag_error(right.loc, "expected '.', ',' or '{' before '%s'", after);
			diag_hint(
				"join the parts of a probe point with dots, and put the handler in braces");
		}
		left.text = " ";
		return left;
	}
	left.text = arena_printf("%s%s", before, after);
	if (right.loc.source == left.loc.source && right.loc.offset > left.loc.offset)
		left.loc.length = right.loc.offset + right.loc.length - left.loc.offset;
	return left;
}

point_list parse_component(struct token name, struct expr *argument)
{
	struct point point = { .loc = name.loc };
	point_list points = { 0 };

	vec_push(&point.components, ((struct component){ name.loc, piece_text(&name), argument }));
	vec_push(&points, point);
	return points;
}

point_list points_product(point_list heads, point_list tails)
{
	point_list points = { 0 };

	if ((gint64)heads.count * tails.count > BRACE_POINTS_MAX ||
	    heads.at[0].components.count >= POINT_COMPONENTS_MAX) {
		diag_error(
			heads.at[0].loc,
			"the probe point has more than %d parts, or its braces make more than %d points",
			POINT_COMPONENTS_MAX, BRACE_POINTS_MAX);
		return (point_list){ heads.at, 1 };
	}
	vec_each(head, heads) {
		if (head.optional || head.condition) {
			diag_error(head.loc,
				   "?, ! and if (...) can come only at the end of a probe point");
			diag_hint("move it after the last part");
		}
		vec_each(tail, tails) {
			struct point point = tail;

			point.loc = head.loc;
			point.components = (component_list){ 0 };
			vec_each(component, head.components)
				vec_push(&point.components, component);
			vec_each(component, tail.components)
				vec_push(&point.components, component);
			vec_push(&points, point);
		}
	}
	return points;
}

point_list points_join(point_list first, point_list second)
{
	vec_each(point, second)
		vec_push(&first, point);
	return first;
}

point_list points_mark(point_list points, int mark, struct expr *condition)
{
	for (int i = 0; i < points.count; i++) {
		struct point *point = &points.at[i];

		point->optional |= mark != 0;
		point->sufficient |= mark == '!';
		point->condition = expr_both(point->condition, condition);
	}
	return points;
}

static bool names_marker(struct point name)
{
	return name.components.count > 1 && !strcmp(name.components.at[0].name, "kernel") &&
	       !strcmp(name.components.at[1].name, "mark");
}

static bool binding_finish(struct probe_decl *decl)
{
	const char *name = point_text(&decl->names.at[0]);
	int kept = 0;

	decl->is_binding = true;
	if (decl->names.count > 1 || !decl->body ||
	    !g_regex_match_simple("^kernel\\.mark\\(\"\\w+\"\\)\\.format\\(\".*\"\\)$", name, 0,
				  0)) {
		diag_error(decl->names.at[0].loc,
			   "a marker's binding needs one name and its format");
		diag_hint(
			"write probe kernel.mark(\"NAME\").format(\"FORMAT\") = POINT { $arg1 = VALUE }");
		return false;
	}
	vec_each(stmt, decl->body->block) {
		const struct expr *expr = stmt->kind == STMT_EXPR ? stmt->expr : NULL;

		if (expr && expr->kind == EXPR_ASSIGN && expr->op == OP_NONE &&
		    operand(expr, 0)->kind == EXPR_CONTEXT &&
		    g_str_has_prefix(operand(expr, 0)->text, "$arg"))
			vec_push(&decl->formulas, stmt->expr);
		else
			decl->body->block.at[kept++] = stmt;
	}
	decl->body->block.count = kept;
	return true;
}

static void alias_names_check(point_list names)
{
	vec_each(name, names) {
		vec_each(component, name.components) {
			if (!component.argument && !strchr(component.name, '*'))
				continue;
			diag_error(component.loc, "an alias's name cannot have a %s",
				   component.argument ? "parameter" : "wildcard");
			diag_hint("name it with words and dots, as in 'probe my.event = ...'");
		}
		if (name.optional || name.condition)
			diag_error(name.loc, "an alias's name cannot have ?, ! or if (...)");
	}
}

void parse_alias(struct parser *parser, struct probe_decl decl, struct expr *priority)
{
	decl.unit = parser->unit;
	if (priority && (priority->kind != EXPR_NUMBER || priority->number < 1))
		diag_error(priority->loc, "an alias's priority must be a number from 1 up");
	else if (priority)
		decl.priority = priority->number;
	if (!names_marker(decl.names.at[0]))
		alias_names_check(decl.names);
	else if (!binding_finish(&decl))
		return;
	vec_push(&parser->unit->aliases, arena_copy(&decl, sizeof(decl)));
}

void parse_probe(struct parser *parser, struct probe_decl decl)
{
	decl.unit = parser->unit;
	vec_push(&parser->unit->probes, arena_copy(&decl, sizeof(decl)));
}

void parse_global(struct parser *parser, struct global_decl decl, struct expr *size)
{
	decl.unit = parser->unit;
	decl.is_private = parser->private_globals;
	if (size && (size->kind != EXPR_NUMBER || size->number < 1 || size->number > G_MAXINT32))
		diag_error(size->loc, "an array's size must be a number from 1 to %d", G_MAXINT32);
	else if (size)
		decl.size = size->number;
	if (decl.initial && (size || decl.wraps)) {
		diag_error(decl.initial->loc, "an array cannot have an initial value");
		diag_hint("fill it in a begin probe");
	}
	vec_push(&parser->unit->globals, arena_copy(&decl, sizeof(decl)));
}

void parse_function(struct parser *parser, struct function_decl decl, struct expr *priority)
{
	decl.unit = parser->unit;
	decl.priority = parser->unit->source->library;
	if (priority && (priority->kind != EXPR_NUMBER || priority->number < 1))
		diag_error(priority->loc, "a function's priority must be a number from 1 up");
	else if (priority)
		decl.priority = priority->number;
	vec_push(&parser->unit->functions, arena_copy(&decl, sizeof(decl)));
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Statements. Loops and errors leave by goto, since C's break would stop at the wrong brace. */
#include <string.h>

#include "emit/emitter.h"

static void spend_emit(struct emitter *e, struct loc loc)
{
	emit_line(e, "sp_spend(c, 1);");
	emit_check(e, loc);
}

static void branch_emit(struct emitter *e, const struct stmt *stmt)
{
	bool may_lack_locks = e->frame.may_lack_locks;

	stmt_emit(e, stmt);
	e->frame.may_lack_locks = may_lack_locks;
}

static void if_emit(struct emitter *e, const struct stmt *stmt)
{
	gint64 used = e->frame.used;

	emit_open(e, "if (%s) {", expr_emit(e, stmt->expr).text);
	e->frame.used = used;
	branch_emit(e, stmt->body);
	if (stmt->otherwise) {
		emit_close(e, "} else {");
		e->indent++;
		branch_emit(e, stmt->otherwise);
	}
	emit_close(e, "}");
}

/* Writes the rest of a loop that has been opened, and what follows it. */
static void loop_finish(struct emitter *e, const struct stmt *stmt)
{
	const char *outer_break = e->frame.on_break, *outer_continue = e->frame.on_continue;
	const char *on_break = fresh_name(e, "break"), *on_continue = fresh_name(e, "continue");

	e->frame.on_break = on_break;
	e->frame.on_continue = on_continue;
	spend_emit(e, stmt->loc);
	stmt_emit(e, stmt->body);
	if (stmt->effects & EFFECT_JUMPS)
		emit_label(e, on_continue);
	if (stmt->step)
		expr_emit_unused(e, stmt->step);
	emit_close(e, "}");
	if (stmt->effects & EFFECT_JUMPS)
		emit_label(e, on_break);
	e->frame.on_break = outer_break;
	e->frame.on_continue = outer_continue;
}

static void loop_emit(struct emitter *e, const struct stmt *stmt)
{
	emit_open(e, "for (;;) {");
	if (stmt->expr)
		emit_line(e, "if (!%s) break;", expr_emit(e, stmt->expr).text);
	loop_finish(e, stmt);
}

static const char *limit_emit(struct emitter *e, const struct foreach *foreach)
{
	return foreach->limit ? value_keep(e, expr_emit(e, foreach->limit), TYPE_LONG).text :
				"SP_LONG_MAX";
}

static void buckets_emit(struct emitter *e, const struct stmt *stmt)
{
	const struct foreach *foreach = stmt->foreach;
	const struct expr *aggregate = operand(foreach->source, 0);
	const struct value *keys =
		exprs_emit(e, aggregate->operands, foreach->limit ? foreach->limit->effects : 0);
	const char *limit = limit_emit(e, foreach), *global = global_name("g", aggregate->variable);
	const char *stat = fresh_name(e, "stat"), *bucket = fresh_name(e, "bucket");

	emit_line(e, "const struct sp_stat *%s = %s;", stat, aggregate_text(e, aggregate, keys));
	emit_line(e, "sp_stat_bucket(c, %s, &%s.shape, 0);", stat, global);
	emit_check(e, foreach->source->loc);
	emit_open(e, "for (sp_long %s = 0; %s < %s.shape.histogram.buckets && %s < %s; %s++) {",
		  bucket, bucket, global, bucket, limit, bucket);
	scalar_set(e, foreach->keys.at[0]->variable, bucket);
	if (foreach->value)
		scalar_set(e, foreach->value->variable,
			   arena_printf("%s->words[%s]", stat, bucket));
	loop_finish(e, stmt);
}

static const char *mark_emit(struct emitter *e, guint effects)
{
	const char *mark = effects & EFFECT_BORROWS ? fresh_name(e, "mark") : NULL;

	if (mark)
		emit_line(e, "struct sp_chunk *%s = c->scratch;", mark);
	return mark;
}

static void foreach_emit(struct emitter *e, const struct stmt *stmt)
{
	const struct foreach *foreach = stmt->foreach;
	const struct expr *source = foreach->source;
	const struct value *keys =
		exprs_emit(e, source->operands, foreach->limit ? foreach->limit->effects : 0);
	const char *limit = limit_emit(e, foreach), *global = global_name("g", source->variable);
	const char *cursor = fresh_name(e, "cursor"), *mark = mark_emit(e, stmt->effects);

	emit_line(e, "struct sp_cursor %s;", cursor);
	emit_line(e, "sp_cursor_open(c, &%s, %s, %s, (struct sp_order){ %d, %d, %d }, %s);", cursor,
		  array_text(e, source, keys), slice_text(source, keys), foreach->order.direction,
		  foreach->order.by, foreach->order.extractor, limit);
	emit_check(e, stmt->loc);
	emit_open(e, "while (sp_cursor_next(&%s, &%s)) {", cursor, global);
	for (int i = 0; i < foreach->keys.count; i++)
		scalar_set(e, foreach->keys.at[i]->variable,
			   arena_printf("%s.keys[%d].%s", cursor, i,
					type_word(foreach->keys.at[i]->type)));
	if (foreach->value)
		scalar_set(e, foreach->value->variable,
			   arena_printf("sp_cell_%s(%s.cell)", type_word(foreach->value->type),
					cursor));
	loop_finish(e, stmt);
	if (mark)
		emit_line(e, "sp_scratch_release(c, %s);", mark);
}

static void try_emit(struct emitter *e, const struct stmt *stmt)
{
	const char *outer = e->frame.on_error, *caught = fresh_name(e, "catch"),
		   *done = fresh_name(e, "done");
	const char *mark = mark_emit(e, stmt->body->effects), *message;

	e->frame.on_error = caught;
	stmt_emit(e, stmt->body);
	e->frame.on_error = outer;
	emit_line(e, "goto %s;", done);
	emit_label(e, caught);
	if (mark)
		emit_line(e, "sp_scratch_release(c, %s);", mark);
	message = stmt->expr ? frame_string(e) : "SP_NULL";
	emit_line(e, "sp_catch(c, %s);", message);
	emit_line(e, "if (c->failed) goto %s;", outer);
	if (stmt->expr)
		scalar_set(e, stmt->expr->variable, message);
	stmt_emit(e, stmt->otherwise);
	emit_label(e, done);
}

static void return_emit(struct emitter *e, const struct stmt *stmt)
{
	const char *value = stmt->expr ? expr_emit(e, stmt->expr).text : NULL;

	if (value && stmt->expr->type == TYPE_STRING)
		emit_line(e, "sp_str_set(to, %s);", value);
	else if (value)
		emit_line(e, "result = %s;", value);
	emit_line(e, "goto out;");
}

static void stmt_emit_itself(struct emitter *e, const struct stmt *stmt)
{
	switch (stmt->kind) {
	case STMT_EXPR:
		expr_emit_unused(e, stmt->expr);
		break;
	case STMT_IF:
		if_emit(e, stmt);
		break;
	case STMT_LOOP:
		loop_emit(e, stmt);
		break;
	case STMT_FOREACH:
		(stmt->foreach->source->kind == EXPR_HISTOGRAM ? buckets_emit : foreach_emit)(e,
											      stmt);
		break;
	case STMT_TRY:
		try_emit(e, stmt);
		break;
	case STMT_DELETE:
		delete_emit(e, stmt->expr);
		break;
	case STMT_RETURN:
		return_emit(e, stmt);
		break;
	case STMT_NEXT:
		emit_line(e, "goto %s;", e->frame.function ? "sp_next" : "out");
		break;
	case STMT_BREAK:
	case STMT_CONTINUE:
		emit_line(e, "goto %s;",
			  stmt->kind == STMT_BREAK ? e->frame.on_break : e->frame.on_continue);
		break;
	case STMT_BLOCK:
		break;
	}
}

/*
 * Locks are taken as late as they can be, so that an event that a filter turns
 * away pays nothing. Printing needs them too, since they order its timestamp.
 */
static void locks_emit_before(struct emitter *e, const struct stmt *stmt)
{
	guint effects = stmt->kind == STMT_IF ? stmt->expr->effects : stmt->effects;

	if (e->frame.may_lack_locks && effects & (EFFECT_SHARES | EFFECT_ACTS))
		locks_emit(e);
}

static bool has_operands(const struct expr *expr)
{
	if (!expr)
		return false;
	vec_each(each, expr->operands)
		if (each->operands.count || each->kind == EXPR_CALL || each->kind == EXPR_PRINT)
			return true;
	return expr->kind == EXPR_PRINT || expr->kind == EXPR_CALL;
}

/* Braces of its own let the C compiler give a statement's stack slots to the next. */
void stmt_emit(struct emitter *e, const struct stmt *stmt)
{
	bool braces = stmt->kind == STMT_FOREACH || has_operands(stmt->expr);
	gint64 used = e->frame.used;

	if (stmt->kind == STMT_BLOCK) {
		vec_each(inner, stmt->block)
			stmt_emit(e, inner);
		return;
	}
	emit_place_comment(e, stmt->loc);
	locks_emit_before(e, stmt);
	if (braces)
		emit_open(e, "{");
	stmt_emit_itself(e, stmt);
	if (braces)
		emit_close(e, "}");
	e->frame.used = used;
}

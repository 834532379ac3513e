// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Drops assignments that nothing reads, and the work behind them. This is what
 * lets an alias offer many variables at no cost, including some that this
 * kernel lacks. Arithmetic is left to the C compiler.
 */
#include "sema/passes.h"

/* A round follows a chain of unused values at least one link back. The rest of a longer one stays. */
enum { ROUNDS_MAX = 32 };

enum { SIDE_EFFECTS = EFFECT_WRITES | EFFECT_ACTS | EFFECT_JUMPS };

struct optimiser {
	const struct settings *settings;
	int tries; /* inside a try, an error is a result too */
	bool changed;
};

/* The user's globals are printed at the end if nothing else reads them. */
static bool is_dead(const struct expr *target)
{
	const struct variable *variable = target->kind == EXPR_VARIABLE ? target->variable : NULL;

	return variable && !variable->reads && (!variable->global || variable->loc.source->library);
}

static bool is_dead_assignment(const struct expr *expr)
{
	return (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_STEP) && is_dead(operand(expr, 0));
}

static void uncount(struct use_visitor *visitor, struct variable *variable, guint access,
		    struct loc loc)
{
	variable->reads -= !!(access & ACCESS_READ);
}

static bool is_unavailable(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_UNAVAILABLE;
}

static bool must_stay(const struct optimiser *optimiser, const struct expr *expr)
{
	if (optimiser->settings->unoptimised && loc_user(expr->loc).source)
		return !expr_any(expr, is_unavailable, NULL);
	return optimiser->tries && expr->effects & EFFECT_FAILS &&
	       !expr_any(expr, is_unavailable, NULL);
}

static void drop(struct optimiser *optimiser, const struct expr *expr)
{
	uses_in_expr(&(struct use_visitor){ uncount }, expr, true);
	optimiser->changed = true;
}

static struct expr *expr_simplify(struct optimiser *optimiser, struct expr *expr)
{
	if (!expr || !(expr->effects & EFFECT_WRITES))
		return expr;
	for (int i = 0; i < expr->operands.count; i++)
		expr->operands.at[i] = expr_simplify(optimiser, operand(expr, i));
	if (expr->kind != EXPR_ASSIGN || expr->op != OP_NONE || !is_dead(operand(expr, 0)) ||
	    operand(expr, 0)->operands.count || must_stay(optimiser, expr))
		return expr;
	optimiser->changed = true;
	return operand(expr, 1);
}

/* Whether each operand always runs, and makes sense as a statement. */
static bool comes_apart(const struct expr *expr)
{
	return expr->kind != EXPR_TERNARY &&
	       (expr->kind != EXPR_BINARY || (expr->op != OP_AND && expr->op != OP_OR)) &&
	       expr->kind != EXPR_EXTRACT && expr->kind != EXPR_HISTOGRAM &&
	       !expr_prints_histogram(expr);
}

/* Adds to @block the parts of @expr that matter when its value does not. */
static void effects_keep(struct optimiser *optimiser, struct expr *expr, struct stmt *block)
{
	bool stays = must_stay(optimiser, expr);

	if (!stays && !(expr->effects & SIDE_EFFECTS)) {
		drop(optimiser, expr);
	} else if (!stays && is_dead_assignment(expr)) {
		optimiser->changed = true;
		vec_each(key, operand(expr, 0)->operands)
			effects_keep(optimiser, key, block);
		if (expr->kind == EXPR_ASSIGN)
			effects_keep(optimiser, operand(expr, 1), block);
	} else if (!stays && !(expr_own_effects(expr) & SIDE_EFFECTS) && comes_apart(expr)) {
		optimiser->changed = true;
		vec_each(each, expr->operands)
			effects_keep(optimiser, each, block);
	} else {
		stmt_add(block, stmt_new(STMT_EXPR, expr->loc, expr_simplify(optimiser, expr), NULL,
					 NULL));
	}
}

static struct stmt *effects_of(struct optimiser *optimiser, struct expr *expr, struct loc loc)
{
	struct stmt *block = stmt_block(loc);

	effects_keep(optimiser, expr, block);
	return block->block.count == 1 ? block->block.at[0] : block;
}

static struct stmt *stmt_optimise(struct optimiser *optimiser, struct stmt *stmt);

/* Backwards, so that a chain of assignments goes in one round. */
static void block_optimise(struct optimiser *optimiser, struct stmt *block)
{
	int kept = 0;

	for (int i = block->block.count; i--;)
		block->block.at[i] = stmt_optimise(optimiser, block->block.at[i]);
	vec_each(inner, block->block)
		if (!stmt_is_empty(inner))
			block->block.at[kept++] = inner;
	block->block.count = kept;
}

static struct stmt *if_optimise(struct optimiser *optimiser, struct stmt *stmt)
{
	struct stmt **untaken = stmt->expr->number ? &stmt->otherwise : &stmt->body;

	if (stmt->expr->kind == EXPR_NUMBER && stmt_any(*untaken, is_unavailable, NULL)) {
		*untaken = stmt_block(stmt->loc);
		optimiser->changed = true;
	}
	if (stmt_is_empty(stmt->body) && stmt_is_empty(stmt->otherwise))
		return effects_of(optimiser, stmt->expr, stmt->loc);
	stmt->expr = expr_simplify(optimiser, stmt->expr);
	return stmt;
}

static bool expr_acts(const struct expr *expr, const void *data)
{
	return expr_own_effects(expr) & SIDE_EFFECTS && !is_dead_assignment(expr);
}

static bool stmt_acts(const struct stmt *stmt)
{
	if (!stmt)
		return false;
	if (stmt->kind != STMT_BLOCK && stmt->kind != STMT_EXPR && stmt->kind != STMT_IF)
		return true;
	vec_each(inner, stmt->block)
		if (stmt_acts(inner))
			return true;
	return (stmt->expr && expr_any(stmt->expr, expr_acts, NULL)) || stmt_acts(stmt->body) ||
	       stmt_acts(stmt->otherwise);
}

/* An error shows in what the catch does, or in what the rest of the try then does not. */
static bool try_shows_errors(const struct stmt *stmt)
{
	return !stmt_is_empty(stmt->otherwise) || (stmt->expr && !is_dead(stmt->expr)) ||
	       stmt_acts(stmt->body);
}

static struct stmt *stmt_optimise(struct optimiser *optimiser, struct stmt *stmt)
{
	bool shows_errors;

	if (!stmt)
		return NULL;
	stmt->otherwise = stmt_optimise(optimiser, stmt->otherwise);
	shows_errors = stmt->kind == STMT_TRY && try_shows_errors(stmt);
	optimiser->tries += shows_errors;
	stmt->body = stmt_optimise(optimiser, stmt->body);
	optimiser->tries -= shows_errors;
	switch (stmt->kind) {
	case STMT_BLOCK:
		block_optimise(optimiser, stmt);
		break;
	case STMT_EXPR:
		return effects_of(optimiser, stmt->expr, stmt->loc);
	case STMT_IF:
		return if_optimise(optimiser, stmt);
	case STMT_TRY:
		if (stmt_is_empty(stmt->body))
			optimiser->changed = true;
		return stmt_is_empty(stmt->body) ? stmt->body : stmt;
	case STMT_DELETE:
		if (!is_dead(stmt->expr) || stmt->expr->effects & SIDE_EFFECTS)
			break;
		optimiser->changed = true;
		return stmt_block(stmt->loc);
	default:
		stmt->expr = expr_simplify(optimiser, stmt->expr);
	}
	return stmt;
}

void script_optimise(struct script *script)
{
	struct optimiser optimiser = { .settings = &script->settings };
	int rounds = 0;

	do {
		optimiser.changed = false;
		vec_each(handler, script->handlers)
			handler->body.stmt = stmt_optimise(&optimiser, handler->body.stmt);
		vec_each(function, script->functions)
			function->body.stmt = stmt_optimise(&optimiser, function->body.stmt);
		script_analyse(script);
	} while (optimiser.changed && ++rounds < ROUNDS_MAX);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* What each expression, statement and function may do besides giving a value. */
#include <string.h>

#include "sema/passes.h"

static guint variable_effects(const struct variable *variable, bool writes)
{
	const struct global *global = variable->global;
	bool shares;

	if (!global)
		return writes ? EFFECT_WRITES_LOCAL : 0;
	/* Moving a gate may take a look at globals that are shared. */
	shares = global->storage != SP_STORAGE_PLAIN || (writes && global->gates.count);
	return (shares ? EFFECT_SHARES : 0) | (writes ? EFFECT_WRITES_GLOBAL : EFFECT_READS_GLOBAL);
}

static guint target_effects(const struct expr *target)
{
	return target && target->kind == EXPR_VARIABLE ? variable_effects(target->variable, true) :
							 0;
}

static guint division_effects(const struct expr *expr)
{
	const struct expr *divisor =
		expr->op == OP_DIVIDE || expr->op == OP_MODULO ? operand(expr, 1) : NULL;

	return divisor && (divisor->kind != EXPR_NUMBER || !divisor->number) ? EFFECT_FAILS : 0;
}

static bool has_wildcard(const struct expr *expr)
{
	vec_each(key, expr->operands)
		if (key->kind == EXPR_WILDCARD)
			return true;
	return false;
}

static guint print_effects(const struct print *print)
{
	bool reads_memory = print->signature && strpbrk(print->signature, "ku");

	return (print->to_string ? 0 : EFFECT_ACTS) | (reads_memory ? EFFECT_FAILS : 0);
}

guint expr_own_effects(const struct expr *expr)
{
	switch (expr->kind) {
	case EXPR_BINARY:
		return division_effects(expr);
	case EXPR_ASSIGN:
	case EXPR_STEP:
		return target_effects(operand(expr, 0)) | division_effects(expr) |
		       (operand(expr, 0)->operands.count ? EFFECT_FAILS : 0);
	case EXPR_VARIABLE:
	case EXPR_CONTAINS:
		return variable_effects(expr->variable, false) |
		       (has_wildcard(expr) ? EFFECT_FAILS : 0);
	case EXPR_CALL:
		return expr->function->body.effects;
	case EXPR_PRINT:
		return print_effects(expr->print);
	case EXPR_EXTRACT:
		return expr->extractor > SP_SUM ? EFFECT_FAILS : 0;
	case EXPR_HISTOGRAM:
		return EFFECT_FAILS;
	case EXPR_LOAD:
		return EFFECT_FAILS | (expr->load.user ? EFFECT_TASK : 0);
	case EXPR_MATCH:
		/* It leaves its groups for matched(). */
		return EFFECT_FAILS | EFFECT_ACTS;
	case EXPR_NATIVE:
		return expr->own_effects;
	default:
		return 0;
	}
}

static guint expr_effects(struct expr *expr)
{
	if (!expr)
		return 0;
	expr->effects = expr_own_effects(expr);
	vec_each(each, expr->operands)
		expr->effects |= expr_effects(each);
	return expr->effects;
}

static guint foreach_effects(const struct foreach *foreach)
{
	guint effects = EFFECT_FAILS | expr_effects(foreach->source) |
			expr_effects(foreach->limit) | target_effects(foreach->value);

	vec_each(key, foreach->keys)
		effects |= target_effects(key);
	vec_each(key, foreach->source->operands)
		if (key->kind != EXPR_WILDCARD || foreach->order.direction)
			effects |= EFFECT_BORROWS;
	if (foreach->source->kind == EXPR_VARIABLE && foreach->source->variable->global &&
	    foreach->source->variable->global->storage == SP_STORAGE_PER_THREAD)
		effects |= EFFECT_BORROWS;
	return effects;
}

static guint stmt_effects(struct stmt *stmt)
{
	guint effects;

	if (!stmt)
		return 0;
	effects = expr_effects(stmt->expr) | expr_effects(stmt->step) | stmt_effects(stmt->body) |
		  stmt_effects(stmt->otherwise);
	vec_each(inner, stmt->block)
		effects |= stmt_effects(inner);
	switch (stmt->kind) {
	case STMT_BLOCK:
	case STMT_EXPR:
	case STMT_IF:
		break;
	case STMT_LOOP:
		/* A user's loop is kept even if it does nothing else, since it may be there to take time. */
		effects |= EFFECT_FAILS | (loc_user(stmt->loc).source ? EFFECT_ACTS : 0);
		break;
	case STMT_FOREACH:
		effects |= foreach_effects(stmt->foreach);
		break;
	case STMT_TRY:
	case STMT_DELETE:
		effects |= target_effects(stmt->expr);
		break;
	case STMT_RETURN:
	case STMT_NEXT:
	case STMT_BREAK:
	case STMT_CONTINUE:
		effects |= EFFECT_JUMPS;
		break;
	}
	stmt->effects = effects;
	return effects;
}

static guint embedded_effects(const struct function *function)
{
	const struct embedded *embedded = function->decl->embedded;
	bool freestanding = embedded_is_freestanding(embedded);
	guint effects = embedded->pragmas & PRAGMA_PURE ? 0 : EFFECT_ACTS;

	if (!freestanding || strstr(embedded->code, "CONTEXT") ||
	    strstr(embedded->code, "STAP_ERROR"))
		effects |= EFFECT_FAILS;
	if (embedded->pragmas & (PRAGMA_TASK | PRAGMA_THREAD | PRAGMA_CPU) ||
	    (!freestanding &&
	     (strstr(embedded->code, "current") || strstr(embedded->code, "regs") ||
	      strstr(embedded->code, "processor_id"))))
		effects |= EFFECT_TASK;
	if (embedded->pragmas & PRAGMA_REGISTERS)
		effects |= EFFECT_REGISTERS;
	if (embedded->pragmas & PRAGMA_ARGUMENTS)
		effects |= EFFECT_ARGUMENTS;
	if (embedded->pragmas & PRAGMA_LAYOUTS)
		effects |= EFFECT_LAYOUTS;
	if (embedded->pragmas & (PRAGMA_USER_FILES | PRAGMA_USER_FRAMES | PRAGMA_USER_SYMBOLS |
				 PRAGMA_USER_LINES | PRAGMA_DEMANGLED | PRAGMA_USER_ADDRESS))
		effects |= EFFECT_USER_CODE;
	if (embedded->pragmas & PRAGMA_OWN_SYMBOL)
		effects |= EFFECT_OWN_SYMBOL;
	vec_each(variable, function->reads)
		effects |= variable_effects(variable, false);
	vec_each(variable, function->writes)
		effects |= variable_effects(variable, true);
	return effects;
}

/* As a caller sees them. */
static guint function_effects(struct function *function)
{
	guint effects = function->decl->embedded ? embedded_effects(function) :
						   stmt_effects(function->body.stmt);

	if (function->spends || function->counts_depth || (function->passes && !function->fallback))
		effects |= EFFECT_FAILS;
	if (function->fallback)
		effects |= function->fallback->body.effects;
	return effects & ~(EFFECT_WRITES_LOCAL | EFFECT_JUMPS | EFFECT_BORROWS);
}

void effects_analyse(struct script *script)
{
	bool again = true;

	vec_each(function, script->functions)
		function->body.effects = 0;
	/* Callees come first, so only recursion needs more than one round. */
	while (again) {
		again = false;
		vec_each(function, script->functions) {
			guint effects = function_effects(function);

			again |= function->recursive && effects != function->body.effects;
			function->body.effects = effects;
		}
	}
	vec_each(handler, script->handlers)
		handler->body.effects = stmt_effects(handler->body.stmt);
}

void script_analyse(struct script *script)
{
	calls_analyse(script);
	effects_analyse(script);
}

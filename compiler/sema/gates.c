// SPDX-License-Identifier: GPL-2.0-or-later
/* Which sites are disarmed while their conditions are false, and which handlers must say when. */
#include "sema/passes.h"

static bool is_foreign(const struct expr *expr, const void *data)
{
	if (expr->kind == EXPR_VARIABLE || expr->kind == EXPR_CONTAINS)
		return !expr->variable->global;
	return expr->kind == EXPR_CALL || expr->kind == EXPR_NATIVE || expr->kind == EXPR_PRINT;
}

/* Any handler can work it out, with no side effect and no error. */
static bool expr_is_of_globals(const struct expr *expr)
{
	return !(expr->effects & ~(EFFECT_READS_GLOBAL | EFFECT_SHARES)) &&
	       !expr_any(expr, is_foreign, NULL);
}

/* What must hold of globals for @test to be true, or with @negated false. Null if nothing. */
static struct expr *gate_condition(struct expr *test, bool negated)
{
	if (test->kind == EXPR_UNARY && test->op == OP_NOT)
		return gate_condition(operand(test, 0), !negated);
	if (test->kind == EXPR_BINARY && test->op == (negated ? OP_OR : OP_AND))
		return expr_both(gate_condition(operand(test, 0), negated),
				 gate_condition(operand(test, 1), negated));
	if (!expr_is_of_globals(test))
		return NULL;
	if (!negated)
		return test;
	return expr_op(EXPR_UNARY, OP_NOT, test->loc, test, NULL);
}

static bool is_counter(const struct expr *expr, const void *data)
{
	return expr->kind == EXPR_VARIABLE && expr->variable->global->accesses & ACCESS_ADD;
}

static void gate_note(struct use_visitor *visitor, struct variable *variable, guint access,
		      struct loc loc)
{
	struct gate *gate = visitor->data;

	vec_push(&variable->global->gates, gate);
}

static void handler_gate(struct script *script, GHashTable *known, struct handler *handler)
{
	struct expr *condition = NULL;
	char *fingerprint;

	vec_each(test, handler->refusals)
		condition = expr_both(condition, gate_condition(test, true));
	/* A counter that only a timer looks at keeps its shards, which saves more than the timer costs. */
	if (!condition || (handler->attachment->periodic && expr_any(condition, is_counter, NULL)))
		return;
	fingerprint = expr_fingerprint(condition);
	handler->gate = g_hash_table_lookup(known, fingerprint);
	if (!handler->gate) {
		handler->gate = arena_new(struct gate, script->gates.count, condition, true);
		vec_push(&script->gates, handler->gate);
		uses_in_expr(&(struct use_visitor){ gate_note, NULL, handler->gate }, condition,
			     true);
	}
	g_hash_table_insert(known, fingerprint, handler->gate);
	handler->gate->timers_only &= handler->attachment->periodic;
}

void gates_find(struct script *script)
{
	g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	vec_each(handler, script->handlers)
		if (handler->sites.count && handler->attachment->disarms &&
		    !script->settings.user_runtime)
			handler_gate(script, known, handler);
}

void gates_note_writer(struct handler *handler)
{
	vec_each(need, handler->needs) {
		if (!(need.access & ACCESS_WRITE) || handler->attachment->phase == PHASE_QUIET)
			continue;
		vec_each(gate, need.variable->global->gates) {
			if (gate->last_writer != handler)
				vec_push(&handler->moved_gates, gate);
			gate->last_writer = handler;
			gate->moved_by_events |= handler->attachment->phase == PHASE_EVENT;
		}
	}
}

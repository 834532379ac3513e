// SPDX-License-Identifier: GPL-2.0-or-later
/* The call graph: what is reached, what is recursive, and how deep calls go. */
#include "abi/limits.h"
#include "sema/passes.h"

enum {
	CALL_DEPTH_MAX = 2000,
	/* Calls no deeper and no larger than this fit the stack that each check leaves, so make none. */
	UNCOUNTED_HEIGHT = 5,
	UNCOUNTED_BYTES = SP_FRAME_MOST,
	CALL_BYTES = 64, /* a return address and the saved registers */
};

static void callee_note(struct use_visitor *visitor, struct function *function, struct loc loc)
{
	struct body *body = visitor->data;

	vec_push(&body->callees, function);
}

static void count(struct use_visitor *visitor, struct variable *variable, guint access,
		  struct loc loc)
{
	variable->reads += !!(access & ACCESS_READ);
	variable->writes += !!(access & ACCESS_WRITE);
	if (variable->global)
		variable->global->accesses |= access;
}

static void counts_reset(variable_list variables)
{
	vec_each(variable, variables)
		variable->reads = variable->writes = 0;
}

static struct use_visitor body_begin(struct body *body)
{
	body->callees = (function_list){ 0 };
	counts_reset(body->locals);
	return (struct use_visitor){ count, callee_note, body };
}

static void words_count(struct expr *expr, void *words)
{
	++*(gint64 *)words;
	vec_each(each, expr->operands)
		if (each)
			words_count(each, words);
}

/* At worst the C compiler gives each variable and each partial result a word of its own. */
static int frame_estimate(const struct function *function)
{
	gint64 words = function->parameters.count + function->body.locals.count;

	if (function->decl->embedded)
		return 0;
	stmt_walk(function->body.stmt, words_count, &words);
	return (int)MIN(CALL_BYTES + words * (gint64)sizeof(gint64), SP_FRAME_MOST);
}

static void function_visit(struct script *script, struct function *function, int depth)
{
	struct use_visitor visitor;

	if (function->mark == script->marks)
		return;
	function->mark = script->marks;
	visitor = body_begin(&function->body);
	counts_reset(function->parameters);
	uses_in_function(&visitor, function);
	function->on_path = true;
	function->recursive = function->spends = false;
	function->height = 1;
	function->descent = function->frame = frame_estimate(function);
	vec_each(callee, function->body.callees) {
		if (depth >= CALL_DEPTH_MAX) {
			diag_error(function->decl->head.loc,
				   "calls nest deeper than the limit of %d", CALL_DEPTH_MAX);
			break;
		}
		function_visit(script, callee, depth + 1);
		function->recursive |= callee->on_path || callee->recursive;
		function->height = MAX(function->height, callee->height + 1);
		/* A callee that checks does so with its own frame already made. */
		function->descent = MAX(
			function->descent,
			function->frame + (callee->counts_depth ? callee->frame : callee->descent));
		/* Without a charge, calls that fan out could take exponential time. */
		function->spends |= !callee->decl->embedded;
	}
	function->on_path = false;
	function->counts_depth =
		!function->decl->embedded &&
		(function->recursive || function->height > UNCOUNTED_HEIGHT ||
		 function->descent > UNCOUNTED_BYTES || script->settings.limits.nesting);
	vec_push(&script->functions, function);
}

void calls_analyse(struct script *script)
{
	script->marks++;
	script->functions = (function_list){ 0 };
	counts_reset(script->globals);
	vec_each(handler, script->handlers)
		counts_reset(handler->saved);
	vec_each(handler, script->handlers) {
		struct use_visitor visitor = body_begin(&handler->body);

		uses_in_stmt(&visitor, handler->body.stmt);
		vec_each(callee, handler->body.callees)
			function_visit(script, callee, 1);
	}
}

static void reach(const struct script *script, function_list functions, function_list *found)
{
	vec_each(function, functions) {
		if (function->mark != script->marks)
			vec_push(found, function);
		function->mark = script->marks;
	}
}

void functions_reached(struct script *script, function_list start, function_list *found)
{
	script->marks++;
	reach(script, start, found);
	vec_each(function, *found)
		reach(script, function->body.callees, found);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Handlers and functions: their variables, and what comes before and after their statements. */
#include "emit/emitter.h"

/* Further numbers go in the frame, so that no script can need a large stack. */
enum { STACK_NUMBERS_MAX = 48 };

const char *function_name(const struct function *function)
{
	return arena_printf("f%d_%s", function->id, function->result.name);
}

const char *function_prototype(const struct function *function)
{
	bool gives_text = function->result.type == TYPE_STRING;
	GString *text = g_string_new(NULL);

	g_string_printf(text, "static %s %s(struct sp_ctx *c, char *s%s",
			function_is_lasting(function) ? "const char *" :
			gives_text		      ? "void" :
							"sp_long",
			function_name(function), gives_text ? ", char *to" : "");
	vec_each(parameter, function->parameters)
		g_string_append_printf(text, ", %sa_%s", type_in_c(parameter->type),
				       parameter->name);
	return arena_finish(g_string_append_c(text, ')'));
}

void fallback_emit(struct emitter *e, const struct function *function)
{
	g_autoptr(GString) arguments = g_string_new(NULL);

	if (!function->fallback) {
		emit_line(e, "sp_fail(c, \"all functions exhausted\");");
		return;
	}
	vec_each(parameter, function->parameters)
		g_string_append_printf(arguments, ", a_%s", parameter->name);
	if (function->result.type == TYPE_STRING)
		emit_line(e,
			  function_is_lasting(function->fallback) ?
				  "sp_str_set(to, %s(c, s, to%s));" :
				  "%s(c, s, to%s);",
			  function_name(function->fallback), arguments->str);
	else
		emit_line(e, "result = %s(c, s%s);", function_name(function->fallback),
			  arguments->str);
}

void exits_emit(struct emitter *e, const struct function *function)
{
	if (function->passes) {
		emit_line(e, "goto out;");
		emit_label(e, "sp_next");
		fallback_emit(e, function);
	}
	emit_label(e, "out");
}

/* A parameter that is written gets a copy, since the next overload takes the original. */
static void local_emit(struct emitter *e, const struct variable *variable)
{
	bool is_parameter = variable->kind == VARIABLE_PARAMETER;
	const char *argument = arena_printf("a_%s", variable->name),
		   *name = arena_printf("l_%s", variable->name);

	if (is_parameter && !variable->writes) {
		name = argument;
	} else if (variable->type == TYPE_STRING) {
		emit_line(e, "char *%s = %s;", name, frame_string(e));
		if (is_parameter)
			emit_line(e, "sp_str_set(%s, %s);", name, argument);
		else
			emit_line(e, "*%s = 0;", name);
	} else if (g_hash_table_size(e->frame.locals) < STACK_NUMBERS_MAX) {
		emit_line(e, "sp_long %s = %s;", name, is_parameter ? argument : "0");
	} else {
		name = arena_printf("(*(volatile sp_long *)(s + %" G_GINT64_FORMAT "))",
				    frame_take(e, sizeof(sp_long)));
		emit_line(e, "%s = %s;", name, is_parameter ? argument : "0");
	}
	g_hash_table_insert(e->frame.locals, (void *)variable, (void *)name);
}

static void locals_emit(struct emitter *e, variable_list variables)
{
	vec_each(variable, variables)
		if (variable->reads || variable->writes)
			local_emit(e, variable);
}

static void frame_begin(struct emitter *e, struct frame frame, struct loc loc)
{
	e->frame = frame;
	e->frame.locals = g_hash_table_new(NULL, NULL);
	e->frame.on_error = "out";
	emit_line(e, "%s", "");
	emit_place_comment(e, loc);
}

static gint64 frame_end(struct emitter *e)
{
	emit_close(e, "}");
	g_hash_table_unref(e->frame.locals);
	return e->frame.size;
}

gint64 function_emit(struct emitter *e, const struct function *function)
{
	bool gives_text = function->result.type == TYPE_STRING;
	bool borrows = function->body.stmt->effects & EFFECT_BORROWS;

	frame_begin(e,
		    (struct frame){ function, NULL, function->runs_direct, function->runs_sharded },
		    function->result.loc);
	emit_line(e, "%s", function_prototype(function));
	emit_open(e, "{");
	emit_line(e, gives_text ? "*to = 0;" : "sp_long result = 0;");
	if (borrows)
		emit_line(e, "struct sp_chunk *mark = c->scratch;");
	/* This comes before the frame is touched: there is room for only so many. */
	if (function->counts_depth)
		emit_line(e, "sp_descend(c);");
	if (function->spends)
		emit_line(e, "sp_spend(c, 1);");
	if (function->counts_depth || function->spends)
		emit_line(e, "if (sp_unlikely(c->failed)) goto out;");
	locals_emit(e, function->parameters);
	locals_emit(e, function->body.locals);
	stmt_emit(e, function->body.stmt);
	exits_emit(e, function);
	if (function->counts_depth)
		emit_line(e, "c->depth--;");
	if (borrows)
		emit_line(e, "sp_scratch_release(c, mark);");
	if (!gives_text)
		emit_line(e, "return result;");
	return frame_end(e);
}

static bool need_is_work(struct need need)
{
	return need.read_lock || need.write_lock || need.collect;
}

static int needs_count(const struct handler *handler)
{
	int count = handler->locks_all_stripes;

	vec_each(need, handler->needs)
		count += need_is_work(need);
	return count;
}

static void needs_emit(struct emitter *e, const struct handler *handler)
{
	emit_open(e, "static const struct sp_need needs[] = {");
	vec_each(need, handler->needs)
		if (need_is_work(need))
			emit_line(e, "{ &%s, SP_LOCK_%s, %d },", global_name("g", need.variable),
				  need.write_lock ? "WRITE" :
				  need.read_lock  ? "READ" :
						    "NONE",
				  need.collect);
	if (handler->locks_all_stripes)
		emit_line(e, "{ &sp_all_stripes, SP_LOCK_WRITE, 0 },");
	emit_close(e, "};");
}

void locks_emit(struct emitter *e)
{
	const struct handler *handler = e->frame.handler;
	int count = needs_count(handler);

	emit_open(e, "if (!held) {");
	if (count)
		emit_line(e, "if (!sp_acquire(c, needs, %d)) return;", count);
	if (handler->locks_stripe)
		emit_line(e, "if (!sp_stripe_lock(c)) return;");
	if (handler->locks_shard)
		emit_line(e, "sp_shard_lock(c);");
	emit_line(e, "held = 1;");
	emit_close(e, "}");
	e->frame.may_lack_locks = false;
}

static void saved_emit(struct emitter *e, const struct handler *handler)
{
	emit_line(e, "%s", "");
	emit_open(e, "struct saved%d {", handler->entry->id);
	vec_each(variable, handler->saved)
		if (variable->reads || variable->writes)
			emit_line(e,
				  variable->type == TYPE_STRING ? "char %s[MAXSTRINGLEN];" :
								  "sp_long %s;",
				  variable->name);
	emit_close(e, "};");
}

static void gates_emit(struct emitter *e, gate_list gates, const char *when)
{
	if (!gates.count)
		return;
	emit_open(e, "if (%s) {", when);
	vec_each(gate, gates)
		emit_line(e, "sp_gate_set(c, &gates[%d], %s);", gate->id,
			  expr_emit(e, gate->condition).text);
	emit_close(e, "}");
}

gint64 gates_setter_emit(struct emitter *e)
{
	frame_begin(e, (struct frame){ .direct = true }, e->script->gates.at[0]->condition->loc);
	emit_line(e, "static void gates_set(struct sp_ctx *c)");
	emit_open(e, "{");
	emit_line(e, "char *s = c->strings;");
	gates_emit(e, e->script->gates, "1");
	return frame_end(e);
}

static gint64 handler_emit_one(struct emitter *e, const struct handler *handler,
			       const struct handler *entry)
{
	bool acquires = needs_count(handler),
	     locks = acquires || handler->locks_shard || handler->locks_stripe;

	frame_begin(e,
		    (struct frame){ NULL, handler, handler->direct, !handler->direct,
				    .may_lack_locks = locks },
		    handler->loc);
	emit_line(e, "static void handler%d(struct sp_ctx *c)", handler->id);
	emit_open(e, "{");
	if (acquires)
		needs_emit(e, handler);
	emit_line(e, "char *s = c->strings;");
	if (entry)
		emit_line(e, "struct saved%d *saved = c->entry;", entry->id);
	if (locks)
		emit_line(e, "sp_bool held = 0;");
	locals_emit(e, handler->body.locals);
	stmt_emit(e, handler->body.stmt);
	emit_label(e, "out");
	gates_emit(e, handler->moved_gates, locks ? "held" : "1");
	if (handler->locks_shard)
		emit_line(e, "if (held) sp_shard_unlock(c);");
	if (handler->locks_stripe)
		emit_line(e, "if (held) sp_stripe_unlock(c);");
	if (acquires)
		emit_line(e, "if (held) sp_release(c);");
	if (handler->moved_gates.count && handler->attachment->phase == PHASE_REPORT)
		emit_line(e, "sp_gates_arm(c);");
	if (e->script->settings.origins)
		emit_line(e, "sp_origin_record(c, %d);", handler == entry);
	return frame_end(e);
}

/* Writes a return probe's entry handler too. */
gint64 handler_emit(struct emitter *e, const struct handler *handler)
{
	gint64 size = 0, own;

	if (handler->entry) {
		saved_emit(e, handler);
		size = handler_emit_one(e, handler->entry, handler->entry);
	}
	own = handler_emit_one(e, handler, handler->entry);
	return MAX(size, own);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The globals' storage, and the descriptors that tell the runtime about it. */
#include "emit/emitter.h"

bool global_is_emitted(const struct variable *variable)
{
	return variable->reads || variable->writes || !variable->loc.source->library;
}

bool global_is_settable(const struct variable *variable)
{
	return global_is_emitted(variable) && !variable->global->keys &&
	       variable->type != TYPE_STAT &&
	       (!variable->loc.source->library || !variable->global->decl->is_private);
}

static const char *scalar_declaration(const struct variable *variable, const char *name)
{
	const struct sp_shape *shape = &variable->global->shape;

	if (variable->type == TYPE_STAT)
		return arena_printf("sp_long %s[SP_STAT_WORDS(%lld, %d)]", name,
				    shape->histogram.buckets, shape->variance);
	return arena_printf(variable->type == TYPE_STRING ? "char %s[MAXSTRINGLEN]" : "sp_long %s",
			    name);
}

static void shards_emit(struct emitter *e)
{
	emit_open(e, "struct shards {");
	vec_each(variable, e->script->globals) {
		const char *name = global_name("v", variable);

		if (!global_is_sharded(variable->global))
			continue;
		if (variable->global->keys)
			emit_line(e, "struct sp_shard %s;", name);
		else if (variable->global->latest)
			emit_line(e, "struct { sp_ulong stamp; %s; } %s;",
				  scalar_declaration(variable, "value"), name);
		else
			emit_line(e, "%s;", scalar_declaration(variable, name));
	}
	emit_close(e, "};");
}

static void master_emit(struct emitter *e, const struct variable *variable)
{
	const struct expr *initial = variable->global->decl->initial;
	const char *name = global_name("v", variable);

	if (variable->global->keys)
		emit_line(e, "static struct sp_array %s;", name);
	else if (initial)
		emit_line(e, "static %s = %s;", scalar_declaration(variable, name),
			  expr_emit(e, initial).text);
	else
		emit_line(e, "static %s;", scalar_declaration(variable, name));
}

static void global_emit(struct emitter *e, const struct variable *variable)
{
	static const char *const types[] = {
		[TYPE_LONG] = "LONG", [TYPE_STRING] = "STRING", [TYPE_STAT] = "STAT"
	};
	static const char *const storages[] = { "PLAIN", "SHARED", "SHARDED", "PER_CPU",
						"PER_THREAD" };
	const struct global *global = variable->global;
	const struct sp_histogram *histogram = &global->shape.histogram;
	bool has_lock = global->storage == SP_STORAGE_SHARED || global->read_by_events;
	guint string_keys = 0;

	for (int i = 0; i < global->keys; i++)
		string_keys |= (guint)(global->key_types[i] == TYPE_STRING) << i;
	emit_line(e, "\n/* %s: %s */", variable->name, global->reason);
	master_emit(e, variable);
	if (has_lock)
		emit_line(e, "static struct sp_lock %s;", global_name("lock", variable));
	emit_open(e, "static const struct sp_global %s = {", global_name("g", variable));
	emit_line(e, ".name = \"%s\", .type = SP_TYPE_%s, .master = &%s,", variable->name,
		  types[variable->type], global_name("v", variable));
	emit_line(e, ".storage = SP_STORAGE_%s, .latest = %d,", storages[global->storage],
		  global->latest);
	if (global->keys)
		emit_line(e, ".keys = %d, .string_keys = %#x, .size = %s, .wraps = %d,",
			  global->keys, string_keys, number_literal(global->size),
			  global->decl->wraps);
	if (variable->type == TYPE_STAT)
		emit_line(e, ".shape = { { %s, %s, %lld }, %d },", number_literal(histogram->low),
			  number_literal(histogram->step), histogram->buckets,
			  global->shape.variance);
	if (has_lock)
		emit_line(e, ".lock = &%s,", global_name("lock", variable));
	if (global->storage == SP_STORAGE_PER_THREAD)
		emit_line(e, ".thread_key = %d, .shard = %d, .listed = %d,", global->thread_key,
			  global->stripe_table, !!(global->accesses & ACCESS_LIST));
	if (global_is_sharded(global))
		emit_line(e, ".shard = __builtin_offsetof(struct shards, %s%s),",
			  global_name("v", variable),
			  global->latest && !global->keys ? ".value" : "");
	emit_close(e, "};");
}

void globals_emit(struct emitter *e)
{
	shards_emit(e);
	vec_each(variable, e->script->globals)
		if (global_is_emitted(variable))
			global_emit(e, variable);
	if (!e->script->gates.count)
		return;
	emit_open(e, "\nstatic struct sp_gate gates[] = {");
	vec_each(gate, e->script->gates)
		emit_line(e, "{ .lags = %d },", gate->moved_by_events && !gate->timers_only);
	emit_close(e, "};");
}

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The storage plan: where each global lives, and what each handler must do so
 * that it sees all of them atomically. doc/architecture.md has the table.
 */
#include <stdlib.h>

#include "sema/passes.h"

enum { WRAPPING_SIZE_DEFAULT = 2048 };

/* How all the handlers that run while probes are armed use one global. */
struct usage {
	guint events, reports;
	guint seldom; /* by timers in interrupts, which can afford to merge a scalar's shards */
};

struct gatherer {
	struct handler *handler;
	int *positions; /* by a global's id: 1 more than its place in the handler's needs */
};

static void need_note(struct use_visitor *visitor, struct variable *variable, guint access,
		      struct loc loc)
{
	struct gatherer *gatherer = visitor->data;
	int *position = variable->global ? &gatherer->positions[variable->global->id] : NULL;

	if (!position)
		return;
	if (!*position) {
		vec_push(&gatherer->handler->needs, ((struct need){ .variable = variable }));
		*position = gatherer->handler->needs.count;
	}
	gatherer->handler->needs.at[*position - 1].access |= access;
}

static int need_compare(const void *a, const void *b)
{
	return ((const struct need *)a)->variable->global->id -
	       ((const struct need *)b)->variable->global->id;
}

static void needs_gather(struct script *script, struct handler *handler, int *positions)
{
	struct gatherer gatherer = { handler, positions };
	struct use_visitor visitor = { need_note, NULL, &gatherer };
	function_list reached = { 0 };

	uses_in_stmt(&visitor, handler->body.stmt);
	functions_reached(script, handler->body.callees, &reached);
	vec_each(function, reached)
		uses_in_function(&visitor, function);
	gates_note_writer(handler);
	vec_each(gate, handler->moved_gates)
		uses_in_expr(&visitor, gate->condition, true);
	vec_each(need, handler->needs)
		positions[need.variable->global->id] = 0;
	if (handler->needs.count)
		qsort(handler->needs.at, handler->needs.count, sizeof(struct need), need_compare);
}

static bool is_blind(guint access)
{
	access &= ~ACCESS_ANY_KEY;
	return access == ACCESS_ADD || access == ACCESS_SET;
}

/* Merging an array's shards takes memory and time that an interrupt does not have. */
static bool may_collect(const struct handler *handler)
{
	vec_each(need, handler->needs)
		if (variable_is_array(need.variable))
			return false;
	return handler->attachment->periodic;
}

static void usage_add(struct usage *usages, const struct handler *handler)
{
	bool collects = may_collect(handler);

	vec_each(need, handler->needs) {
		struct usage *usage = &usages[need.variable->global->id];

		if (handler->attachment->phase == PHASE_REPORT)
			usage->reports |= need.access;
		else if (handler->attachment->phase == PHASE_EVENT)
			*(collects && !is_blind(need.access) ? &usage->seldom : &usage->events) |=
				need.access;
	}
}

static void global_choose(struct global *global, enum sp_storage storage, const char *reason)
{
	global->storage = storage;
	global->reason = reason;
}

/* The first key that every event handler gives as tid(), or -1. */
static int thread_key(const struct global *global, struct usage usage)
{
	for (int i = 0; i < global->keys && !(global->accesses & ACCESS_EMBEDDED); i++)
		if (!(usage.events & ACCESS_ANY_THREAD << i))
			return i;
	return -1;
}

/* Shards take no lock and never wait for a report, but assigning to them takes a shared counter. */
static bool suits_shards(const struct global *global, struct usage usage)
{
	return is_blind(usage.events) &&
	       (usage.events & ACCESS_ADD || usage.reports || global->thread_key < 0);
}

static void global_plan(struct global *global, struct usage usage, const struct settings *settings)
{
	bool wraps = global->decl->wraps;

	if (global->keys)
		global->size = global->decl->size ? global->decl->size : settings->map_entries;
	if (wraps && !global->size)
		global->size = WRAPPING_SIZE_DEFAULT;
	global->thread_key = thread_key(global, usage);

	if (!(usage.events | usage.seldom))
		global_choose(global, SP_STORAGE_PLAIN, "no event handler uses it");
	else if (!((usage.events | usage.seldom | usage.reports) & ACCESS_WRITE))
		global_choose(global, SP_STORAGE_PLAIN, "nothing writes it while probes are armed");
	else if (wraps)
		global_choose(global, SP_STORAGE_SHARED, "a wrapping array has one order of age");
	else if (global->keys && !(usage.events & ACCESS_ANY_CPU) && !usage.reports)
		global_choose(global, SP_STORAGE_PER_CPU, "its first key is always cpu()");
	else if (suits_shards(global, usage))
		global_choose(global, SP_STORAGE_SHARDED,
			      usage.events & ACCESS_ADD ? "event handlers only add to it" :
							  "event handlers only assign to it");
	else if (global->thread_key >= 0)
		global_choose(global, SP_STORAGE_PER_THREAD,
			      global->keys == 1 ?
				      "event handlers always index it by tid()" :
				      arena_printf("in event handlers its key %d is always tid()",
						   global->thread_key + 1));
	else
		global_choose(global, SP_STORAGE_SHARED,
			      (usage.events | usage.seldom) & ACCESS_READ ?
				      "event handlers read it while it changes" :
				      "event handlers change it in ways whose order matters");
	if (global->storage != SP_STORAGE_SHARDED)
		return;
	global->latest = usage.events & ACCESS_SET;
	global->read_by_events = usage.seldom;
	global->collected = usage.seldom || usage.reports;
}

static void handler_plan(struct script *script, struct handler *handler)
{
	enum phase phase = handler->attachment->phase;
	function_list reached = { 0 };

	handler->direct = phase != PHASE_EVENT;
	vec_each(need, handler->needs)
		handler->direct |= need.variable->global->storage == SP_STORAGE_SHARDED &&
				   !is_blind(need.access);
	for (int i = 0; phase != PHASE_QUIET && i < handler->needs.count; i++) {
		struct need *need = &handler->needs.at[i];
		const struct global *global = need->variable->global;

		if (global->storage == SP_STORAGE_SHARED) {
			need->write_lock = need->access & ACCESS_WRITE;
			need->read_lock = !need->write_lock;
		} else if (global->storage == SP_STORAGE_SHARDED && handler->direct) {
			need->collect = true;
			need->write_lock = global->read_by_events || phase == PHASE_EVENT;
		} else if (global->storage == SP_STORAGE_SHARDED) {
			handler->locks_shard |= global->collected;
		} else if (global->storage == SP_STORAGE_PER_THREAD) {
			*(phase == PHASE_EVENT ? &handler->locks_stripe :
						 &handler->locks_all_stripes) = true;
		}
	}
	functions_reached(script, handler->body.callees, &reached);
	vec_each(function, reached)
		*(handler->direct ? &function->runs_direct : &function->runs_sharded) = true;
}

/* A timer that merges one global merges all the sharded ones that it touches, so as to see them together. */
static void usage_add_collector(struct usage *usages, const struct handler *handler)
{
	bool reads = false;

	if (handler->attachment->phase != PHASE_EVENT || !may_collect(handler))
		return;
	vec_each(need, handler->needs)
		reads |= !is_blind(need.access) &&
			 is_blind(usages[need.variable->global->id].events);
	vec_each(need, handler->needs)
		if (reads)
			usages[need.variable->global->id].seldom |= need.access;
}

void storage_plan(struct script *script)
{
	struct usage *usages = arena_alloc(script->globals.count * sizeof(*usages));
	int *positions = arena_alloc(script->globals.count * sizeof(*positions));
	int stripe_tables = 0;

	vec_each(handler, script->handlers) {
		needs_gather(script, handler, positions);
		usage_add(usages, handler);
	}
	vec_each(handler, script->handlers)
		usage_add_collector(usages, handler);
	vec_each(variable, script->globals) {
		global_plan(variable->global, usages[variable->global->id], &script->settings);
		if (variable->global->storage == SP_STORAGE_PER_THREAD)
			variable->global->stripe_table = stripe_tables++;
	}
	vec_each(handler, script->handlers)
		handler_plan(script, handler);
}

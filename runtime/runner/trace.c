// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * --format=trace: the array form of the Trace Event Format, which may be cut off after any line.
 * An entry is held back until its return, so that a return that never comes cannot upset the
 * nesting of the others.
 */
#include "runner/json_parts.h"
#include "runner/trace_pairs.h"

enum {
	TRACE_VERSION = 1, /* of a stored format */
	CALLS_MAX = 65536, /* held back in all */
	DEPTH_MAX = 1024,  /* and in one thread */
	NAMES_MAX = 65536,
	/* Every CPU's idle task is thread 0, so each is given a number that no thread has. */
	IDLE_TID = 1 << 30,
};

struct call {
	GQuark which;
	sp_u32 tid;
	sp_ulong stamp;
	json_object *event;
	GList by_age, in_thread;
};

struct trace {
	struct view view;
	struct role *roles;
	GQueue calls;
	GHashTable *stacks; /* by thread, a queue of calls with the innermost last */
	GHashTable *names;  /* by thread, the one that this file last gave it */
	bool has_begun;
};

static json_object *event_new(const char *phase, const char *name, sp_u32 pid, sp_u32 tid)
{
	json_object *event = json_object_new_object();

	member_add_text(event, "ph", phase);
	member_add_text(event, "name", name);
	member_add_number(event, "pid", pid);
	member_add_number(event, "tid", tid);
	member_add(event, "args", json_object_new_object());
	return event;
}

static json_object *event_args(const json_object *event)
{
	return json_object_object_get(event, "args");
}

static void file_begin(struct trace *trace)
{
	g_autoptr(json_object) event = trace->has_begun ? NULL : event_new("M", "spile", 0, 0);

	if (!event)
		return;
	trace->has_begun = true;
	member_add_number(event_args(event), "version", TRACE_VERSION);
	json_put(&trace->view, 0, "[", event);
}

/* Takes over the event. */
static void event_put(struct trace *trace, json_object *event)
{
	file_begin(trace);
	json_put(&trace->view, 0, ",", event);
	json_object_put(event);
}

static json_object *microseconds(sp_ulong ns)
{
	char exact[32];

	g_snprintf(exact, sizeof(exact), "%llu.%03llu", ns / 1000, ns % 1000);
	return json_object_new_double_s((double)ns / 1000, exact);
}

static void name_put(struct trace *trace, const char *what, const struct sp_origin_record *origin,
		     sp_u32 tid)
{
	json_object *event = event_new("M", what, origin->pid, tid);

	member_add(event_args(event), "name", json_of_command(origin));
	event_put(trace, event);
}

static sp_u32 thread_note(struct trace *trace, const struct sp_origin_record *origin)
{
	sp_u32 tid = origin->tid ? origin->tid : IDLE_TID + origin->cpu;
	char *name = g_strndup(origin->command, sizeof(origin->command));

	if (g_strcmp0(name, g_hash_table_lookup(trace->names, GUINT_TO_POINTER(tid)))) {
		if (tid == origin->pid)
			name_put(trace, "process_name", origin, tid);
		name_put(trace, "thread_name", origin, tid);
	}
	if (g_hash_table_size(trace->names) >= NAMES_MAX)
		g_hash_table_remove_all(trace->names);
	g_hash_table_insert(trace->names, GUINT_TO_POINTER(tid), name);
	return tid;
}

static GQueue *stack_of(const struct trace *trace, sp_u32 tid)
{
	return g_hash_table_lookup(trace->stacks, GUINT_TO_POINTER(tid));
}

static void call_close(struct trace *trace, struct call *call)
{
	GQueue *stack = stack_of(trace, call->tid);

	g_queue_unlink(&trace->calls, &call->by_age);
	g_queue_unlink(stack, &call->in_thread);
	if (!stack->length)
		g_hash_table_remove(trace->stacks, GUINT_TO_POINTER(call->tid));
	event_put(trace, call->event);
	g_free(call);
}

static void call_abandon(struct trace *trace, struct call *call)
{
	member_add_text(event_args(call->event), "unpaired", "entry");
	call_close(trace, call);
}

static void call_enter(struct trace *trace, struct call entry)
{
	struct call *call = g_memdup2(&entry, sizeof(entry));
	GQueue *stack = stack_of(trace, call->tid);

	if (!stack) {
		stack = g_new0(GQueue, 1);
		g_hash_table_insert(trace->stacks, GUINT_TO_POINTER(call->tid), stack);
	}
	call->by_age.data = call->in_thread.data = call;
	g_queue_push_tail_link(&trace->calls, &call->by_age);
	g_queue_push_tail_link(stack, &call->in_thread);
	if (stack->length > DEPTH_MAX)
		call_abandon(trace, stack->head->data);
	if (trace->calls.length > CALLS_MAX)
		call_abandon(trace, trace->calls.head->data);
}

static void call_return(struct trace *trace, struct call end)
{
	const GQueue *stack = stack_of(trace, end.tid);
	const GList *link = stack ? stack->tail : NULL;
	struct call *call;

	while (link && ((struct call *)link->data)->which != end.which)
		link = link->prev;
	if (!link) {
		member_add_text(event_args(end.event), "unpaired", "return");
		event_put(trace, end.event);
		return;
	}
	call = link->data;
	for (const GList *inner = stack->tail, *outer; inner != link; inner = outer) {
		outer = inner->prev;
		call_abandon(trace, inner->data);
	}
	member_add_text(call->event, "ph", "X");
	member_add(call->event, "dur", microseconds(end.stamp - call->stamp));
	member_add(event_args(call->event), "return", json_object_get(event_args(end.event)));
	json_object_put(end.event);
	call_close(trace, call);
}

static bool args_fill(struct view *view, const struct hit *hit, json_object *args)
{
	g_autoptr(GString) text = g_string_new(NULL);
	json_object *values = json_object_new_array();
	bool good = true;

	hit_each(record, hit)
		good &= json_take_print(view->renderer, record, text, values);
	if (hit->origin) {
		member_add_text(args, "point",
				view->renderer->meta->site_points->pdata[hit->origin->site]);
		member_add_number(args, "cpu", hit->origin->cpu);
	}
	member_add(args, "text", json_of_text(text->str, text->len));
	member_add(args, "values", values);
	return good;
}

static bool trace_show(struct view *view, const struct hit *hit)
{
	struct trace *trace = (struct trace *)view;
	const struct sp_origin_record *origin = hit->origin;
	struct role role = origin ? trace->roles[origin->site] : (struct role){ .title = "spile" };
	struct call call = { role.call, origin ? thread_note(trace, origin) : 0, hit->stamp };
	bool good;

	call.event = event_new("i", role.title, origin ? origin->pid : 0, call.tid);
	member_add(call.event, "ts", microseconds(hit->stamp));
	good = args_fill(view, hit, event_args(call.event));
	if (role.part == ROLE_INSTANT)
		event_put(trace, call.event);
	else if (role.part == ROLE_ENTRY || origin->at_entry)
		call_enter(trace, call);
	else
		call_return(trace, call);
	return good;
}

static void trace_end_file(struct view *view, bool is_last)
{
	struct trace *trace = (struct trace *)view;

	while (is_last && trace->calls.head)
		call_abandon(trace, trace->calls.head->data);
	file_begin(trace);
	view->put(view->owner, 0, "]\n");
	trace->has_begun = false;
	g_hash_table_remove_all(trace->names);
}

static void trace_clear(struct view *view)
{
	struct trace *trace = (struct trace *)view;

	g_free(trace->roles);
	g_hash_table_unref(trace->stacks);
	g_hash_table_unref(trace->names);
}

struct view *trace_view_new(const struct metadata *meta)
{
	struct trace trace = {
		.view = { trace_show, trace_end_file, trace_clear },
		.roles = roles_find(meta),
		.stacks = g_hash_table_new_full(NULL, NULL, NULL, g_free),
		.names = g_hash_table_new_full(NULL, NULL, NULL, g_free),
	};

	return g_memdup2(&trace, sizeof(trace));
}

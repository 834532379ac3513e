// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/context.h"
#include "core/session.h"

struct sp_context **sp_contexts;
sp_u32 sp_context_count;

/* The actions between a report's chances to yield, and between an event handler's looks at the clock. */
enum { REPORT_SLICE = 2048, EVENT_SLICE = 32 };

/*
 * How long a report may keep interrupts masked for the sake of event handlers
 * that wait for its locks. After that the machine matters more than they do.
 */
#define MASKED_NS_MAX 20000000ULL

static void *carve(char *base, sp_ulong *used, sp_ulong size)
{
	void *part = base ? base + *used : SP_NULL;

	*used += SP_RECORD_ALIGN(size);
	return part;
}

/* With no @base, only measures. */
static sp_ulong context_lay_out(struct sp_context *context, char *base)
{
	const struct sp_script *script = &sp_script;
	sp_ulong string_size = script->limits.string_size;
	sp_ulong used = sizeof(*context) + SP_RECORD_ALIGN(script->shards_size);

	context->ctx.strings = carve(base, &used, script->strings_size);
	context->ctx.error_buffer = carve(base, &used, sp_message_size());
	context->advice = carve(base, &used, SP_ADVICE_SIZE);
	context->tokens = carve(base, &used, script->tokenizes ? string_size : 0);
	context->frames = carve(
		base, &used, script->unwinds ? (script->limits.frames + 1) * sizeof(sp_ulong) : 0);
	context->symbol = carve(base, &used, script->unwinds ? SP_SYMBOL_SIZE : 0);
	context->regex_scratch = carve(base, &used, script->regex_scratch * sizeof(int));
	context->groups = carve(base, &used, script->regex_slots * sizeof(int));
	context->matched = carve(base, &used, script->regex_slots ? string_size : 0);
	context->timing = carve(base, &used,
				script->timing ? script->site_count * sizeof(struct sp_timing) : 0);
	return used;
}

sp_ulong sp_context_size(void)
{
	static struct sp_context measured;

	return context_lay_out(&measured, SP_NULL);
}

struct sp_context *sp_context_new(sp_long cpu)
{
	struct sp_context *context = sp_os_alloc(sp_context_size());

	if (!context)
		return SP_NULL;
	context_lay_out(context, (char *)context);
	context->report = cpu < 0;
	context->first_slice = sp_script.limits.actions;
	if (sp_script.limits.overload_threshold && context->first_slice > EVENT_SLICE)
		context->first_slice = EVENT_SLICE;
	context->actions_left = sp_script.limits.actions - context->first_slice;
	context->sorter.c = &context->ctx;
	context->ctx.direct = context->report;
	return context;
}

sp_bool sp_context_finish(struct sp_context *context)
{
	struct sp_ctx *c = &context->ctx;
	sp_bool completed = !c->failed && !context->skipped;

	if (c->failed && !context->aborted)
		sp_error_deliver(c);
	c->failed = 0;
	c->sequence = 0;
	context->aborted = 0;
	context->actions_left = sp_script.limits.actions - context->first_slice;
	context->overload.slice_start = 0;
	context->group_count = 0;
	context->next_token = SP_NULL;
	if (c->scratch)
		sp_scratch_release(c, SP_NULL);
	if (context->ring.open)
		sp_ring_close(&context->ring);
	context->skipped = 0;
	context->unfinished = 0;
	return completed;
}

void sp_context_lose(struct sp_context *context, enum sp_loss cause)
{
	/* Atomic, since an NMI may count its own loss in the middle of this. */
	__atomic_fetch_add(&context->lost[cause], 1, __ATOMIC_RELAXED);
}

void sp_context_run_timed(struct sp_context *context, sp_handler_fn *handler)
{
	sp_long start = sp_cycles(), end;

	handler(&context->ctx);
	end = sp_cycles();
	if (sp_script.timing && handler == context->ctx.site->handler)
		sp_stat_add((struct sp_stat *)&context->timing[context->ctx.site->index],
			    &sp_timing_shape, end - start);
	if (sp_script.limits.overload_threshold && !context->report)
		sp_overload_note(&context->ctx, end, end - start);
	context->countdown =
		context->overload.is_suspect || sp_script.timing ? 0 : SP_TIMED_PERIOD - 1;
}

struct sp_ctx *sp_report_enter(const struct sp_site *site)
{
	struct sp_context *context = sp_contexts[sp_context_count - 1];

	sp_os_report_lock();
	context->ctx.site = site;
	context->ctx.actions = 0;
	context->actions_left = sp_script.limits.report_actions;
	return &context->ctx;
}

void sp_report_leave(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	sp_bool printed = context->ring.open || c->failed;

	sp_context_finish(context);
	sp_os_report_unlock();
	if (printed)
		sp_os_wake_runner();
}

void sp_report_run(const struct sp_site *site)
{
	struct sp_ctx *c = sp_report_enter(site);

	sp_context_run_timed(sp_context_of(c), site->handler);
	sp_report_leave(c);
}

sp_bool sp_report_exchange(const struct sp_site *site, struct sp_exchange *exchange)
{
	struct sp_ctx *c = sp_report_enter(site);
	struct sp_context *context = sp_context_of(c);
	sp_bool runs = sp_is_running(), completed;

	context->exchange = exchange;
	if (runs)
		sp_context_run_timed(context, site->handler);
	context->exchange = SP_NULL;
	completed = runs && !c->failed && !context->skipped;
	sp_report_leave(c);
	return completed;
}

void sp_ctx_mask(struct sp_context *context)
{
	context->mask = sp_os_mask();
	context->masked = 1;
	context->masked_since = sp_os_now();
}

void sp_ctx_unmask(struct sp_context *context)
{
	if (context->masked) {
		context->masked = 0;
		sp_os_unmask(context->mask);
	}
}

sp_bool sp_ctx_may_sleep(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);

	if (!context->report)
		return 0;
	/* A waiter might now be running on top of this report, so it must not wait. */
	for (sp_u32 i = 0; context->masked && i < context->need_count; i++)
		if (context->needs[i].lock)
			__atomic_store_n(&context->needs[i].global->lock->parked, 1,
					 __ATOMIC_RELAXED);
	sp_ctx_unmask(context);
	return 1;
}

void sp_ctx_breathe(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);

	if (context->masked && sp_os_now() - context->masked_since < MASKED_NS_MAX)
		return;
	if (sp_ctx_may_sleep(c))
		sp_os_yield();
}

void sp_actions_spent(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	sp_long slice = (context->report ? REPORT_SLICE : EVENT_SLICE) - c->actions;
	sp_bool visiting = context->exchange && context->exchange->visiting;

	if (context->report && (visiting ? sp_session_interrupted() : sp_session_aborted())) {
		sp_fail(c, "handler interrupted");
		return;
	}
	if (context->actions_left + c->actions >= 0) {
		if (slice > context->actions_left)
			slice = context->actions_left;
		context->actions_left -= slice;
		c->actions += slice;
		context->unfinished = 1;
		if (context->report)
			sp_ctx_breathe(c);
		else
			sp_overload_look(c);
		return;
	}
	sp_fail(c, "MAXACTION exceeded");
	if (context->report)
		sp_advise(c, "this handler may take %lld steps; raise -DMAXACTION_INTERRUPTIBLE=N",
			  sp_script.limits.report_actions);
	else
		sp_advise(
			c,
			"an event handler may take %lld steps; move the loop to an end or timer probe, or raise -DMAXACTION=N",
			sp_script.limits.actions);
}

void sp_descend(struct sp_ctx *c)
{
	const struct sp_limits *limits = &sp_script.limits;

	if (++c->depth > limits->nesting) {
		sp_fail(c, "MAXNESTING exceeded");
		sp_advise(c, "calls may nest %lld deep; raise -DMAXNESTING=N", limits->nesting);
	} else if (sp_os_stack_left(c) < limits->stack_space + SP_STACK_SPARE) {
		sp_fail(c, "out of stack space at call depth %d", c->depth);
		sp_advise(c, "the kernel's stack is small; use a loop instead of recursion");
	}
}

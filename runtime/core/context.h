/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The runtime's half of a handler's context, and how handlers are run.
 *
 * An event handler runs with interrupts masked, in its CPU's context. It never
 * sleeps. A report (begin, end, error, or a timer that ignores the interrupted
 * task) runs in process context, one at a time, and may sleep.
 */
#ifndef SPILE_CORE_CONTEXT_H
#define SPILE_CORE_CONTEXT_H

#include "core/overload.h"
#include "core/ring.h"
#include "core/sort.h"

/* What a check of the stack leaves beyond MINSTACKSPACE: for calls that make none, and the runtime. */
enum { SP_STACK_SPARE = SP_FRAME_MOST + 1024 };

enum { SP_MESSAGE_MIN = 256, SP_ADVICE_SIZE = 256, SP_SYMBOL_SIZE = 1024 };

static inline sp_long sp_message_size(void)
{
	sp_long size = sp_script.limits.string_size;

	return size > SP_MESSAGE_MIN ? size : SP_MESSAGE_MIN;
}

/* The text that a procfs or input handler gets or gives. */
struct sp_exchange {
	char *text; /* always ends with a NUL */
	sp_ulong length, size;
	/* The handler runs in a task that is not the runner's, whose death must not stop it. */
	sp_bool visiting;
};

/* A site's cycles, as an aggregate with a variance. */
struct sp_timing {
	sp_long words[SP_STAT_WORDS(0, 1)];
};

extern const struct sp_shape sp_timing_shape;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the ctx is last, for its shards to follow
struct sp_context {
	sp_bool unfinished; /* sp_context_finish() has work to do */
	sp_bool report;
	sp_bool masked, aborted, skipped;
	int countdown;	     /* events until the next one that is timed */
	sp_long first_slice; /* the actions that an event handler starts with */
	struct sp_ring ring;
	sp_ulong last_record, last_birth;
	sp_ulong lost[SP_LOSS_CAUSES];

	const struct sp_need *needs; /* whose locks are held */
	sp_u32 need_count;
	struct sp_mask mask;
	sp_ulong masked_since;
	sp_ulong stack_begin, stack_end; /* of the interrupt's stack that a handler was last on */
	sp_long actions_left;		 /* beyond those in the ctx */

	struct sp_overload overload;
	struct sp_timing *timing; /* per site, with -t */

	struct sp_exchange *exchange;
	char *advice;
	char *tokens, *next_token;
	sp_ulong *frames;
	char *symbol;
	struct sp_user_stack *user_stack; /* the platform's */
	int *regex_scratch, *groups;
	char *matched;
	sp_long group_count;
	struct sp_sorter sorter;

	struct sp_ctx ctx;
};

static inline struct sp_context *sp_context_of(struct sp_ctx *c)
{
	return sp_container_of(c, struct sp_context, ctx);
}

/* One per CPU, and last the one for reports. */
extern struct sp_context **sp_contexts;
extern sp_u32 sp_context_count;
extern int sp_state; /* enum sp_state */

struct sp_context *sp_context_new(sp_long cpu);
sp_ulong sp_context_size(void);
sp_bool sp_context_finish(struct sp_context *context);
void sp_context_run_timed(struct sp_context *context, sp_handler_fn *handler);
void sp_context_lose(struct sp_context *context, enum sp_loss cause);

static inline sp_bool sp_is_running(void)
{
	return __atomic_load_n(&sp_state, __ATOMIC_RELAXED) == SP_STATE_RUNNING;
}

/* The caller keeps interrupts and other handlers off this CPU. Returns false on an error. */
static inline sp_bool sp_event_run(struct sp_context *context, const struct sp_site *site,
				   sp_handler_fn *handler)
{
	context->ctx.site = site;
	context->ctx.actions = context->first_slice;
	if (sp_unlikely(--context->countdown < 0))
		sp_context_run_timed(context, handler);
	else
		handler(&context->ctx);
	return !context->unfinished || sp_context_finish(context);
}

void sp_report_run(const struct sp_site *site);
/* As above, while events are being handled. Returns false if it did not run to its end. */
sp_bool sp_report_exchange(const struct sp_site *site, struct sp_exchange *exchange);
/* Gives the context for reports to the caller, for work that is not a handler. */
struct sp_ctx *sp_report_enter(const struct sp_site *site);
void sp_report_leave(struct sp_ctx *c);

/* True in a report, which from then on has interrupts enabled. */
sp_bool sp_ctx_may_sleep(struct sp_ctx *c);
/* Called now and then during long work, so that a report does not hog its CPU. */
void sp_ctx_breathe(struct sp_ctx *c);
void sp_ctx_mask(struct sp_context *context);
void sp_ctx_unmask(struct sp_context *context);

/* Adds the next step to the error just raised. catch does not see it. */
void sp_advise(struct sp_ctx *c, const char *format, ...) SP_PRINTF(2, 3);
void sp_error_deliver(struct sp_ctx *c);

#endif

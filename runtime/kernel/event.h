/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The way into an event handler, shared by every family that the kernel calls. */
#ifndef SPILE_KERNEL_EVENT_H
#define SPILE_KERNEL_EVENT_H

#include <linux/hardirq.h>
#include <linux/irqflags.h>
#include <linux/percpu.h>
#include <linux/rcupdate.h>

#include "core/context.h"
#include "core/session.h"
#include "kernel/stack_room.h"

struct module;

/* Null until the session is set up. */
DECLARE_PER_CPU(struct sp_context *, sp_cpu_context);

/*
 * Added to the preemption count while a CPU is in a handler or holds a lock of the runtime. Every
 * script sees it there, so none runs on top of another. Two that did could each wait for a lock
 * that the other holds on another CPU, and the time and stack that they take would multiply.
 */
#define SP_BUSY (1U << (PREEMPT_SHIFT + PREEMPT_BITS - 1))

/*
 * lockdep is not told that interrupts are masked. A read that faults shows it, and nothing would
 * show it that they are enabled again, so what it believed is put back.
 */
DECLARE_PER_CPU(int, sp_lockdep_belief);

static __always_inline void sp_busy_begin(void)
{
	__preempt_count_add(SP_BUSY);
	barrier();
#ifdef CONFIG_PROVE_LOCKING
	raw_cpu_write(sp_lockdep_belief, raw_cpu_read(hardirqs_enabled));
#endif
}

static __always_inline void sp_busy_end(void)
{
#ifdef CONFIG_PROVE_LOCKING
	raw_cpu_write(hardirqs_enabled, raw_cpu_read(sp_lockdep_belief));
#endif
	barrier();
	__preempt_count_sub(SP_BUSY);
}

void sp_event_skip(struct sp_context *context);

/*
 * Masks interrupts, so that their own events wait instead of finding the
 * CPU busy. Returns null if the event is not to be handled. The raw forms
 * keep the kernel's tracing of interrupts and preemption from calling back into us.
 */
static __always_inline struct sp_context *sp_event_enter(unsigned long *flags)
{
	struct sp_context *context;

	raw_local_irq_save(*flags);
	context = raw_cpu_read(sp_cpu_context);
	if (unlikely(preempt_count() & SP_BUSY || !sp_is_running() || sp_stack_is_short())) {
		sp_event_skip(context);
		raw_local_irq_restore(*flags);
		return NULL;
	}
	sp_busy_begin();
	return context;
}

static __always_inline void sp_event_leave(struct sp_context *context, unsigned long flags)
{
	sp_busy_end();
	raw_local_irq_restore(flags);
}

/*
 * ftrace and kprobes also report calls from the idle loop, and from CPUs on their way up or down.
 * RCU protects nothing there, and a new CPU may not yet be able to take a fault. Only the
 * kernel's own threads go to those places.
 */
static __always_inline bool sp_event_is_watched(struct sp_context *context)
{
	if (likely(!(current->flags & PF_KTHREAD)) ||
	    (rcu_is_watching() && cpu_online(raw_smp_processor_id())))
		return true;
	sp_context_lose(context, SP_LOSS_IDLE);
	return false;
}

/* Handles an event that has registers. Returns false if it was skipped or failed. */
static __always_inline bool sp_event_with_regs(const struct sp_site *site, sp_handler_fn *handler,
					       const struct pt_regs *regs, void *entry)
{
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);
	bool handled;

	if (!context)
		return false;
	context->ctx.regs = (const sp_ulong *)regs;
	context->ctx.entry = entry;
	handled = sp_event_is_watched(context) && sp_event_run(context, site, handler);
	sp_event_leave(context, flags);
	return handled;
}

/*
 * Returns 0, with @c failed, unless the site's symbol is where the compiler found it. Its first
 * argument is an offset from the anchor, or in a module the number of namesakes before it.
 * With no symbol it is the address itself.
 */
unsigned long sp_site_address(struct sp_ctx *c, const struct sp_group *group,
			      const struct sp_site *site);
/* Returns 0 if there is none, or if @size is given and is not the function's. */
unsigned long sp_module_function(struct module *module, const char *name, long earlier,
				 unsigned long size);

#endif

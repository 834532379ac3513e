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

struct module;

/* Null until the session is set up. */
DECLARE_PER_CPU(struct sp_context *, sp_cpu_context);

void sp_event_skip(struct sp_context *context);

/*
 * Masks interrupts, so that their own events wait instead of finding the
 * context busy. Returns null if the event is not to be handled. The raw forms
 * keep the kernel's tracing of interrupt state from calling back into us.
 */
static __always_inline struct sp_context *sp_event_enter(unsigned long *flags)
{
	struct sp_context *context;

	raw_local_irq_save(*flags);
	context = raw_cpu_read(sp_cpu_context);
	if (unlikely(context->busy || !sp_is_running())) {
		sp_event_skip(context);
		raw_local_irq_restore(*flags);
		return NULL;
	}
	context->busy = true;
	barrier();
	return context;
}

static __always_inline void sp_event_leave(struct sp_context *context, unsigned long flags)
{
	barrier();
	context->busy = false;
	raw_local_irq_restore(flags);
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
	handled = sp_event_run(context, site, handler);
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

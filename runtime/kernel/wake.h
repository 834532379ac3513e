/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef SPILE_KERNEL_WAKE_H
#define SPILE_KERNEL_WAKE_H

#include <linux/cpumask.h>
#include <linux/irq_work.h>
#include <linux/preempt.h>
#include <linux/smp.h>

/*
 * Returns false, and does nothing, on a CPU that is going off line. Handlers still run there
 * after the kernel has flushed its work, and more would stay pending for as long as the CPU is off.
 * PREEMPT_RT does such work in a thread, which stops early on the way down.
 */
static inline bool sp_irq_work_queue(struct irq_work *work)
{
	unsigned int cpu;
	bool stays;

	preempt_disable_notrace();
	cpu = raw_smp_processor_id();
	stays = cpu_online(cpu) && !(IS_ENABLED(CONFIG_PREEMPT_RT) && cpu_dying(cpu));
	if (stays)
		irq_work_queue(work);
	preempt_enable_notrace();
	return stays;
}

/*
 * For an irq_work that wakes a worker. It is sent once until that has run, or else a handler on
 * the interrupt's own path would raise it for ever, and the worker might never get the CPU.
 */
static inline void sp_wake_send(struct irq_work *work, bool *is_due)
{
	if (!xchg(is_due, true) && !sp_irq_work_queue(work))
		WRITE_ONCE(*is_due, false);
}

/* For the worker, before it looks for what there is to do. */
static inline void sp_wake_take(bool *is_due)
{
	/* Pairs with the exchange above. */
	smp_store_mb(*is_due, false);
}

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef SPILE_KERNEL_WAKE_H
#define SPILE_KERNEL_WAKE_H

#include <linux/cpumask.h>
#include <linux/irq_work.h>
#include <linux/preempt.h>
#include <linux/smp.h>

/*
 * Returns false, and does nothing, on a CPU that is on its way down. Handlers still run there
 * after the kernel has flushed its work, and more would stay pending for as long as the CPU is off.
 */
static inline bool sp_irq_work_queue(struct irq_work *work)
{
	bool stays;

	preempt_disable_notrace();
	stays = !cpu_dying(raw_smp_processor_id());
	if (stays)
		irq_work_queue(work);
	preempt_enable_notrace();
	return stays;
}

#endif

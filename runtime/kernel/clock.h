/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reading the kernel's clocks without waiting for another CPU. */
#ifndef SPILE_KERNEL_CLOCK_H
#define SPILE_KERNEL_CLOCK_H

#include <linux/preempt.h>
#include <linux/timekeeping.h>

#include "kernel/event.h"

/* The highest bit of the count of NMIs, which real ones never nest deeply enough to reach. */
#define SP_AS_NMI (1U << (NMI_SHIFT + NMI_BITS - 1))

/*
 * For the ktime_get_*_fast_ns() functions, which are free of locks only in an NMI. Elsewhere the
 * HPET's driver waits for whichever CPU is reading it. A handler may have interrupted that CPU,
 * and be waiting for a lock that this one holds. So a busy CPU passes for being in an NMI.
 */
static __always_inline u64 sp_clock_read(u64 (*read)(void))
{
	u64 now;

	if (!(preempt_count() & SP_BUSY))
		return read();
	__preempt_count_add(SP_AS_NMI);
	barrier();
	now = read();
	barrier();
	__preempt_count_sub(SP_AS_NMI);
	return now;
}

static __always_inline bool sp_in_real_nmi(void)
{
	return nmi_count() & ~SP_AS_NMI;
}

#endif

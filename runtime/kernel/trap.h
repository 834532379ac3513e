/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the families that use kprobes share. */
#ifndef SPILE_KERNEL_TRAP_H
#define SPILE_KERNEL_TRAP_H

#include <linux/kprobes.h>

struct module;

#define SP_TRAP_OVERRUNS \
	"it is in the last function of its module, which this kernel can crash in decoding"

/* Whether register_kprobe() could read past the end of a module's code. */
bool sp_trap_overruns(unsigned long address);

/* Returns 0 or a negative error. The kernel marks a kprobe as gone once its module is. */
static inline int sp_trap_arm(struct kprobe *probe, bool armed)
{
	if (kprobe_gone(probe) || armed != kprobe_disabled(probe))
		return 0;
	return armed ? enable_kprobe(probe) : disable_kprobe(probe);
}

/*
 * Whether a module's code jumps to a kprobe at @address. The kernel takes such a jump out some jiffies
 * after the last probe has gone. Another tracer's may stay, so a wait for that has a limit.
 */
bool sp_trap_is_optimised(unsigned long address, const struct module *module);
#define SP_TRAP_PATIENCE (3UL * HZ)

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What has to be checked before the kernel is asked for a kprobe. */
#ifndef SPILE_KERNEL_TRAP_H
#define SPILE_KERNEL_TRAP_H

#include <linux/types.h>

#define SP_TRAP_OVERRUNS \
	"it is in the last function of its module, which this kernel can crash in decoding"

/* Whether register_kprobe() could read past the end of a module's code. */
bool sp_trap_overruns(unsigned long address);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What unwinding and naming share. */
#ifndef SPILE_KERNEL_STACK_H
#define SPILE_KERNEL_STACK_H

#include "core/context.h"

struct pt_regs;

/* Fills the context's frames, innermost first, and returns their number. Below 1, @most is no limit. */
sp_u32 sp_unwind(struct sp_ctx *c, enum sp_space space, sp_long most);
/* The same for the user stack, from the ip, sp and bp of @start, or with none from the task's own. */
sp_u32 sp_user_unwind(sp_ulong *frames, sp_u32 most, const struct pt_regs *start);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What unwinding and naming share. */
#ifndef SPILE_KERNEL_STACK_H
#define SPILE_KERNEL_STACK_H

#include "core/context.h"

/* Fills the context's frames, innermost first, and returns their number. Below 1, @most is no limit. */
sp_u32 sp_unwind(struct sp_ctx *c, enum sp_space space, sp_long most);

#endif

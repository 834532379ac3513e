/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What unwinding and naming share. */
#ifndef SPILE_KERNEL_STACK_H
#define SPILE_KERNEL_STACK_H

#include "abi/kernel.h"
#include "core/context.h"

/* Fills the context's frames, innermost first, and returns their number. Below 1, @most is no limit. */
sp_u32 sp_unwind(struct sp_ctx *c, enum sp_space space, sp_long most);
sp_u32 sp_user_unwind(struct sp_ctx *c, sp_ulong *frames, sp_u32 most);
/* Fills the context's frames from a backtrace's text. */
sp_u32 sp_frames_parse(struct sp_ctx *c, const char *text);

/* The file of a kernel address, or null. It uses the context's symbol. */
const char *sp_kernel_source(struct sp_ctx *c, sp_ulong address, sp_u32 *line);
/* With no @file, or for any other detail, it shows the address. */
void sp_source_show(char *to, sp_ulong address, const char *file, sp_u32 line,
		    enum sp_detail detail);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The primitives behind the tapset that only a kernel has. */
#ifndef SPILE_ABI_KERNEL_H
#define SPILE_ABI_KERNEL_H

#include "abi/handler.h"

sp_long sp_task(void);
/* The task with that number in the first namespace, or 0. */
sp_long sp_task_find(sp_long tid);
sp_long sp_jiffies(void);
sp_long sp_hz(void);
sp_long sp_namespace_id(sp_bool thread);
sp_long sp_user_register(struct sp_ctx *c, sp_long index);
sp_long sp_perf_read(struct sp_ctx *c, sp_long number);
sp_long sp_probe_address(struct sp_ctx *c);
sp_long sp_user_mode(struct sp_ctx *c);
/* Where the hardware interrupt now being handled arrived, or 0. */
sp_long sp_interrupted_address(void);

/* These need the pragma "stacks". A null @text stands for the current stack. */
const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most);
sp_long sp_stack_frame(struct sp_ctx *c, enum sp_space space, sp_long level);
void sp_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_naming naming);
void sp_stack_print(struct sp_ctx *c, const char *text, enum sp_naming naming);
void sp_stack_sprint(struct sp_ctx *c, char *to, const char *text, enum sp_naming naming);
/* This needs "user-names" too. */
void sp_user_stack_print(struct sp_ctx *c, const char *text, sp_long pid, enum sp_naming naming);

/* Adds the kernel's load offset to an address that is relative to SP_ANCHOR. */
sp_long sp_kernel_address(sp_long offset);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Uprobes, and what a return probe remembers of each call in progress. */
#ifndef SPILE_KERNEL_UPROBE_H
#define SPILE_KERNEL_UPROBE_H

#include <linux/sched/task_stack.h>

#include "kernel/process.h"
#include "kernel/processor.h"

/* Runs in place of the handlers at one place, and may sleep. Returns whether the task had need of it. */
typedef bool sp_uprobe_action(const struct sp_site **sites, const struct sp_site **end);

/* The hooks of a family whose sites are uprobes. With no @action they run their handlers. */
void sp_uprobes_attach(struct sp_ctx *c, const struct sp_group *group, sp_uprobe_action *action);
void sp_uprobes_detach(const struct sp_group *group);

/* uprobe_frames.c */

/* Fails through @c. Either way it is to be undone, once no uprobe can fire. */
void sp_frames_start(struct sp_ctx *c, const struct sp_site *site);
void sp_frames_stop(void);

/*
 * These are for the current task, and may sleep. @stack is where the call's return address is,
 * and @key tells apart the functions that share it through tail calls. They give null if there
 * is no memory, or no such call.
 */
void *sp_frame_push(const void *key, unsigned long stack, size_t size);
void *sp_frame_take(const void *key, unsigned long stack);
/* For what sp_frame_take() gave. */
void sp_frame_free(void *data);

/* Whether an address is the one that the kernel puts in place of a probed call's return address. */
bool sp_is_trampoline(unsigned long address);
/* These hold that address while the current task has no use for it. Without one, take gives 0. */
bool sp_trampoline_keep(unsigned long address);
unsigned long sp_trampoline_take(void);

static inline unsigned long sp_user_word_size(void)
{
	return sp_code_is_32(task_pt_regs(current)) ? sizeof(u32) : sizeof(u64);
}

/* Gives 0 if it cannot be read. */
unsigned long sp_user_word(unsigned long address);
/* The address that a call will return to, even if a return probe has replaced it, or 0. */
unsigned long sp_return_address(unsigned long stack);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What differs between processors. Kbuild takes the files that are named for its own. Each has a
 * header, which defines the same names as the other's, and files with the functions below. Those
 * also have the primitives for registers by name and for traps. Only x86-64 has the ones for
 * vectors and thread-local storage, which only DWARF's locations use.
 */
#ifndef SPILE_KERNEL_PROCESSOR_H
#define SPILE_KERNEL_PROCESSOR_H

#include <linux/ptrace.h>
#include <linux/range.h>

#include "abi/script.h"

#ifdef CONFIG_ARM64
#include "kernel/arm64.h"
#else
#include "kernel/x86_64.h"
#endif

/* The probed instruction, from the registers that ftrace or a kprobe gave. */
unsigned long sp_hit_address(const struct pt_regs *regs, enum sp_frame frame);
/* These fill @frames with kernel addresses, innermost first, and return their number. */
sp_u32 sp_frames_of_hit(struct sp_ctx *c, sp_ulong *frames, sp_u32 most);
sp_u32 sp_frames_of_task(struct task_struct *task, sp_ulong *frames, sp_u32 most);
/* Of the stack that the caller is on. The end is the first address past it. */
struct range sp_stack_bounds(void);
/* These are false for a device's registers. The caller has masked interrupts. */
bool sp_page_is_memory(unsigned long address);
/* For a task that has user memory. False too if the page is not there. */
bool sp_user_page_is_memory(unsigned long address);

#endif

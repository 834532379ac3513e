/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How much of the kernel's stack is left. */
#ifndef SPILE_KERNEL_STACK_ROOM_H
#define SPILE_KERNEL_STACK_ROOM_H

#include <linux/sched.h>

/* The bytes that an event handler needs, and the bits of an address that prove it has them. */
extern unsigned long sp_stack_needed, sp_stack_ample;

void sp_stack_room_init(void);

/* On any other stack than the task's, this is more than THREAD_SIZE. */
static __always_inline unsigned long sp_task_stack_left(void)
{
	return current_stack_pointer - (unsigned long)current->stack;
}

/* A task's stack is aligned to its size, so one test settles nearly every event. */
static __always_inline bool sp_stack_is_short(void)
{
	return unlikely(!(current_stack_pointer & sp_stack_ample)) &&
	       sp_task_stack_left() < sp_stack_needed;
}

#endif

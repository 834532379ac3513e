// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/stack_room.h"

#include <linux/log2.h>
#include <linux/sizes.h>

#include "abi/kernel.h"
#include "core/context.h"
#include "kernel/processor.h"

/* KASAN doubles the stacks, since it makes frames that much larger. */
enum { FRAME_SCALE = THREAD_SIZE / SZ_16K };

unsigned long sp_stack_needed __read_mostly, sp_stack_ample __read_mostly;

void sp_stack_room_init(void)
{
	sp_stack_needed = min_t(unsigned long, THREAD_SIZE,
				(sp_script.limits.stack_space + SP_FRAME_MOST + SP_STACK_SPARE) *
					FRAME_SCALE);
	sp_stack_ample = (THREAD_SIZE - 1) & -roundup_pow_of_two(sp_stack_needed);
}

sp_long sp_os_stack_left(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	unsigned long here = current_stack_pointer;

	if (sp_task_stack_left() < THREAD_SIZE)
		return sp_task_stack_left() / FRAME_SCALE;
	if (here < context->stack_begin || here >= context->stack_end) {
		struct range stack = sp_stack_bounds();

		context->stack_begin = stack.start;
		context->stack_end = stack.end;
	}
	if (here < context->stack_begin || here >= context->stack_end)
		return 0;
	return (here - context->stack_begin) / FRAME_SCALE;
}

sp_long sp_stack_size(void)
{
	struct range stack = sp_stack_bounds();

	return stack.end - stack.start;
}

sp_long sp_stack_used(void)
{
	return sp_stack_bounds().end - (unsigned long)__builtin_frame_address(0);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Where a probe is, and the calls that led there: by the kernel's own unwinder, and in user space by frame pointers. */
#include <asm/irq_regs.h>
#include <asm/unwind.h>
#include <linux/module.h>
#include <linux/sched/task_stack.h>

#include "core/intern.h"
#include "kernel/compat.h"
#include "kernel/event.h"
#include "kernel/stack.h"

enum { CALL_SIZE = 5, TRAP_SIZE = 1, PAD_SIZE = 4 };

static const struct pt_regs *probe_regs(struct sp_ctx *c)
{
	return c->site->frame ? (const struct pt_regs *)c->regs : NULL;
}

sp_long sp_probe_address(struct sp_ctx *c)
{
	const struct pt_regs *regs = probe_regs(c);
	unsigned long site;

	if (!regs || c->site->frame == SP_FRAME_EXACT)
		return regs ? regs->ip : 0;
	site = regs->ip - (c->site->frame == SP_FRAME_AFTER_CALL ? CALL_SIZE : TRAP_SIZE);
	return sp_call_site(site - PAD_SIZE) == site ? site - PAD_SIZE : site;
}

sp_long sp_user_mode(struct sp_ctx *c)
{
	return c->site->frame == SP_FRAME_EXACT && probe_regs(c) &&
	       user_mode((struct pt_regs *)probe_regs(c));
}

sp_long sp_interrupted_address(void)
{
	struct pt_regs *regs = in_hardirq() ? get_irq_regs() : NULL;

	return regs ? regs->ip : 0;
}

static sp_u32 kernel_unwind(struct sp_ctx *c, sp_ulong *frames, sp_u32 most)
{
	struct unwind_state state;
	struct pt_regs start = { .cs = __KERNEL_CS };
	const struct pt_regs *regs = probe_regs(c);
	sp_u32 count = 0;

	if (sp_user_mode(c))
		return 0;
	if (regs) {
		/* ftrace saves only some registers, and a trap has moved past the instruction. */
		start.ip = sp_probe_address(c);
		start.sp = regs->sp;
		start.bp = regs->bp;
		start.r10 = regs->r10;
		start.r13 = regs->r13;
		start.di = regs->di;
		start.dx = regs->dx;
		frames[count++] = start.ip;
	}
	for (unwind_start(&state, current, regs ? &start : NULL, NULL);
	     !unwind_done(&state) && count < most; unwind_next_frame(&state)) {
		unsigned long address = unwind_get_return_address(&state);

		if (!address)
			break;
		/* With no registers to start from, the first frames are the handler's own. */
		if (count || !within_module(address, THIS_MODULE))
			frames[count++] = address;
	}
	return count;
}

static sp_u32 user_unwind(sp_ulong *frames, sp_u32 most)
{
	struct pt_regs *regs = task_pt_regs(current);
	unsigned long frame, size;
	sp_u32 count = 0;

	if (!current->mm || current->flags & (PF_KTHREAD | PF_IO_WORKER) || !user_mode(regs))
		return 0;
	size = user_64bit_mode(regs) ? 8 : 4;
	frames[count++] = regs->ip;
	/* Code without frame pointers keeps anything in that register, so each frame must be above the last. */
	frame = regs->bp;
	for (unsigned long floor = regs->sp; count < most && frame >= floor && frame % size == 0;) {
		unsigned long next = 0, address = 0;

		if (!sp_os_read(SP_USER, &next, frame, size) ||
		    !sp_os_read(SP_USER, &address, frame + size, size) || address < PAGE_SIZE ||
		    address >= TASK_SIZE_MAX)
			break;
		frames[count++] = address;
		floor = frame + 2 * size;
		frame = next;
	}
	return count;
}

sp_u32 sp_unwind(struct sp_ctx *c, enum sp_space space, sp_long most)
{
	sp_ulong *frames = sp_context_of(c)->frames;

	if (most < 1 || most > sp_script.limits.frames)
		most = sp_script.limits.frames;
	return space == SP_USER ? user_unwind(frames, most) : kernel_unwind(c, frames, most);
}

const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most)
{
	return sp_intern(spare, sp_context_of(c)->frames, sp_unwind(c, space, most));
}

sp_long sp_stack_frame(struct sp_ctx *c, enum sp_space space, sp_long level)
{
	if (level >= 0 && level < sp_script.limits.frames && level < sp_unwind(c, space, level + 1))
		return sp_context_of(c)->frames[level];
	sp_fail(c, "the stack has no level %lld", level);
	return 0;
}

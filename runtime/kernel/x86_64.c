// SPDX-License-Identifier: GPL-2.0-or-later
/* Stacks and pages. The kernel's own unwinder finds the frames. */
#include <asm/unwind.h>
#include <linux/mm.h>
#include <linux/module.h>

#include "kernel/processor.h"

enum { CALL_SIZE = 5, TRAP_SIZE = 1, PAD_SIZE = 4 };

unsigned long sp_hit_address(const struct pt_regs *regs, enum sp_frame frame)
{
	unsigned long site = regs->ip - (frame == SP_FRAME_AFTER_CALL ? CALL_SIZE : TRAP_SIZE);

	return sp_call_site(site - PAD_SIZE) == site ? site - PAD_SIZE : site;
}

static sp_u32 frames_add(sp_ulong *frames, sp_u32 count, sp_u32 most, struct task_struct *task,
			 struct pt_regs *start)
{
	struct unwind_state state;

	for (unwind_start(&state, task, start, NULL); !unwind_done(&state) && count < most;
	     unwind_next_frame(&state)) {
		unsigned long address = unwind_get_return_address(&state);

		if (!address)
			break;
		/* With no registers to start from, the first frames are the handler's own. */
		if (count || !within_module(address, THIS_MODULE))
			frames[count++] = address;
	}
	return count;
}

/* ftrace saves only some registers, and a trap has moved past the instruction. */
sp_u32 sp_frames_of_hit(struct sp_ctx *c, sp_ulong *frames, sp_u32 most)
{
	const struct pt_regs *regs = (const struct pt_regs *)c->regs;
	struct pt_regs start = { .cs = __KERNEL_CS,
				 .ip = sp_probe_address(c),
				 .sp = regs->sp,
				 .bp = regs->bp,
				 .r10 = regs->r10,
				 .r13 = regs->r13,
				 .di = regs->di,
				 .dx = regs->dx };

	frames[0] = start.ip;
	return frames_add(frames, 1, most, current, &start);
}

sp_u32 sp_frames_of_task(struct task_struct *task, sp_ulong *frames, sp_u32 most)
{
	return frames_add(frames, 0, most, task, NULL);
}

/* The unwinder is the one way in which a module can learn the bounds of an interrupt's stack. */
struct range sp_stack_bounds(void)
{
	struct unwind_state state;

	unwind_start(&state, current, NULL, NULL);
	return (struct range){ (unsigned long)state.stack_info.begin,
			       (unsigned long)state.stack_info.end };
}

/* A device's registers are mapped so that the processor does not cache them. */
static bool entry_is_memory(pteval_t flags)
{
	return flags & _PAGE_PRESENT && !(flags & (_PAGE_PCD | _PAGE_PWT));
}

/* The kernel frees a table only after every CPU has taken an interrupt. */
bool sp_page_is_memory(unsigned long address)
{
	unsigned int level;
	pte_t *entry = lookup_address(address, &level);

	return entry && entry_is_memory(pte_flags(*entry));
}

/* No search of a process's tables is exported. Each entry is read once, since it may be changing. */
bool sp_user_page_is_memory(unsigned long address)
{
	pgd_t pgd = READ_ONCE(*pgd_offset(current->mm, address));
	p4d_t p4d;
	pud_t pud;
	pmd_t pmd;

	if (!pgd_present(pgd))
		return false;
	p4d = READ_ONCE(*p4d_offset(&pgd, address));
	if (!p4d_present(p4d))
		return false;
	pud = READ_ONCE(*pud_offset(&p4d, address));
	if ((pud_flags(pud) & (_PAGE_PRESENT | _PAGE_PSE)) != _PAGE_PRESENT)
		return entry_is_memory(pud_flags(pud));
	pmd = READ_ONCE(*pmd_offset(&pud, address));
	if ((pmd_flags(pmd) & (_PAGE_PRESENT | _PAGE_PSE)) != _PAGE_PRESENT)
		return entry_is_memory(pmd_flags(pmd));
	return entry_is_memory(pte_flags(READ_ONCE(*pte_offset_kernel(&pmd, address))));
}

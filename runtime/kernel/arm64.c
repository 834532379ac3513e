// SPDX-License-Identifier: GPL-2.0-or-later
/* Stacks, pages and registers. The kernel's unwinder is not exported, so frame pointers are followed here. */
#include <asm/pointer_auth.h>
#include <linux/kstrtox.h>
#include <linux/module.h>
#include <linux/string.h>

#include "kernel/processor.h"
#include "kernel/trap.h"

enum { INSTRUCTION = 4, RECORDS_SKIPPED_MOST = 64 };

static_assert(offsetof(struct pt_regs, sp) == SP_ARM64_STACK * sizeof(long));
static_assert(offsetof(struct pt_regs, pstate) == SP_ARM64_PSTATE * sizeof(long));

unsigned long sp_hit_address(const struct pt_regs *regs, enum sp_frame frame)
{
	unsigned long site =
		regs->pc - (frame == SP_FRAME_AFTER_CALL ? SP_FTRACE_OFFSET + INSTRUCTION : 0);

	return sp_call_site(site - INSTRUCTION) == site ? site - INSTRUCTION : site;
}

static sp_u32 frames_add(sp_ulong *frames, sp_u32 count, sp_u32 most, unsigned long next)
{
	for (sp_u32 steps = 0; count < most && steps < most + RECORDS_SKIPPED_MOST; steps++) {
		unsigned long record[2];

		if (copy_from_kernel_nofault(record, (void *)next, sizeof(record)) || !record[1])
			break;
		next = record[0];
		record[1] = ptrauth_strip_insn_pac(record[1]);
		/* With no registers to start from, the first frames are the handler's own. */
		if (count || !within_module(record[1], THIS_MODULE))
			frames[count++] = record[1];
	}
	return count;
}

/* At its entry a function has made no record yet, and its caller is in the link register. */
sp_u32 sp_frames_of_hit(struct sp_ctx *c, sp_ulong *frames, sp_u32 most)
{
	sp_u32 count = 0;

	frames[count++] = sp_probe_address(c);
	if (c->site->frame != SP_FRAME_EXACT && count < most)
		frames[count++] = c->regs[SP_ARM64_LR];
	return frames_add(frames, count, most, c->regs[SP_ARM64_FP]);
}

sp_u32 sp_frames_of_task(struct task_struct *task, sp_ulong *frames, sp_u32 most)
{
	return frames_add(frames, 0, most,
			  task == current ? (unsigned long)__builtin_frame_address(0) :
					    thread_saved_fp(task));
}

/* An interrupt's stack has the size and the alignment of a task's. */
struct range sp_stack_bounds(void)
{
	unsigned long start = round_down(current_stack_pointer, THREAD_SIZE);

	return (struct range){ start, start + THREAD_SIZE };
}

/* The processor translates the address. A device's attributes have an upper half of zero. */
bool sp_page_is_memory(unsigned long address)
{
	u64 result;

	asm volatile("at s1e1r, %0" : : "r"(address));
	isb();
	result = read_sysreg_par();
	return !(result & SYS_PAR_EL1_F) && result >> 60;
}

bool sp_user_page_is_memory(unsigned long address)
{
	bool is_memory;

	uaccess_ttbr0_enable();
	is_memory = sp_page_is_memory(address);
	uaccess_ttbr0_disable();
	return is_memory;
}

static int register_find(const char *name)
{
	static const char last[][8] = { "fp", "lr", "sp", "pc", "pstate" };
	unsigned int number;

	if (*name == 'x' && !kstrtouint(name + 1, 10, &number))
		return number <= SP_ARM64_LR ? number : -1;
	for (size_t i = 0; i < ARRAY_SIZE(last); i++)
		if (!strcmp(name, last[i]))
			return SP_ARM64_FP + i;
	return -1;
}

sp_long sp_register(struct sp_ctx *c, const char *name, sp_bool is_signed)
{
	int index = register_find(name);

	if (!sp_has_registers(c))
		sp_fail(c, "cannot access CPU registers in this context");
	else if (index < 0)
		sp_fail(c, "Unknown register: %s", name);
	return c->failed ? 0 : c->regs[index];
}

void sp_registers_print(struct sp_ctx *c)
{
	if (!sp_has_registers(c))
		return;
	sp_record_c(c, SP_RECORD_TEXT, "pc : %016llx lr : %016llx\nsp : %016llx pstate: %08llx\n",
		    c->site->frame ? sp_probe_address(c) : c->regs[SP_ARM64_PC],
		    c->regs[SP_ARM64_LR], c->regs[SP_ARM64_STACK], c->regs[SP_ARM64_PSTATE]);
	for (int i = SP_ARM64_FP; i > 0; i -= 2)
		sp_record_c(c, SP_RECORD_TEXT, "x%-2d: %016llx x%-2d: %016llx\n", i, c->regs[i],
			    i - 1, c->regs[i - 1]);
}

/* A kprobe is always a breakpoint here, so the kernel decodes one instruction and leaves no jump. */
bool sp_trap_overruns(unsigned long address)
{
	return false;
}

bool sp_trap_is_optimised(unsigned long address, const struct module *module)
{
	return false;
}

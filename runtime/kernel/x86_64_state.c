// SPDX-License-Identifier: GPL-2.0-or-later
/* Where variables live besides the general registers: SSE registers, and each thread's area. */
#include <asm/fpu/api.h>
#include <asm/msr.h>
#include <linux/sched.h>

#include "core/context.h"

#define EACH_VECTOR(one)                                                                      \
	one(0) one(1) one(2) one(3) one(4) one(5) one(6) one(7) one(8) one(9) one(10) one(11) \
		one(12) one(13) one(14) one(15)
#define VECTOR_SAVE(n)                                               \
	case n:                                                      \
		asm volatile("movups %%xmm" #n ", %0" : "=m"(bits)); \
		break;
#define VECTOR_LOAD(n)                                             \
	case n:                                                    \
		asm volatile("movups %0, %%xmm" #n : : "m"(bits)); \
		break;

struct vector {
	sp_ulong halves[2];
};

/*
 * The kernel leaves a task's SSE registers in the processor until something else needs them, and
 * then they are in the task. A handler masks interrupts, so that cannot change under it.
 */
static struct xregs_state *state_saved(void)
{
	return test_thread_flag(TIF_NEED_FPU_LOAD) ? &current->thread.fpu.fpstate->regs.xsave :
						     NULL;
}

/* XSAVE does not write registers that are all still zero. */
static bool has_vectors(const struct xregs_state *saved)
{
	return !boot_cpu_has(X86_FEATURE_XSAVE) || saved->header.xfeatures & XFEATURE_MASK_SSE;
}

static struct vector vector_get(int number)
{
	struct xregs_state *saved = state_saved();
	struct vector bits = { 0 };

	if (saved && has_vectors(saved))
		bits = ((const struct vector *)saved->i387.xmm_space)[number];
	if (!saved)
		switch (number) {
			EACH_VECTOR(VECTOR_SAVE)
		}
	return bits;
}

sp_long sp_vector(int number, int half)
{
	return (sp_long)vector_get(number).halves[half];
}

sp_long sp_vector_set(struct sp_ctx *c, int number, int bit_offset, int width, sp_long value)
{
	struct xregs_state *saved = state_saved();
	struct vector bits = vector_get(number);

	sp_set_bits(&bits.halves[bit_offset / 64], bit_offset % 64, width, value);
	if (!saved) {
		switch (number) {
			EACH_VECTOR(VECTOR_LOAD)
		}
	} else if (has_vectors(saved)) {
		((struct vector *)saved->i387.xmm_space)[number] = bits;
		/* Or the kernel may take the processor's old copy to be still good. */
		current->thread.fpu.last_cpu = -1;
	} else {
		sp_fail(c, "cannot write xmm%d, since the task has not used those registers",
			number);
	}
	return value;
}

sp_long sp_thread_pointer(void)
{
	unsigned long base;

	rdmsrl(MSR_FS_BASE, base);
	return (sp_long)base;
}

/* The thread's second word leads to a table of two words for each library, after its length. */
sp_long sp_thread_block(struct sp_ctx *c, sp_long library)
{
	enum { WORD = sizeof(long), ENTRY = 2 * WORD };
	sp_long table = sp_load(c, SP_USER, sp_thread_pointer() + WORD, WORD);
	sp_long length = c->failed ? 0 : sp_load(c, SP_USER, table - ENTRY, WORD);
	sp_long block = library <= length ? sp_load(c, SP_USER, table + library * ENTRY, WORD) : 0;

	if (block <= 0 && !c->failed)
		sp_fail(c, "this thread has not yet used the library's thread-local variables");
	return block;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef SPILE_KERNEL_X86_64_H
#define SPILE_KERNEL_X86_64_H

#include <asm/prctl.h>
#include <asm/unistd_32_ia32.h>
#include <asm/vdso.h>
#include <linux/compat.h>
#include <linux/uaccess.h>

/* From a function's first instruction to ftrace's, and from the stack pointer to its arguments */
enum { SP_FTRACE_OFFSET = 0, SP_STACK_ARGUMENTS_OFFSET = 8 };

#define SP_CALL_REGISTERS SP_REG_DI, SP_REG_SI, SP_REG_DX, SP_REG_R10, SP_REG_R8, SP_REG_R9
#define SP_CALL_32_REGISTERS SP_REG_BX, SP_REG_CX, SP_REG_DX, SP_REG_SI, SP_REG_DI, SP_REG_BP
#define SP_REGPARM_REGISTERS SP_REG_AX, SP_REG_DX, SP_REG_CX
#define SP_NR_32(name) __NR_ia32_##name

/* For a walk of the user stack, by DWARF's numbers, and the column there of each of 32-bit code's */
#define SP_WALKS_USER_STACKS true
#define SP_USER_COLUMNS SP_DWARF_REGISTERS
#define SP_USER_32_COLUMNS 0, 2, 1, 3, 7, 6, 4, 5, 16

static inline bool sp_call_is_32(void)
{
	return in_ia32_syscall();
}

static inline bool sp_code_is_32(const struct pt_regs *regs)
{
	return !user_64bit_mode((struct pt_regs *)regs);
}

static inline bool sp_task_is_32(void)
{
	return test_thread_flag(TIF_ADDR32);
}

static inline void sp_frame_pointer_set(struct pt_regs *regs, unsigned long value)
{
	regs->bp = value;
}

/* Whether a range is all in the kernel's own image or its modules. */
static inline bool sp_range_is_image(unsigned long first, unsigned long last)
{
	return first >= __START_KERNEL_map && last < MODULES_END;
}

/* Tells an address space from any that had the same structure before it. */
static inline u64 sp_mm_number(const struct mm_struct *mm)
{
	return mm->context.ctx_id;
}

/* A number for the vdso that a process has, or 0, and the bytes behind such a number. */
static inline unsigned long sp_vdso_number(const struct mm_struct *mm)
{
	return (unsigned long)READ_ONCE(mm->context.vdso_image);
}

static inline const void *sp_vdso_bytes(unsigned long number, sp_ulong *size)
{
	const struct vdso_image *vdso = (const void *)number;

	*size = vdso ? vdso->size : 0;
	return vdso ? vdso->data : NULL;
}

/*
 * Indirect branch tracking, Linux 5.18: a function whose
 * address is taken may start with a 4-byte landing pad, before ftrace's call
 * site. The site itself is a call or a 5-byte no-op.
 */
static inline unsigned long sp_call_site(unsigned long function)
{
	u8 code[4];

	if (!IS_ENABLED(CONFIG_X86_KERNEL_IBT) ||
	    copy_from_kernel_nofault(code, (void *)function, sizeof(code)))
		return function;
	/* endbr64, or the no-op that seals it */
	if (!memcmp(code, "\xf3\x0f\x1e\xfa", 4) || !memcmp(code, "\x66\x0f\x1f\x00", 4) ||
	    !memcmp(code, "\x0f\x1f\x40\xd6", 4))
		return function + sizeof(code);
	return function;
}

/* Threads may keep a second copy of their return addresses, which must agree, Linux 6.6 */
static inline bool sp_has_shadow_stack(void)
{
#ifdef CONFIG_X86_USER_SHADOW_STACK
	return current->thread.features & ARCH_SHSTK_SHSTK;
#else
	return false;
#endif
}

#endif

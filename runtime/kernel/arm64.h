/* SPDX-License-Identifier: GPL-2.0-or-later */
/* x86_64.h describes these names. Probes and stacks in programs are not supported here. */
#ifndef SPILE_KERNEL_ARM64_H
#define SPILE_KERNEL_ARM64_H

#include <asm/sections.h>
#include <linux/compat.h>
#include <linux/uaccess.h>

#if !defined(CONFIG_DYNAMIC_FTRACE_WITH_REGS) || !defined(CONFIG_VMAP_STACK)
#error "on arm64, spile needs CONFIG_VMAP_STACK and CONFIG_DYNAMIC_FTRACE_WITH_REGS, which ends with Linux 6.1"
#endif

/* ftrace's call follows an instruction that saves the link register. */
enum { SP_FTRACE_OFFSET = 4, SP_STACK_ARGUMENTS_OFFSET = 0 };

#define SP_CALL_REGISTERS 0, 1, 2, 3, 4, 5
#define SP_CALL_32_REGISTERS SP_CALL_REGISTERS
#define SP_REGPARM_REGISTERS 0, 1, 2
#define SP_NR_32(name) SP_NR_32_##name
enum { SP_NR_32_exit = 1, SP_NR_32_execve = 11, SP_NR_32_exit_group = 248 };

#define SP_WALKS_USER_STACKS false
#define SP_USER_COLUMNS SP_ARM64_PC
#define SP_USER_32_COLUMNS 0

static inline bool sp_call_is_32(void)
{
	return is_compat_task();
}

static inline bool sp_code_is_32(const struct pt_regs *regs)
{
	return compat_user_mode(regs);
}

static inline bool sp_task_is_32(void)
{
	return is_compat_task();
}

static inline void sp_frame_pointer_set(struct pt_regs *regs, unsigned long value)
{
	regs->regs[SP_ARM64_FP] = value;
}

/* They lie among vmalloc's areas, and their bounds are not exported. */
static inline bool sp_range_is_image(unsigned long first, unsigned long last)
{
	return false;
}

static inline u64 sp_mm_number(const struct mm_struct *mm)
{
	return atomic64_read(&mm->context.id);
}

static inline unsigned long sp_vdso_number(const struct mm_struct *mm)
{
	return 0;
}

static inline const void *sp_vdso_bytes(unsigned long number, sp_ulong *size)
{
	*size = 0;
	return NULL;
}

static inline unsigned long sp_call_site(unsigned long function)
{
	const u32 landing_pad = 0xd503245f;
	u32 code;

	if (!IS_ENABLED(CONFIG_ARM64_BTI_KERNEL) || get_kernel_nofault(code, (u32 *)function))
		return function;
	return code == landing_pad ? function + sizeof(code) : function;
}

static inline bool sp_has_shadow_stack(void)
{
	return false;
}

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The registers of the processor that this is compiled for. The compiler reads each one's own file. */
#ifndef SPILE_ABI_PROCESSOR_H
#define SPILE_ABI_PROCESSOR_H

#include "abi/arm64.h"
#include "abi/types.h"
#include "abi/x86_64.h"

#ifdef __aarch64__
#define SP_OWN(name) SP_ARM64_##name
#else
#define SP_OWN(name) SP_X86_64_##name
#endif

#define SP_ARGUMENT_REGISTERS SP_OWN(ARGUMENTS)
#define SP_RETURN_REGISTER SP_OWN(RESULT)
#define SP_STACK_REGISTER SP_OWN(STACK)

static inline sp_long sp_processor_cycles(void)
{
#ifdef __aarch64__
	sp_long count;

	__asm__ volatile("mrs %0, cntvct_el0" : "=r"(count));
	return count;
#else
	return (sp_long)__builtin_ia32_rdtsc();
#endif
}

#endif

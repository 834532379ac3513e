/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Where x86-64 keeps a function's arguments, as indexes into the words of the
 * kernel's struct pt_regs. The compiler and the runtime both read it.
 */
#ifndef SPILE_ABI_X86_64_H
#define SPILE_ABI_X86_64_H

enum sp_register {
	SP_REG_R15,
	SP_REG_R14,
	SP_REG_R13,
	SP_REG_R12,
	SP_REG_BP,
	SP_REG_BX,
	SP_REG_R11,
	SP_REG_R10,
	SP_REG_R9,
	SP_REG_R8,
	SP_REG_AX,
	SP_REG_CX,
	SP_REG_DX,
	SP_REG_SI,
	SP_REG_DI,
	SP_REG_ORIG_AX,
	SP_REG_IP,
	SP_REG_CS,
	SP_REG_FLAGS,
	SP_REG_SP,
};

#define SP_X86_64_ARGUMENTS SP_REG_DI, SP_REG_SI, SP_REG_DX, SP_REG_CX, SP_REG_R8, SP_REG_R9
#define SP_X86_64_RESULT SP_REG_AX
#define SP_X86_64_STACK SP_REG_SP

/* In the order of their DWARF numbers. */
#define SP_DWARF_REGISTERS                                                                        \
	SP_REG_AX, SP_REG_DX, SP_REG_CX, SP_REG_BX, SP_REG_SI, SP_REG_DI, SP_REG_BP, SP_REG_SP,   \
		SP_REG_R8, SP_REG_R9, SP_REG_R10, SP_REG_R11, SP_REG_R12, SP_REG_R13, SP_REG_R14, \
		SP_REG_R15, SP_REG_IP

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The registers of arm64, as indexes into the words of the kernel's struct pt_regs. */
#ifndef SPILE_ABI_ARM64_H
#define SPILE_ABI_ARM64_H

/* x0 to x30 come first, and each one's index is also its DWARF number. */
enum { SP_ARM64_FP = 29, SP_ARM64_LR, SP_ARM64_STACK, SP_ARM64_PC, SP_ARM64_PSTATE };

#define SP_ARM64_ARGUMENTS 0, 1, 2, 3, 4, 5, 6, 7
#define SP_ARM64_RESULT 0

#endif

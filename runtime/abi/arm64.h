/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The registers of arm64, and the mark of its kernel's image. */
#ifndef SPILE_ABI_ARM64_H
#define SPILE_ABI_ARM64_H

/* Indexes into the words of struct pt_regs. x0 to x30 come first, by their DWARF numbers. */
enum { SP_ARM64_FP = 29, SP_ARM64_LR, SP_ARM64_STACK, SP_ARM64_PC, SP_ARM64_PSTATE };

#define SP_ARM64_ARGUMENTS 0, 1, 2, 3, 4, 5, 6, 7
#define SP_ARM64_RESULT 0

#define SP_ARM64_IMAGE_MAGIC "ARM\x64"
enum { SP_ARM64_IMAGE_MAGIC_AT = 0x38, SP_ARM64_IMAGE_MAGIC_SIZE = 4 };

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A kernel module is not linked, so its DWARF holds no offsets or addresses until they are put in. */
#ifndef SPILE_DEBUGINFO_RELOCATE_H
#define SPILE_DEBUGINFO_RELOCATE_H

#include "debuginfo/elf_file.h"

/* Uses the addresses that the sections have been given. A file that is linked stays as it is. */
bool debug_sections_relocate(Elf *elf, char **why_not);

#endif

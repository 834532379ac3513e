/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where the DWARF of the kernel and its modules is, and what to tell someone who has none. */
#ifndef SPILE_TARGET_DEBUG_FILES_H
#define SPILE_TARGET_DEBUG_FILES_H

#include "target/binary.h"

/* kernel_debug.c. Sets the binary's file, if there is one, or else its refusals. */
void home_find_debug_file(struct binary *binary, bool asks_server);
/* Opens that file, with a module's sections at the addresses that its index uses. */
struct elf_file *home_open_debug_file(const struct binary *binary, char **why_not);
const char *home_advice(const struct binary *binary);

/* packages.c */
const char *program_advice(const struct binary *binary);

#endif

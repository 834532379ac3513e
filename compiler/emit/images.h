/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The tables that a script's stacks and symbols need: those of user code, and the kernel's lines. */
#ifndef SPILE_EMIT_IMAGES_H
#define SPILE_EMIT_IMAGES_H

#include "emit/emitter.h"

/* As enum sp_table_need. */
guint script_table_needs(const struct script *script);
/* Defines the array of struct sp_kernel_lines if the script needs it. Returns its address, as C. */
const char *kernel_lines_emit(struct emitter *e);

#endif

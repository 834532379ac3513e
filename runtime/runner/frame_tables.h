/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Copies a file's unwind rules into its tables, with an index of their entries. */
#ifndef SPILE_RUNNER_FRAME_TABLES_H
#define SPILE_RUNNER_FRAME_TABLES_H

#include "debuginfo/tables.h"

void table_writer_add_frames(struct table_writer *writer, Elf *elf);

#endif

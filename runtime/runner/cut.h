/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Programs and libraries are read through mappings, and anyone may truncate one meanwhile, as cp
 * does to the file that it writes over. What is gone then reads as zeros, and does not kill the runner.
 */
#ifndef SPILE_RUNNER_CUT_H
#define SPILE_RUNNER_CUT_H

#include <stdbool.h>

void cut_files_survive(void);
/* Whether this thread has read such zeros since it last asked. */
bool cut_file_was_read(void);

#endif

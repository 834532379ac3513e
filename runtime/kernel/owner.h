/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The runner that answers for the script, and what follows from its death. */
#ifndef SPILE_KERNEL_OWNER_H
#define SPILE_KERNEL_OWNER_H

#include <linux/types.h>

/* The script has been left to run with no runner, on purpose. */
extern bool sp_is_detached;

/* Makes the calling process the runner. */
void sp_owner_take(void);
/* These bracket each control. */
void sp_owner_enter(void);
void sp_owner_leave(void);

#endif

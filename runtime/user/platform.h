/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The user platform's own interface to its controls, and to tests. */
#ifndef SPILE_USER_PLATFORM_H
#define SPILE_USER_PLATFORM_H

#include "core/platform.h"

/* Contexts for event handlers. Scripts have none; tests of the core run theirs on threads. */
extern sp_u32 sp_user_cpus;

/* Returns a descriptor that becomes readable when the script wants its runner, or -1. */
int sp_user_init(void);

#endif

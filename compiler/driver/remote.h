/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --remote, where the command is given again for each kernel that the hosts turn out to run. */
#ifndef SPILE_DRIVER_REMOTE_H
#define SPILE_DRIVER_REMOTE_H

#include "driver/options.h"

/* Refuses what cannot go with it, and in one of those builds picks the kernel. */
void remote_options_settle(struct options *options);
/* Puts a script that can be read only once on standard input, where each build finds it. */
bool remote_script_keep(const struct options *options);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A command that is given again, with nothing changed, goes straight to its module. */
#ifndef SPILE_DRIVER_REPEAT_H
#define SPILE_DRIVER_REPEAT_H

#include "driver/options.h"

/* Returns the module after printing the warnings that came with it, or null if the passes must run. */
const char *repeat_find(const struct options *options, char **argv);
/* Records what the passes have since consulted, printed and made. */
void repeat_remember(const char *module);

#endif

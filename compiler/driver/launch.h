/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 5. */
#ifndef SPILE_DRIVER_LAUNCH_H
#define SPILE_DRIVER_LAUNCH_H

#include "driver/options.h"

/* Becomes spile-run. Returns only after reporting that it could not. */
void module_launch(const struct options *options, const char *module);

#endif

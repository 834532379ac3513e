/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The scripts that come with spile, for --example. */
#ifndef SPILE_DRIVER_EXAMPLES_H
#define SPILE_DRIVER_EXAMPLES_H

#include "driver/options.h"

bool example_exists(const char *name);
/* Each name at the margin, with its description indented below. */
void examples_print(void);
/* Turns the script's name into its path, and takes the limits on its #! line. The user's -D wins. */
void example_open(struct options *options);

#endif

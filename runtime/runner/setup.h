/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Hands the command line's choices to a script that has been loaded but not begun. */
#ifndef SPILE_RUNNER_SETUP_H
#define SPILE_RUNNER_SETUP_H

#include "runner/device.h"
#include "runner/options.h"

bool setup_script(struct device *device, const struct run_options *options,
		  const struct module *module, long target);

#endif

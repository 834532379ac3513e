/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --doctor: what each place to run needs, and the command that gets what is missing. */
#ifndef SPILE_DRIVER_DOCTOR_H
#define SPILE_DRIVER_DOCTOR_H

#include "driver/options.h"

/* Returns false if a script could not run in the place that the options choose. */
bool doctor_run(const struct options *options);

#endif

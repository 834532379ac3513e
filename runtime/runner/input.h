/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Feeds standard input to a script's input probes. Their handlers run in the
 * caller and may wait for the agent to empty their ring, so a thread does it.
 */
#ifndef SPILE_RUNNER_INPUT_H
#define SPILE_RUNNER_INPUT_H

#include "runner/device.h"

void input_start(struct device *device);
/* Returns true once the device will not be used again. Without @waits that may take more calls. */
bool input_stop(bool waits);

#endif

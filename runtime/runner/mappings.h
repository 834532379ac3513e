/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Follows which files each process has mapped as code, so that user addresses
 * can be named even after the process has gone. What it learns goes to the sink
 * as records of one more ring.
 */
#ifndef SPILE_RUNNER_MAPPINGS_H
#define SPILE_RUNNER_MAPPINGS_H

#include "runner/sink.h"

struct mappings;

struct mappings *mappings_start(void);
bool mappings_drain(struct mappings *mappings, struct sink *sink, sp_u32 ring);
void mappings_stop(struct mappings *mappings);

#endif

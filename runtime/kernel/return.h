/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Return probes that attach in one batch, on kernels that can. */
#ifndef SPILE_KERNEL_RETURN_H
#define SPILE_KERNEL_RETURN_H

#include "kernel/stops.h"

/* The memory for calls in progress, across a group's sites, and what the kernel adds to each call. */
enum { SP_RETURN_BUDGET = 64 << 20, SP_RETURN_OVERHEAD = 128, SP_RETURNS_ACTIVE = 4096 };

struct sp_batch;

/* Returns null if the kernel cannot. The batch uses @stops until it is detached. */
struct sp_batch *sp_batch_attach(struct sp_ctx *c, struct sp_stops *stops);
int sp_batch_arm(struct sp_batch *batch);
void sp_batch_detach(struct sp_batch *batch);

#endif

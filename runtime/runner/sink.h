/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where an agent puts what it reads: the viewer in this process, or a wire to one elsewhere. */
#ifndef SPILE_RUNNER_SINK_H
#define SPILE_RUNNER_SINK_H

#include <stdbool.h>
#include <stddef.h>

#include "abi/transport.h"

/* Each returns false once output can no longer be delivered. */
struct sink {
	bool (*records)(struct sink *sink, sp_u32 ring, const char *bytes, size_t size);
	/* Follows the records that its watermark covers. */
	bool (*status)(struct sink *sink, const struct sp_status *status);
	void (*next_file)(struct sink *sink);
};

#endif

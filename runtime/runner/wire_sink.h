/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A sink that is reached over a wire: the agent's end, and the viewer's. */
#ifndef SPILE_RUNNER_WIRE_SINK_H
#define SPILE_RUNNER_WIRE_SINK_H

#include "runner/sink.h"
#include "runner/wire.h"

struct wire_sink {
	struct sink sink;
	int fd;
};

struct wire_sink wire_sink_on(int fd);
/* Takes a FRAME_SINK. Returns false once output can no longer be delivered. */
bool wire_sink_feed(struct frame_reader *reader, const struct frame *part, struct sink *sink);

#endif

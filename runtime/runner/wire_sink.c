// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/wire_sink.h"

#include <string.h>

#include "runner/message.h"

static bool wire_records(struct sink *sink, sp_u32 ring, const char *bytes, size_t size)
{
	return frame_send(((struct wire_sink *)sink)->fd, FRAME_RECORDS, ring, bytes, size);
}

static bool wire_status(struct sink *sink, const struct sp_status *status)
{
	return frame_send(((struct wire_sink *)sink)->fd, FRAME_STATUS, 0, status, sizeof(*status));
}

static void wire_next_file(struct sink *sink)
{
	message_warning("output files are on the host; send SIGUSR2 to spile-run there");
}

struct wire_sink wire_sink_on(int fd)
{
	return (struct wire_sink){ { wire_records, wire_status, wire_next_file }, fd };
}

bool wire_sink_feed(struct frame_reader *reader, const struct frame *part, struct sink *sink)
{
	bool delivered = true;

	frame_reader_add(reader, part->bytes, part->size);
	for (struct frame frame; sink && frame_reader_next(reader, &frame);) {
		struct sp_status status;

		if (frame.type == FRAME_RECORDS) {
			delivered &= sink->records(sink, frame.number, frame.bytes, frame.size);
		} else if (frame.type == FRAME_STATUS && frame.size == sizeof(status)) {
			memcpy(&status, frame.bytes, sizeof(status));
			delivered &= sink->status(sink, &status);
		}
	}
	return delivered;
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/wire.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

bool write_all(int fd, const void *bytes, size_t size)
{
	const char *at = bytes;

	while (size) {
		ssize_t written = write(fd, at, size);

		if (written >= 0) {
			at += written;
			size -= written;
		} else if (errno == EAGAIN) {
			poll(&(struct pollfd){ fd, POLLOUT, 0 }, 1, -1);
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

void frame_append(GString *to, enum frame_type type, guint32 number, const void *bytes, size_t size)
{
	struct frame_header header = { type, number, size };

	g_string_append_len(to, (const char *)&header, sizeof(header));
	g_string_append_len(to, bytes, (gssize)size);
}

bool frame_send(int fd, enum frame_type type, guint32 number, const void *bytes, size_t size)
{
	g_autoptr(GString) whole = g_string_sized_new(sizeof(struct frame_header) + size);

	/* One write, since each costs a round trip through the emulator. */
	frame_append(whole, type, number, bytes, size);
	return write_all(fd, whole->str, whole->len);
}

void frame_reader_add(struct frame_reader *reader, const char *bytes, size_t size)
{
	if (!reader->bytes)
		reader->bytes = g_string_new(NULL);
	g_string_erase(reader->bytes, 0, (gssize)reader->taken);
	reader->taken = 0;
	g_string_append_len(reader->bytes, bytes, (gssize)size);
}

bool frame_reader_fill(struct frame_reader *reader, int fd)
{
	char bytes[65536];
	ssize_t size = read(fd, bytes, sizeof(bytes));

	if (size > 0)
		frame_reader_add(reader, bytes, size);
	return size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
}

bool frame_reader_next(struct frame_reader *reader, struct frame *frame)
{
	struct frame_header header;
	const char *at;

	if (!reader->bytes || reader->bytes->len - reader->taken < sizeof(header))
		return false;
	at = reader->bytes->str + reader->taken;
	memcpy(&header, at, sizeof(header));
	if (reader->bytes->len - reader->taken - sizeof(header) < header.size)
		return false;
	*frame = (struct frame){ header.type, header.number, header.size, at + sizeof(header) };
	reader->taken += sizeof(header) + header.size;
	return true;
}

void frame_reader_clear(struct frame_reader *reader)
{
	if (reader->bytes)
		g_string_free(reader->bytes, TRUE);
	*reader = (struct frame_reader){ NULL, 0 };
}

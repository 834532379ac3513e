// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/fleet_lines.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "runner/stall.h"

/* A longer line is broken, so that a host cannot use up this machine's memory. */
enum { LINE_BYTES_MAX = 256 << 20 };

bool joint_open(struct joint *joint, const struct run_options *options)
{
	*joint = (struct joint){ options };
	if (!output_open(&joint->output, options, options->output))
		return false;
	joint->flame = options->flame_graph ? flame_open(options->flame_graph) : NULL;
	return joint->flame || !options->flame_graph;
}

bool joint_close(struct joint *joint)
{
	bool good = output_close(&joint->output) && !joint->broken;

	return (!joint->flame || flame_close(joint->flame)) && good;
}

enum stream_kind joint_output_kind(const struct joint *joint)
{
	return joint->options->output ? STREAM_OUTPUT : STREAM_STDOUT;
}

bool stream_open(struct stream *stream)
{
	stream->partial = g_string_new(NULL);
	return !pipe2(stream->ends, O_CLOEXEC) && !fcntl(stream->ends[0], F_SETFL, O_NONBLOCK);
}

/* The first @size bytes that it holds are whole lines. A line of JSON names its host itself. */
static void lines_pass(struct stream *stream, struct joint *joint, size_t size)
{
	const struct run_options *options = joint->options;
	bool is_output = stream->kind == joint_output_kind(joint);
	g_autoptr(GString) text = g_string_sized_new(size);
	const char *at = stream->partial->str, *end = at + size;

	if (is_output && joint->flame)
		flame_add(joint->flame, at, size);
	for (const char *next; at < end; at = next) {
		next = (const char *)memchr(at, '\n', end - at) + 1;
		if (options->fleet.prefix && !(is_output && options->format == FORMAT_JSON))
			g_string_append_printf(text, "%d: ", stream->host);
		g_string_append_len(text, at, next - at);
		if (is_output)
			output_note_print(&joint->output, text->len);
	}
	if (is_output)
		joint->broken |= !output_write(&joint->output, text->str, text->len);
	else if (stream->kind == STREAM_STDOUT)
		joint->broken |= stall_write(STDOUT_FILENO, text->str, text->len) < text->len;
	else
		stall_write(STDERR_FILENO, text->str, text->len);
	g_string_erase(stream->partial, 0, (gssize)size);
}

static void partial_pass(struct stream *stream, struct joint *joint)
{
	lines_pass(stream, joint, g_string_append_c(stream->partial, '\n')->len);
}

bool stream_pump(struct stream *stream, struct joint *joint)
{
	char bytes[65536];
	ssize_t size = stream->ends[0] < 0 ? 0 : read(stream->ends[0], bytes, sizeof(bytes));
	const char *last = size > 0 ? memrchr(bytes, '\n', size) : NULL;

	if (size <= 0)
		return false;
	g_string_append_len(stream->partial, bytes, size);
	if (last)
		lines_pass(stream, joint, stream->partial->len - (bytes + size - last - 1));
	else if (stream->partial->len > LINE_BYTES_MAX)
		partial_pass(stream, joint);
	return true;
}

void stream_close(struct stream *stream, struct joint *joint)
{
	if (!stream->partial)
		return;
	while (stream_pump(stream, joint))
		;
	if (stream->partial->len)
		partial_pass(stream, joint);
	g_string_free(g_steal_pointer(&stream->partial), TRUE);
	for (int end = 0; end < 2; end++) {
		if (stream->ends[end] >= 0)
			close(stream->ends[end]);
		stream->ends[end] = -1;
	}
}

// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "runner/message.h"
#include "runner/stall.h"

static char *output_name(const struct output *output)
{
	char expanded[PATH_MAX];
	time_t now = time(NULL);
	struct tm local;

	if (!strftime(expanded, sizeof(expanded), output->pattern, localtime_r(&now, &local)))
		g_strlcpy(expanded, output->pattern, sizeof(expanded));
	if (!output->size_limit && !output->number)
		return g_strdup(expanded);
	return g_strdup_printf("%s.%u", expanded, output->number);
}

static bool output_create(struct output *output)
{
	char *name = output_name(output);

	output->written = 0;
	output->fd = open(name, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
	if (output->fd < 0) {
		message_error("cannot write to %s: %s", name, g_strerror(errno));
		output->broken = true;
	}
	g_queue_push_tail(&output->names, name);
	if (output->fd >= 0 && output->count_limit && output->names.length > output->count_limit) {
		g_autofree char *oldest = g_queue_pop_head(&output->names);

		unlink(oldest);
	}
	return output->fd >= 0;
}

bool output_open(struct output *output, const struct run_options *options, const char *pattern)
{
	*output = (struct output){
		.pattern = g_strdup(pattern),
		.fd = STDOUT_FILENO,
		.size_limit = (gint64)options->file_size_mib << 20,
		.count_limit = options->file_count,
	};
	return !pattern || output_create(output);
}

static const char *output_label(struct output *output)
{
	return output->pattern ? g_queue_peek_tail(&output->names) : "standard output";
}

static void output_fail(struct output *output)
{
	output->error = errno;
	/* A reader that has had enough, such as head, is no error. */
	if (errno != EPIPE && errno != ECANCELED)
		message_error("cannot write to %s: %s; the rest of the output is lost",
			      output_label(output), g_strerror(errno));
	output->broken = true;
}

void output_next_file(struct output *output)
{
	if (!output->pattern || output->broken)
		return;
	if (close(output->fd))
		output_fail(output);
	output->fd = -1;
	output->number++;
	if (!output->broken)
		output_create(output);
}

bool output_would_overflow(const struct output *output, size_t size)
{
	return output->size_limit && output->written + (gint64)size > output->size_limit;
}

void output_note_print(struct output *output, size_t size)
{
	if (output->end_count == output->end_room) {
		output->end_room = 2 * output->end_room + 1;
		output->ends = g_renew(guint64, output->ends, output->end_room);
	}
	output->ends[output->end_count++] = output->offered + size;
}

static void prints_settle(struct output *output, size_t size, size_t written)
{
	guint64 *ends = output->ends;
	size_t count = 0;

	for (; count < output->end_count && ends[count] <= output->offered + size; count++)
		output->lost += ends[count] > output->offered + written;
	output->end_count -= count;
	if (output->end_count)
		memmove(ends, ends + count, output->end_count * sizeof(*ends));
	output->offered += size;
}

bool output_write(struct output *output, const char *bytes, size_t size)
{
	size_t written = 0;

	if (output->written && size && output_would_overflow(output, size))
		output_next_file(output);
	if (!output->broken && size)
		written = stall_write(output->fd, bytes, size);
	if (!output->broken && written < size)
		output_fail(output);
	prints_settle(output, size, written);
	output->written += (gint64)size;
	return !output->broken;
}

static const char *loss_cause(int error)
{
	if (error == EPIPE)
		return "was closed by its reader";
	return error == ECANCELED ? "was not being read" : "could not be written";
}

bool output_close(struct output *output)
{
	if (output->pattern && output->fd >= 0 && close(output->fd) && !output->broken)
		output_fail(output);
	if (output->lost)
		message_warning("%" G_GUINT64_FORMAT " prints lost: %s %s", output->lost,
				output_label(output), loss_cause(output->error));
	g_free(output->ends);
	g_queue_clear_full(&output->names, g_free);
	g_free(output->pattern);
	return !output->broken;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where a script's output goes: standard output, or a file that may be rotated. */
#ifndef SPILE_RUNNER_OUTPUT_H
#define SPILE_RUNNER_OUTPUT_H

#include <glib.h>
#include <stdbool.h>

#include "runner/options.h"

struct output {
	char *pattern; /* null for standard output */
	int fd;
	bool broken;
	gint64 size_limit, written;
	guint count_limit, number;
	/* In bytes since the start: what has been handed over, and where each print to come ends. */
	guint64 offered;
	guint64 *ends; /* no GArray, which would add a tenth to the cost of a print */
	size_t end_count, end_room;
	guint64 lost; /* prints */
	int error;
	GQueue names; /* of the files so far, oldest first */
};

/* @pattern is a file's name with strftime formats, or null for standard output. */
bool output_open(struct output *output, const struct run_options *options, const char *pattern);
/* Says that a print ends with the first @size of the bytes that are yet to be handed over. */
void output_note_print(struct output *output, size_t size);
/* Reports a failure once. Bytes of one call stay in one file. */
bool output_write(struct output *output, const char *bytes, size_t size);
/* Whether @size more bytes would go past the size limit of the current file. */
bool output_would_overflow(const struct output *output, size_t size);
void output_next_file(struct output *output);
/* Reports the prints that were not written whole. */
bool output_close(struct output *output);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Joins the streams of several hosts, a whole line at a time. */
#ifndef SPILE_RUNNER_FLEET_LINES_H
#define SPILE_RUNNER_FLEET_LINES_H

#include "runner/flame.h"
#include "runner/output.h"

/* The script's output has a stream of its own only if it goes to a file. */
enum stream_kind { STREAM_STDOUT, STREAM_STDERR, STREAM_OUTPUT, STREAM_KINDS };

struct joint {
	const struct run_options *options;
	struct output output;
	struct flame *flame;
	bool broken;
};

struct stream {
	enum stream_kind kind;
	int host;
	int ends[2]; /* of a pipe, or -1 */
	GString *partial;
};

bool joint_open(struct joint *joint, const struct run_options *options);
bool joint_close(struct joint *joint);
/* The stream that carries the script's output. */
enum stream_kind joint_output_kind(const struct joint *joint);

bool stream_open(struct stream *stream);
/* Passes on the lines that have come. Returns true if there may be more to read. */
bool stream_pump(struct stream *stream, struct joint *joint);
/* Passes on all that is left, and ends the last line. */
void stream_close(struct stream *stream, struct joint *joint);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The protocol between a runner and its agent on another machine: frames on a
 * byte stream. Over ssh the two may be different releases, so no frame changes
 * its number or meaning within a version, and unknown ones are passed over.
 */
#ifndef SPILE_RUNNER_WIRE_H
#define SPILE_RUNNER_WIRE_H

#include <glib.h>
#include <stdbool.h>
#include <time.h>

/* Over ssh the agent first sends a line: this word, the version, its processor and its release. */
#define WIRE_GREETING "spile-agent"
#define WIRE_VERSION "1"

enum frame_type {
	/* To the agent. The first four describe the job, and FRAME_GO starts it. */
	FRAME_FOLDER,
	FRAME_ENVIRONMENT,
	FRAME_ARGUMENT,
	FRAME_MODULE,
	FRAME_GO,      /* over ssh the number is the seconds of silence that end the job */
	FRAME_PRESENT, /* a struct present, before the job */
	FRAME_STDIN,   /* empty at the end of input; one at a time, each answered by FRAME_MORE */
	FRAME_SIGNAL,
	/* From the agent */
	FRAME_ALIVE, /* over ssh it goes both ways */
	FRAME_MORE,
	FRAME_STDOUT,
	FRAME_STDERR,
	FRAME_SINK, /* part of a stream of the last two kinds of frame */
	FRAME_EXIT,
	FRAME_RECORDS, /* the number is the ring */
	FRAME_STATUS,
};

struct frame_header {
	guint32 type, number, size;
};

/* What a guest that was saved earlier must not take from then. */
struct present {
	struct timespec time;
	guint8 seed[32];
};

struct frame {
	enum frame_type type;
	guint32 number, size;
	const char *bytes;
};

/* Collects a stream and cuts it into frames. */
struct frame_reader {
	GString *bytes;
	size_t taken;
};

bool write_all(int fd, const void *bytes, size_t size);
void frame_append(GString *to, enum frame_type type, guint32 number, const void *bytes,
		  size_t size);
bool frame_send(int fd, enum frame_type type, guint32 number, const void *bytes, size_t size);

void frame_reader_add(struct frame_reader *reader, const char *bytes, size_t size);
/* Reads once. Returns false at the end of the stream. */
bool frame_reader_fill(struct frame_reader *reader, int fd);
/* The frame's bytes last until the reader is next added to. */
bool frame_reader_next(struct frame_reader *reader, struct frame *frame);
void frame_reader_clear(struct frame_reader *reader);

#endif

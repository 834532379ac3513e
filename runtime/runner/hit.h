/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A hit is one run of a handler that printed: its records, and where and when it ran. */
#ifndef SPILE_RUNNER_HIT_H
#define SPILE_RUNNER_HIT_H

#include "runner/render.h"
#include "runner/values.h"

struct hit {
	sp_u32 ring;
	sp_ulong stamp;
	sp_long time; /* nanoseconds since 1970 */
	/* Null for the runtime's own prints, such as the report of -t. */
	const struct sp_origin_record *origin;
	const struct sp_record *first, *end;
};

#define hit_each(record, hit)                                                         \
	for (const struct sp_record *(record) = (hit)->first; (record) != (hit)->end; \
	     (record) = (const void *)((const char *)(record) + (record)->size))

/* A way to show hits. It writes lines through @put, which the viewer supplies. */
struct view {
	/* Returns false if a record makes no sense. */
	bool (*show)(struct view *view, const struct hit *hit);
	/* Optional. Completes the file, after which another may begin. */
	void (*end_file)(struct view *view, bool is_last);
	/* Optional. Frees what it holds, but not itself. */
	void (*clear)(struct view *view);
	void (*put)(void *owner, sp_u32 ring, const char *line);
	void *owner;
	struct renderer *renderer;
};

struct run_options;

/* Each is for g_free(). */
struct view *json_view_new(const struct run_options *options);
struct view *trace_view_new(const struct metadata *meta);

#endif

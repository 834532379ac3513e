/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a built script says about itself. abi/metadata.h describes the format. */
#ifndef SPILE_RUNNER_METADATA_H
#define SPILE_RUNNER_METADATA_H

#include <glib.h>
#include <stdbool.h>

struct metadata {
	char *bytes;
	bool user, bulk, hooks, input, user_names, tables;
	const char *release, *build_id;
	GPtrArray *formats, *places, *globals; /* of strings within bytes */
	GPtrArray *site_points, *site_names, *site_lists, *metrics;
};

/* @origin names the script in messages. */
bool metadata_parse(struct metadata *meta, const char *origin, const char *bytes, size_t size);
void metadata_clear(struct metadata *meta);

#endif

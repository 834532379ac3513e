/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns records into text. Records are checked, since they may come from anywhere. */
#ifndef SPILE_RUNNER_RENDER_H
#define SPILE_RUNNER_RENDER_H

#include "abi/transport.h"
#include "runner/metadata.h"
#include "runner/names.h"

struct renderer {
	const struct metadata *meta;
	GPtrArray *formats; /* as pieces */
	struct names names;
	GHashTable *warnings; /* those already shown */
};

void renderer_init(struct renderer *renderer, const struct metadata *meta);
void renderer_clear(struct renderer *renderer);
/* Whether a record is for standard error. */
bool record_is_message(const struct sp_record *record);
/* These return false for a record that makes no sense. */
bool render_output(struct renderer *renderer, const struct sp_record *record, GString *to);
bool render_message(struct renderer *renderer, const struct sp_record *record);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Sharded globals. Event handlers only update them, each in its own CPU's
 * shard. A handler that reads one works on the master, after taking in what
 * the shards hold. Updates that arrive meanwhile go to fresh shards, and so
 * take effect after that handler, as if they had waited for it.
 */
#ifndef SPILE_CORE_SHARD_H
#define SPILE_CORE_SHARD_H

#include "core/platform.h"

void sp_shards_init(const struct sp_global *g);
void sp_shards_free(const struct sp_global *g);
/* Stops every writer for a moment, takes in the scalars and retires the arrays' tables. */
void sp_shards_cut(const struct sp_need *needs, sp_u32 count);
/* Takes in the retired tables of an array. */
void sp_shards_merge(struct sp_ctx *c, const struct sp_global *g);

/* With no event handler running: moves everything to the master, or back for a per-CPU array. */
void sp_shards_gather(struct sp_ctx *c, const struct sp_global *g);
void sp_shards_scatter(struct sp_ctx *c, const struct sp_global *g);

#endif

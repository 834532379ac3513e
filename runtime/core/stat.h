/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Operations on statistics that only the runtime itself uses. */
#ifndef SPILE_CORE_STAT_H
#define SPILE_CORE_STAT_H

#include "core/platform.h"

void sp_stat_merge(struct sp_stat *to, const struct sp_stat *from, const struct sp_shape *shape);
/* @stat must not be empty. */
sp_long sp_stat_value(const struct sp_stat *stat, const struct sp_shape *shape,
		      enum sp_extractor what);

#endif

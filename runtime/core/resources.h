/* SPDX-License-Identifier: GPL-2.0-or-later */
/* All the memory of a session, allocated before any handler runs. */
#ifndef SPILE_CORE_RESOURCES_H
#define SPILE_CORE_RESOURCES_H

#include "core/platform.h"

sp_bool sp_resources_alloc(sp_ulong ring_size);
void sp_resources_free(void);

#endif

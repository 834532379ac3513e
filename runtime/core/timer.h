/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the timers of every platform share. */
#ifndef SPILE_CORE_TIMER_H
#define SPILE_CORE_TIMER_H

#include "abi/timer.h"
#include "core/platform.h"

/* The nanoseconds to a site's next tick. */
sp_ulong sp_timer_period(const struct sp_site *site);

#endif

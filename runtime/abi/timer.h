/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runtime agree on for timers. */
#ifndef SPILE_ABI_TIMER_H
#define SPILE_ABI_TIMER_H

/* A site's arguments. Times are in nanoseconds. */
enum { SP_TIMER_PERIOD, SP_TIMER_SPREAD, SP_TIMER_EVERY_CPU };

#endif

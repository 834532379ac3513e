/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runtime agree on for watchpoints. */
#ifndef SPILE_ABI_WATCHPOINT_H
#define SPILE_ABI_WATCHPOINT_H

/* A site's arguments. sp_site_address() describes the first. */
enum { SP_WATCH_WHERE, SP_WATCH_LENGTH, SP_WATCH_READS };

#endif

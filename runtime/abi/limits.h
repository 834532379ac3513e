/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The limits that -D sets. They are data in the script's descriptor, so
 * changing one never rebuilds the runtime. doc/limits.md explains each.
 */
#ifndef SPILE_ABI_LIMITS_H
#define SPILE_ABI_LIMITS_H

#include "abi/types.h"

/* The bytes of stack that the C compiler lets one handler or function have. */
enum { SP_FRAME_MOST = 2048 };

struct sp_limits {
	sp_long string_size;	    /* MAXSTRINGLEN, which counts the final NUL */
	sp_long actions;	    /* MAXACTION */
	sp_long report_actions;	    /* MAXACTION_INTERRUPTIBLE */
	sp_long nesting;	    /* MAXNESTING */
	sp_long lock_tries;	    /* MAXTRYLOCK */
	sp_long lock_delay_us;	    /* TRYLOCKDELAY */
	sp_long errors;		    /* MAXERRORS */
	sp_long skipped;	    /* MAXSKIPPED */
	sp_long stack_space;	    /* MINSTACKSPACE */
	sp_long memory_kib;	    /* STP_MAXMEMORY; 0 picks a share of the machine's */
	sp_long returns_active;	    /* KRETACTIVE; 0 picks from the number of CPUs */
	sp_long overload_threshold; /* STP_OVERLOAD_THRESHOLD; 0 turns the check off */
	sp_long overload_interval;  /* STP_OVERLOAD_INTERVAL */
	sp_long hash_bias;	    /* MAPHASHBIAS */
	sp_long frames;		    /* MAXBACKTRACE */
	sp_long stacks_kib;	    /* STP_STACKMEMORY */
	sp_long tables_kib;	    /* STP_TABLEMEMORY; 0 picks a share of the machine's */
	sp_long tables_wait_ms;	    /* STP_TABLEWAIT */
};

#endif

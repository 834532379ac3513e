/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A script's life: set up, begin, events, end. The runner drives it through
 * the controls of abi/transport.h, which each platform passes on to here.
 */
#ifndef SPILE_CORE_SESSION_H
#define SPILE_CORE_SESSION_H

#include "core/platform.h"

/* What the runtime knows about one kind of probe. Every hook is optional. */
struct sp_family {
	/* Places the probes, which stay silent until the script runs. Fails through @c. */
	void (*attach)(struct sp_ctx *c, const struct sp_group *group);
	void (*begin)(const struct sp_group *group);
	/* Called once events are being handled. */
	void (*start)(const struct sp_group *group);
	/*
	 * Switches each site on or off as sp_gate_is_armed() says, and returns 0 or a negative error
	 * number. Calls come between attach and detach, one at a time, and may find nothing to do.
	 */
	int (*arm)(const struct sp_group *group);
	/* Undoes attach, even one that failed half way. No handler runs afterwards. */
	void (*detach)(const struct sp_group *group);
	void (*end)(const struct sp_group *group);
	/* Frees what end handlers may still need after detach. */
	void (*free)(void);
	sp_bool has_kprobes; /* which decides when it leaves a module that is being unloaded */
};

extern const struct sp_family sp_family_begin, sp_family_end, sp_family_error, sp_family_timer,
	sp_family_input, sp_family_scrape;

/* Fails an attach, blaming the probe point of @site. */
void sp_attach_fail(struct sp_ctx *c, const struct sp_site *site, const char *why, int error);
void sp_attach_fail_memory(struct sp_ctx *c, const struct sp_site *site);

/* Says, if there is an @error, that it kept @site off a CPU that came on line. */
void sp_session_warn_lapse(const struct sp_site *site, int error);

/* Adds losses that the kernel has counted on a family's behalf. */
void sp_session_lose(enum sp_loss cause, sp_ulong count);

/* These return false when the state is wrong, or memory or a thread is not to be had. */
sp_bool sp_session_set_up(const struct sp_setup *setup);
sp_bool sp_session_surround(const struct sp_surroundings *surroundings);
/* Returns where to put a settable global's value, and its size. */
void *sp_session_setting(sp_ulong index, enum sp_type *type, sp_ulong *size);
sp_bool sp_session_begin(void);
void sp_session_end(void);
/* Detaches the probes without running end handlers. */
void sp_session_abandon(void);
void sp_session_abort(void);
void sp_session_free(void);

/* Runs the input probes on bytes from the runner's standard input. Calls must not overlap. */
void sp_input_feed(const char *bytes, sp_ulong count);

/* Runs the handler for --metrics. Returns false if there is none, or the script is not running. */
sp_bool sp_scrape(void);

void sp_session_status(struct sp_status *status);
void *sp_session_rings(sp_ulong *size);
void sp_session_set_reader(sp_bool present);

sp_bool sp_session_has_reader(void);
/*
 * These bracket a wait for the lock of reports that must end whatever the reader does. After a
 * second, a report loses the prints that do not fit, as an event handler would.
 */
void sp_session_hurry(void);
void sp_session_unhurry(void);
/* Whether a report is to wait for room in its ring. */
sp_bool sp_session_awaits_reader(void);
sp_bool sp_session_interrupted(void);
/* The same, or the calling task has been killed. */
sp_bool sp_session_aborted(void);
sp_bool sp_session_failed(void);
/* Counts an error, and returns whether it is to be reported. */
sp_bool sp_session_count_error(sp_bool in_handler);
void sp_timing_report(struct sp_ctx *c);

#endif

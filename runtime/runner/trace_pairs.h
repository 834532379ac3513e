/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which of a script's sites are the entries and returns of the same calls. */
#ifndef SPILE_RUNNER_TRACE_PAIRS_H
#define SPILE_RUNNER_TRACE_PAIRS_H

#include "runner/metadata.h"

struct role {
	enum { ROLE_INSTANT, ROLE_ENTRY, ROLE_RETURN } part;
	GQuark call;	   /* the same for an entry and its return */
	const char *title; /* interned */
};

/* One for each site, for g_free(). */
struct role *roles_find(const struct metadata *meta);

#endif

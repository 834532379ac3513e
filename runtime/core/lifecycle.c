// SPDX-License-Identifier: GPL-2.0-or-later
/* begin, end and error probes. The compiler sorts their sites by sequence number. */
#include "core/context.h"
#include "core/session.h"

static void begin_run(const struct sp_group *group)
{
	for (sp_u32 i = 0; i < group->count; i++)
		if (__atomic_load_n(&sp_state, __ATOMIC_RELAXED) == SP_STATE_STARTING)
			sp_report_run(&group->sites[i]);
}

static void end_run(const struct sp_group *group)
{
	for (sp_u32 i = 0; i < group->count && !sp_session_failed(); i++)
		sp_report_run(&group->sites[i]);
}

/* Comes after end_run(), so it also follows an error in an end handler. */
static void error_run(const struct sp_group *group)
{
	for (sp_u32 i = 0; i < group->count && sp_session_failed(); i++)
		sp_report_run(&group->sites[i]);
}

const struct sp_family sp_family_begin = { .begin = begin_run };
const struct sp_family sp_family_end = { .end = end_run };
const struct sp_family sp_family_error = { .end = error_run };

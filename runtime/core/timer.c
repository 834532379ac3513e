// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Interval timers that run as reports. One thread runs them all in the order
 * of their deadlines, so a faster timer is never overtaken by a slower one.
 */
#include "core/timer.h"
#include "core/context.h"
#include "core/session.h"

/* A timer that has fallen further behind than this gives up the missed ticks. */
#define CATCH_UP_NS 250000000ULL
/* Marks the deadline of a disarmed timer, and puts it beyond all others. */
#define PAUSED (1ULL << 63)

static const struct sp_group *timers;
static sp_ulong *deadlines;
static sp_bool started;

sp_ulong sp_timer_period(const struct sp_site *site)
{
	sp_ulong period = site->args[SP_TIMER_PERIOD], spread = site->args[SP_TIMER_SPREAD];

	return spread ? period - spread + sp_random() % (2 * spread + 1) : period;
}

/* A timer that is armed again keeps the beat that it had. */
static sp_ulong timer_deadline(sp_u32 index)
{
	const struct sp_site *site = &timers->sites[index];
	sp_ulong *deadline = &deadlines[index], period = site->args[SP_TIMER_PERIOD], now;

	if (!sp_gate_is_armed(site->gate)) {
		*deadline |= PAUSED;
	} else if (*deadline & PAUSED) {
		*deadline &= ~PAUSED;
		now = sp_os_now();
		if (now > *deadline)
			*deadline += ((now - *deadline) / period + 1) * period;
	}
	return *deadline;
}

static void timer_loop(void)
{
	for (;;) {
		sp_ulong soonest = SP_LONG_MAX, now;
		sp_u32 first = 0;

		for (sp_u32 i = 0; i < timers->count; i++) {
			sp_ulong deadline = timer_deadline(i);

			if (deadline < soonest) {
				soonest = deadline;
				first = i;
			}
		}
		if (!sp_os_timer_thread_sleep(soonest) || !sp_is_running())
			return;
		if (sp_os_now() < soonest)
			continue;
		sp_report_exchange(&timers->sites[first], SP_NULL);
		now = sp_os_now();
		if (now > deadlines[first] + CATCH_UP_NS)
			deadlines[first] = now;
		deadlines[first] += sp_timer_period(&timers->sites[first]);
	}
}

static void timer_attach(struct sp_ctx *c, const struct sp_group *group)
{
	timers = group;
	deadlines = sp_os_alloc(group->count * sizeof(*deadlines));
	if (!deadlines)
		sp_attach_fail_memory(c, group->sites);
}

static void timer_start(const struct sp_group *group)
{
	sp_ulong now = sp_os_now();
	struct sp_ctx *c;
	int error;

	for (sp_u32 i = 0; i < group->count; i++)
		deadlines[i] = now + sp_timer_period(&group->sites[i]);
	error = sp_os_timer_thread_start(timer_loop);
	started = !error;
	if (started)
		return;
	c = sp_report_enter(SP_NULL);
	sp_attach_fail(c, group->sites, "cannot start a thread", error);
	sp_report_leave(c);
}

static int timer_arm(const struct sp_group *group)
{
	sp_os_timer_thread_wake();
	return 0;
}

static void timer_detach(const struct sp_group *group)
{
	if (started)
		sp_os_timer_thread_stop();
	sp_os_free(deadlines);
}

const struct sp_family sp_family_timer = {
	.attach = timer_attach,
	.start = timer_start,
	.arm = timer_arm,
	.detach = timer_detach,
};

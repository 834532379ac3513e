// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Timers. One whose handler looks at the interrupted task has to run in the
 * timer's interrupt. Any other runs in a thread, where it may take its time.
 */
#include <stdlib.h>
#include <string.h>

#include "abi/timer.h"
#include "probes/family.h"
#include "target/kernel.h"

#define NS_PER_S G_GINT64_CONSTANT(1000000000)
#define PERIOD_LEAST 100000 /* as in SystemTap; anything shorter would be all overhead */
#define PERIOD_MOST (NS_PER_S * 1000000000)
#define HZ_OTHERWISE 250

static const struct attachment in_thread = {
	"sp_family_timer",
	10,
	PHASE_REPORT,
	false,
	true,
	.disarms = true,
	.means = "a timer thread, or the timer's interrupt if the handler looks at the current task"
};
static const struct attachment in_interrupt = { "sp_family_tick",
						11,
						PHASE_EVENT,
						true,
						true,
						.disarms = true,
						.means = "a timer's interrupt" };

static gint64 tick_ns(void)
{
	const char *setting = kernel_config("CONFIG_HZ");
	gint64 hz = setting ? g_ascii_strtoll(setting, NULL, 10) : 0;

	return NS_PER_S / (hz > 0 ? hz : HZ_OTHERWISE);
}

static gint64 unit_ns(const char *unit)
{
	switch (*unit) {
	case 's':
		return NS_PER_S;
	case 'm':
		return 1000000;
	case 'u':
		return 1000;
	case 'n':
		return 1;
	default:
		return tick_ns();
	}
}

static void timer_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *hz = point_component(point, "hz");
	const struct component *amount = hz ? hz : &point->components.at[1];
	const struct component *spread = point_component(point, "randomize");
	gint64 count = amount->argument ? amount->argument->number : 1;
	gint64 unit = hz ? 1 : unit_ns(amount->name), period;
	bool everywhere = point_component(point, "profile");
	struct site *site;

	if (count < 1 || count > PERIOD_MOST / unit) {
		resolution_refuse(resolution,
				  problem_new(amount->loc, "the timer's interval is out of range"),
				  "it must be positive, and at most 30 years");
		return;
	}
	if (spread && (spread->argument->number < 0 || spread->argument->number >= count)) {
		resolution_refuse(resolution,
				  problem_new(spread->loc, "randomize() is out of range"),
				  "it must be from 0 to less than the interval");
		return;
	}
	period = MAX(hz ? NS_PER_S / count : count * unit, PERIOD_LEAST);
	site = site_add(resolution, &timer_family, everywhere ? &in_interrupt : &in_thread,
			point->components);
	site->args[SP_TIMER_PERIOD] = period;
	site->args[SP_TIMER_SPREAD] =
		spread ? MIN(spread->argument->number * unit, period - PERIOD_LEAST) : 0;
	site->args[SP_TIMER_EVERY_CPU] = everywhere;
}

static void timer_settle(struct site *site, bool uses_task)
{
	if (!uses_task)
		return;
	site->attachment = &in_interrupt;
	site->frame = SP_FRAME_EXACT;
}

#define INTERVAL(unit) "timer." unit "(number)", "timer." unit "(number).randomize(number)"

const struct family timer_family = {
	.patterns = (const char *const[]){ INTERVAL("s"), INTERVAL("sec"), INTERVAL("ms"),
					   INTERVAL("msec"), INTERVAL("us"), INTERVAL("usec"),
					   INTERVAL("ns"), INTERVAL("nsec"), INTERVAL("jiffies"),
					   "timer.hz(number)", NULL },
	.in_user_runtime = true,
	.resolve = timer_resolve,
	.settle = timer_settle,
};

const struct family profile_family = {
	.patterns = (const char *const[]){ "timer.profile", "timer.profile.tick",
					   "timer.profile.freq.hz(number)", NULL },
	.resolve = timer_resolve,
};

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Timers whose handlers look at the interrupted task, and so run in the timer's
 * interrupt: interval timers on one CPU, and timer.profile on each.
 */
#include <asm/irq_regs.h>
#include <linux/cpu.h>
#include <linux/hrtimer.h>

#include "core/timer.h"
#include "kernel/compat.h"
#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/hotplug.h"

struct tick {
	struct hrtimer timer;
	const struct sp_site *site;
};

static const struct sp_group *sites;
static struct tick *ticks; /* a row of sites for each CPU */
static bool started;

static enum hrtimer_restart tick_fired(struct hrtimer *timer)
{
	const struct sp_site *site = container_of(timer, struct tick, timer)->site;

	if (!sp_gate_is_armed(site->gate))
		return HRTIMER_NORESTART;
	sp_event_with_regs(site, site->handler, get_irq_regs(), NULL);
	hrtimer_forward_now(timer, sp_timer_period(site));
	return HRTIMER_RESTART;
}

static void tick_cpu_up(unsigned int cpu)
{
	for (u32 i = 0; i < sites->count; i++)
		if (sites->sites[i].args[SP_TIMER_EVERY_CPU])
			hrtimer_start(&ticks[cpu * sites->count + i].timer,
				      sp_timer_period(&sites->sites[i]),
				      HRTIMER_MODE_REL_PINNED_HARD);
}

static void tick_cpu_down(unsigned int cpu)
{
	for (u32 i = 0; i < sites->count; i++)
		if (sites->sites[i].args[SP_TIMER_EVERY_CPU])
			hrtimer_cancel(&ticks[cpu * sites->count + i].timer);
}

static struct sp_follower follower = { tick_cpu_up, tick_cpu_down };

static void tick_attach(struct sp_ctx *c, const struct sp_group *group)
{
	sites = group;
	ticks = sp_os_alloc((sp_ulong)nr_cpu_ids * group->count * sizeof(*ticks));
	if (!ticks) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	for (u32 i = 0; i < nr_cpu_ids * group->count; i++) {
		ticks[i].site = &group->sites[i % group->count];
		sp_hrtimer_setup(&ticks[i].timer, tick_fired);
	}
	sp_cpus_follow(c, group->sites, &follower);
}

static void tick_resume(struct tick *tick, enum hrtimer_mode mode)
{
	/* One that is firing on another CPU may have seen its gate as it was. */
	while (hrtimer_callback_running(&tick->timer))
		cpu_relax();
	if (sp_gate_is_armed(tick->site->gate) && !hrtimer_active(&tick->timer))
		hrtimer_start(&tick->timer, sp_timer_period(tick->site), mode);
}

static void tick_cpu_resume(void *unused)
{
	for (u32 i = 0; i < sites->count; i++)
		if (sites->sites[i].args[SP_TIMER_EVERY_CPU])
			tick_resume(&ticks[raw_smp_processor_id() * sites->count + i],
				    HRTIMER_MODE_REL_PINNED_HARD);
}

/* A disarmed timer stops by itself as it next fires. */
static int tick_arm(const struct sp_group *group)
{
	for (u32 i = 0; READ_ONCE(started) && i < group->count; i++)
		if (!group->sites[i].args[SP_TIMER_EVERY_CPU])
			tick_resume(&ticks[i], HRTIMER_MODE_REL_HARD);
	cpus_read_lock();
	on_each_cpu(tick_cpu_resume, NULL, true);
	cpus_read_unlock();
	return 0;
}

static void tick_start(const struct sp_group *group)
{
	WRITE_ONCE(started, true);
	tick_arm(group);
}

static void tick_detach(const struct sp_group *group)
{
	sp_cpus_unfollow(&follower);
	for (u32 i = 0; ticks && i < group->count; i++)
		hrtimer_cancel(&ticks[i].timer);
	sp_os_free(ticks);
}

const struct sp_family sp_family_tick = {
	.attach = tick_attach,
	.start = tick_start,
	.arm = tick_arm,
	.detach = tick_detach,
};

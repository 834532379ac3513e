// SPDX-License-Identifier: GPL-2.0-or-later
/* Hardware watchpoints. The processor traps after the access, in a context like an NMI's. */
#include "abi/watchpoint.h"

#include <linux/hw_breakpoint.h>

#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/hotplug.h"

struct watch {
	const struct sp_site *site;
	struct perf_event_attr attributes;
	struct perf_event **events; /* by CPU */
	int error;
};

static struct watch *watches;
static unsigned int watch_count;

static void watch_hit(struct perf_event *event, struct perf_sample_data *data, struct pt_regs *regs)
{
	const struct sp_site *site = event->overflow_handler_context;

	sp_event_with_regs(site, site->handler, regs, NULL);
}

/* A CPU that goes off line takes its watchpoints with it. */
static void watch_cpu_up(unsigned int cpu)
{
	for (struct watch *watch = watches; watch != watches + watch_count; watch++) {
		struct perf_event *event = perf_event_create_kernel_counter(
			&watch->attributes, cpu, NULL, watch_hit, (void *)watch->site);

		if (IS_ERR(event))
			WRITE_ONCE(watch->error, PTR_ERR(event));
		else
			watch->events[cpu] = event;
	}
}

static void watch_cpu_down(unsigned int cpu)
{
	for (struct watch *watch = watches; watch != watches + watch_count; watch++) {
		if (watch->events[cpu])
			perf_event_release_kernel(watch->events[cpu]);
		watch->events[cpu] = NULL;
	}
}

static struct sp_follower follower = { watch_cpu_up, watch_cpu_down };

static void watch_prepare(struct sp_ctx *c, const struct sp_group *group, struct watch *watch)
{
	const struct sp_site *site = watch->site = &group->sites[watch - watches];

	hw_breakpoint_init(&watch->attributes);
	watch->attributes.bp_addr = sp_site_address(c, group, site);
	watch->attributes.bp_len = site->args[SP_WATCH_LENGTH];
	watch->attributes.bp_type = site->args[SP_WATCH_READS] ? HW_BREAKPOINT_RW : HW_BREAKPOINT_W;
	watch->events = sp_os_alloc(nr_cpu_ids * sizeof(struct perf_event *));
	if (!watch->events)
		sp_attach_fail_memory(c, site);
}

static const char *refusal(const struct watch *watch, int error)
{
	if (error == -ENOSPC)
		return "the processor's watchpoints are all in use";
	if (watch->attributes.bp_addr % watch->attributes.bp_len)
		return "its address is not a multiple of its length";
	return "the kernel refused a watchpoint there";
}

static void watchpoint_attach(struct sp_ctx *c, const struct sp_group *group)
{
	watches = sp_os_alloc(group->count * sizeof(*watches));
	if (!watches)
		sp_attach_fail_memory(c, group->sites);
	while (watches && watch_count < group->count && !c->failed)
		watch_prepare(c, group, &watches[watch_count++]);
	if (c->failed)
		return;
	sp_cpus_follow(c, group->sites, &follower);
	for (struct watch *watch = watches; watch != watches + watch_count; watch++) {
		int error = xchg(&watch->error, 0);

		if (error && !c->failed)
			sp_attach_fail(c, watch->site, refusal(watch, error), error);
	}
}

static void watchpoint_detach(const struct sp_group *group)
{
	sp_cpus_unfollow(&follower);
	for (unsigned int i = 0; i < watch_count; i++) {
		sp_session_warn_lapse(watches[i].site, watches[i].error);
		sp_os_free(watches[i].events);
	}
	sp_os_free(watches);
}

const struct sp_family sp_family_watchpoint = { .attach = watchpoint_attach,
						.detach = watchpoint_detach };

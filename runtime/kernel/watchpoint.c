// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Hardware watchpoints. The processor traps after the access, in a context like an NMI's.
 *
 * A site's arguments are where its variable is (see sp_site_address()), the
 * bytes to watch, and whether reads count too.
 */
#include <linux/hw_breakpoint.h>

#include "kernel/event.h"
#include "kernel/families.h"

struct watch {
	struct perf_event *__percpu *events;
};

static void watch_hit(struct perf_event *event, struct perf_sample_data *data, struct pt_regs *regs)
{
	const struct sp_site *site = event->overflow_handler_context;

	sp_event_with_regs(site, site->handler, regs, NULL);
}

static void watch_attach(struct sp_ctx *c, struct watch *watch, const struct sp_site *site,
			 unsigned long address)
{
	struct perf_event *__percpu *events;
	struct perf_event_attr attributes;
	int error;

	hw_breakpoint_init(&attributes);
	attributes.bp_addr = address;
	attributes.bp_len = site->args[1];
	attributes.bp_type = site->args[2] ? HW_BREAKPOINT_RW : HW_BREAKPOINT_W;
	events = register_wide_hw_breakpoint(&attributes, watch_hit, (void *)site);
	error = PTR_ERR_OR_ZERO((__force void *)events);
	if (!error)
		watch->events = events;
	else if (error == -ENOSPC)
		sp_attach_fail(c, site, "the processor's watchpoints are all in use", error);
	else if (address % site->args[1])
		sp_attach_fail(c, site, "its address is not a multiple of its length", error);
	else
		sp_attach_fail(c, site, "the kernel refused a watchpoint there", error);
}

static void watchpoint_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct watch *watches = group->hold->data = sp_os_alloc(group->count * sizeof(*watches));

	if (!watches)
		sp_attach_fail(c, group->sites, "out of memory", -ENOMEM);
	for (u32 i = 0; watches && i < group->count && !c->failed; i++) {
		unsigned long address = sp_site_address(c, group, &group->sites[i]);

		if (address)
			watch_attach(c, &watches[i], &group->sites[i], address);
	}
}

static void watchpoint_detach(const struct sp_group *group)
{
	struct watch *watches = group->hold->data;

	for (u32 i = 0; watches && i < group->count; i++)
		if (watches[i].events)
			unregister_wide_hw_breakpoint(watches[i].events);
	sp_os_free(watches);
}

const struct sp_family sp_family_watchpoint = { .attach = watchpoint_attach,
						.detach = watchpoint_detach };

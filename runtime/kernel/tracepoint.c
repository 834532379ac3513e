// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Tracepoints. The kernel passes their arguments as words, so three callbacks
 * serve them all.
 *
 * A site's symbol is the tracepoint's name, and its argument the number of
 * words that its handler reads.
 */
#include <linux/string.h>
#include <linux/tracepoint.h>

#include "kernel/event.h"
#include "kernel/families.h"

static __always_inline void tracepoint_hit(const struct sp_site *site, const sp_ulong *args)
{
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);

	if (!context)
		return;
	context->ctx.args = args;
	sp_event_run(context, site, site->handler);
	sp_event_leave(context, flags);
}

static void hit_0(void *site)
{
	tracepoint_hit(site, NULL);
}

/* All that fit in registers. Those that the tracepoint lacks are never looked at. */
static void hit_5(void *site, sp_ulong a, sp_ulong b, sp_ulong c, sp_ulong d, sp_ulong e)
{
	const sp_ulong args[] = { a, b, c, d, e };

	tracepoint_hit(site, args);
}

static void hit_12(void *site, sp_ulong a, sp_ulong b, sp_ulong c, sp_ulong d, sp_ulong e,
		   sp_ulong f, sp_ulong g, sp_ulong h, sp_ulong i, sp_ulong j, sp_ulong k,
		   sp_ulong l)
{
	const sp_ulong args[] = { a, b, c, d, e, f, g, h, i, j, k, l };

	tracepoint_hit(site, args);
}

static void *callback_for(const struct sp_site *site)
{
	if (site->args[0] > 5)
		return hit_12;
	return site->args[0] ? (void *)hit_5 : (void *)hit_0;
}

static struct tracepoint **tracepoints;
static unsigned int attached;

static void tracepoint_visit(struct tracepoint *tracepoint, void *data)
{
	const struct sp_group *group = data;

	for (u32 i = 0; i < group->count; i++)
		if (!strcmp(tracepoint->name, group->sites[i].symbol))
			tracepoints[i] = tracepoint;
	cond_resched();
}

static void tracepoint_attach(struct sp_ctx *c, const struct sp_group *group)
{
	tracepoints = sp_os_alloc(group->count * sizeof(*tracepoints));
	if (!tracepoints) {
		sp_attach_fail(c, group->sites, "out of memory", -ENOMEM);
		return;
	}
	for_each_kernel_tracepoint(tracepoint_visit, (void *)group);
	for (; attached < group->count; attached++) {
		const struct sp_site *site = &group->sites[attached];
		int error = -ENOENT;

		if (tracepoints[attached])
			error = tracepoint_probe_register(tracepoints[attached], callback_for(site),
							  (void *)site);
		if (error) {
			sp_attach_fail(c, site, "the kernel refused the tracepoint", error);
			return;
		}
	}
}

static void tracepoint_detach(const struct sp_group *group)
{
	for (unsigned int i = 0; i < attached; i++)
		tracepoint_probe_unregister(tracepoints[i], callback_for(&group->sites[i]),
					    (void *)&group->sites[i]);
	tracepoint_synchronize_unregister();
	sp_os_free(tracepoints);
}

const struct sp_family sp_family_tracepoint = {
	.attach = tracepoint_attach,
	.detach = tracepoint_detach,
};

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Tracepoints and markers. The kernel passes their arguments as words, so three callbacks
 * serve them all.
 *
 * A site's symbol is the tracepoint's name, and its argument the number of
 * words that its handler reads.
 */
#include <linux/module.h>
#include <linux/sort.h>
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

struct wanted {
	const struct sp_site *site;
	bool found;
};

/* A group's tracepoints, as they are found. A marker may be several of one name. */
struct points {
	struct sp_ctx *c;
	const struct sp_group *group;
	struct list_head attached;
	struct wanted wanted[]; /* by name, and then in the script's order */
};

struct point {
	struct list_head link;
	struct tracepoint *tracepoint;
	const struct sp_site *site;
	bool armed;
};

static int point_arm(struct point *point, bool armed)
{
	void *callback = callback_for(point->site), *site = (void *)point->site;
	int error;

	if (point->armed == armed)
		return 0;
	error = armed ? tracepoint_probe_register_may_exist(point->tracepoint, callback, site) :
			tracepoint_probe_unregister(point->tracepoint, callback, site);
	if (!error)
		point->armed = armed;
	return error;
}

static void point_attach(struct points *own, struct tracepoint *tracepoint,
			 const struct sp_site *site)
{
	struct point *point = sp_os_alloc(sizeof(*point));
	int error = -ENOMEM;

	if (point) {
		point->tracepoint = tracepoint;
		point->site = site;
		error = point_arm(point, true);
	}
	if (!error) {
		list_add_tail(&point->link, &own->attached);
		return;
	}
	sp_os_free(point);
	/* A marker that was inlined is listed once for each copy. */
	if (error != -EEXIST)
		sp_attach_fail(own->c, site, "the kernel refused the tracepoint", error);
}

static int wanted_compare(const void *first, const void *second)
{
	const struct wanted *a = first, *b = second;

	return strcmp(a->site->symbol, b->site->symbol) ?: a->site - b->site;
}

static void tracepoint_visit(struct tracepoint *tracepoint, void *data)
{
	struct points *own = data;
	struct wanted *at = own->wanted, *end = at + own->group->count;

	for (struct wanted *high = end; at != high;) {
		struct wanted *middle = at + (high - at) / 2;

		if (strcmp(middle->site->symbol, tracepoint->name) < 0)
			at = middle + 1;
		else
			high = middle;
	}
	for (; at != end && !own->c->failed && !strcmp(at->site->symbol, tracepoint->name); at++) {
		at->found = true;
		point_attach(own, tracepoint, at->site);
	}
	cond_resched();
}

static void tracepoint_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct points *own = group->hold->data =
		sp_os_alloc(struct_size(own, wanted, group->count));
	const struct module *module = group->hold->module;

	if (!own) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	own->c = c;
	own->group = group;
	INIT_LIST_HEAD(&own->attached);
	for (u32 i = 0; i < group->count; i++)
		own->wanted[i].site = &group->sites[i];
	sort(own->wanted, group->count, sizeof(*own->wanted), wanted_compare, NULL);
	if (!module)
		for_each_kernel_tracepoint(tracepoint_visit, own);
	for (unsigned int i = 0; module && i < module->num_tracepoints; i++)
		tracepoint_visit(tracepoint_ptr_deref(&module->tracepoints_ptrs[i]), own);
	for (u32 i = 0; i < group->count && !c->failed; i++)
		if (!own->wanted[i].found)
			sp_attach_fail(c, own->wanted[i].site,
				       "what is loaded does not have it, so it is another build",
				       -ENOENT);
}

static int tracepoint_arm(const struct sp_group *group)
{
	struct points *own = group->hold->data;
	struct point *point;
	int error = 0;

	list_for_each_entry(point, &own->attached, link)
		error = error ?: point_arm(point, sp_gate_is_armed(point->site->gate));
	return error;
}

static void tracepoint_detach(const struct sp_group *group)
{
	struct points *own = group->hold->data;
	struct point *point, *next;

	if (!own)
		return;
	list_for_each_entry_safe(point, next, &own->attached, link) {
		point_arm(point, false);
		sp_os_free(point);
	}
	tracepoint_synchronize_unregister();
	sp_os_free(own);
}

const struct sp_family sp_family_tracepoint = { .attach = tracepoint_attach,
						.arm = tracepoint_arm,
						.detach = tracepoint_detach };

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Function entries and statements. Entries with an ftrace call site share one ftrace_ops,
 * which attaches them in a batch and costs no trap. Each other address gets a kprobe.
 */
#include <linux/ftrace.h>
#include <linux/kprobes.h>

#include "abi/function.h"
#include "kernel/families.h"
#include "kernel/stops.h"
#include "kernel/trap.h"

struct trap {
	struct kprobe probe;
	const struct sp_stop *first;
};

struct functions {
	struct ftrace_ops ops;
	struct sp_stops stops, trap_stops;
	bool registered, filtered;
	struct trap *traps;
	struct kprobe **trap_list;
	unsigned int trap_count;
};

static void function_called(unsigned long ip, unsigned long parent_ip, struct ftrace_ops *ops,
			    struct ftrace_regs *regs)
{
	const struct sp_stop *stop =
		sp_stops_bucket(&container_of(ops, struct functions, ops)->stops, ip);
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);

	if (!context)
		return;
	if (sp_event_is_watched(context)) {
		context->ctx.regs = (const sp_ulong *)regs;
		for (; stop; stop = stop->next)
			if (stop->ip == ip)
				sp_event_run(context, stop->site, stop->site->handler);
	}
	sp_event_leave(context, flags);
}

static int trap_hit(struct kprobe *probe, struct pt_regs *regs)
{
	const struct sp_stop *first = container_of(probe, struct trap, probe)->first;

	for (const struct sp_stop *stop = first; stop; stop = stop->next)
		if (stop->ip == first->ip)
			sp_event_with_regs(stop->site, stop->site->handler, regs, NULL);
	return 0;
}

static int trap_attach(struct functions *own, const struct sp_stop *first)
{
	struct trap *trap = &own->traps[own->trap_count];
	int error;

	*trap = (struct trap){ { .addr = (kprobe_opcode_t *)first->ip, .pre_handler = trap_hit },
			       first };
	error = register_kprobe(&trap->probe);
	if (!error)
		own->trap_list[own->trap_count++] = &trap->probe;
	return error;
}

struct refusals {
	const struct sp_site *first;
	const char *why;
	unsigned int count;
};

static void stops_refuse(struct sp_ctx *c, const struct sp_stop *first, const char *why, int error,
			 struct refusals *refusals)
{
	for (const struct sp_stop *stop = first; stop && !c->failed; stop = stop->next)
		if (stop->ip == first->ip &&
		    (error == -ENOMEM || !stop->site->args[SP_FUNCTION_OPTIONAL]))
			sp_attach_fail(c, stop->site, why, error);
	if (!refusals->count++)
		*refusals = (struct refusals){ first->site, why, 1 };
}

/* The kernel keeps kprobes off the instructions that it patches itself, such as a tracepoint's. */
static void traps_attach(struct sp_ctx *c, struct functions *own)
{
	struct refusals refusals = { NULL };

	for (unsigned int i = 0; i < own->trap_stops.ip_count && !c->failed; i++) {
		unsigned long ip = own->trap_stops.ips[i];
		const struct sp_stop *stop = sp_stops_bucket(&own->trap_stops, ip);
		bool overruns = sp_trap_overruns(ip);
		int error;

		while (stop->ip != ip)
			stop = stop->next;
		error = overruns ? -EFAULT : trap_attach(own, stop);
		if (error)
			stops_refuse(c, stop,
				     overruns ? SP_TRAP_OVERRUNS :
						"the kernel refused a kprobe there",
				     error, &refusals);
		cond_resched();
	}
	if (refusals.count && !c->failed)
		sp_record_c(c, SP_RECORD_WARNING, "%u place%s will not be seen; at %s, %s",
			    refusals.count, refusals.count > 1 ? "s" : "", refusals.first->point,
			    refusals.why);
}

static void ftrace_attach(struct sp_ctx *c, struct functions *own, const struct sp_site *site)
{
	int error;

	own->ops.func = function_called;
	/* Without this feature, only a full save of the registers gives the arguments. */
	own->ops.flags = IS_ENABLED(CONFIG_DYNAMIC_FTRACE_WITH_ARGS) ? 0 : FTRACE_OPS_FL_SAVE_REGS;
	own->filtered = true;
	error = sp_stops_arm(&own->stops, &own->ops, &own->registered);
	if (error)
		sp_attach_fail(c, site, "ftrace refused it", error);
}

static void function_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct functions *own = group->hold->data = sp_os_alloc(sizeof(*own));
	unsigned int untraced = 0;

	for (u32 i = 0; i < group->count; i++)
		untraced += !group->sites[i].args[SP_FUNCTION_TRACED];
	if (own) {
		own->traps = sp_os_alloc(untraced * sizeof(*own->traps));
		own->trap_list = sp_os_alloc(untraced * sizeof(*own->trap_list));
	}
	if (!own || !own->traps || !own->trap_list || !sp_stops_init(&own->stops, group->count) ||
	    !sp_stops_init(&own->trap_stops, untraced ?: 1)) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	for (u32 i = 0; i < group->count && !c->failed; i++) {
		const struct sp_site *site = &group->sites[i];
		unsigned long address = sp_site_address(c, group, site);

		if (address)
			sp_stops_add(site->args[SP_FUNCTION_TRACED] ? &own->stops :
								      &own->trap_stops,
				     site, address + site->args[SP_FUNCTION_OFFSET], 0);
		cond_resched();
	}
	traps_attach(c, own);
	if (own->stops.ip_count && !c->failed)
		ftrace_attach(c, own, group->sites);
}

static int function_arm(const struct sp_group *group)
{
	struct functions *own = group->hold->data;
	int error = sp_stops_arm(&own->stops, &own->ops, &own->registered);

	for (unsigned int i = 0; i < own->trap_count && !error; i++)
		error = sp_trap_arm(&own->traps[i].probe,
				    sp_stops_are_armed(&own->trap_stops, own->traps[i].first->ip));
	return error;
}

static void function_detach(const struct sp_group *group)
{
	struct functions *own = group->hold->data;

	if (!own)
		return;
	if (own->registered)
		unregister_ftrace_function(&own->ops);
	if (own->filtered)
		ftrace_free_filter(&own->ops);
	if (own->trap_count)
		unregister_kprobes(own->trap_list, own->trap_count);
	for (unsigned int i = 0; i < own->trap_count; i++)
		sp_session_lose(SP_LOSS_REENTRY, own->traps[i].probe.nmissed);
	sp_stops_free(&own->stops);
	sp_stops_free(&own->trap_stops);
	sp_os_free(own->traps);
	sp_os_free(own->trap_list);
	sp_os_free(own);
}

const struct sp_family sp_family_function = { .attach = function_attach,
					      .arm = function_arm,
					      .detach = function_detach,
					      .has_kprobes = true };

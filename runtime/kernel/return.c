// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Function returns. @entry values live in the instance that the kernel keeps for
 * each call in progress. A few sites get a kretprobe each, and many a batch.
 */
#include "kernel/return.h"

#include <linux/kprobes.h>

#include "abi/function.h"
#include "kernel/compat.h"
#include "kernel/families.h"
#include "kernel/processor.h"
#include "kernel/trap.h"

struct hook {
	struct kretprobe probe;
	const struct sp_site *site;
};

struct returns {
	struct hook *hooks;
	struct kretprobe **list;
	unsigned int count;
	struct sp_stops stops;
	struct sp_batch *batch;
};

static const struct sp_site *site_of(struct kretprobe_instance *instance)
{
	struct kretprobe *probe = get_kretprobe(instance);

	return probe ? container_of(probe, struct hook, probe)->site : NULL;
}

/* A non-zero result tells the kernel to leave this call's return alone. */
static int return_entered(struct kretprobe_instance *instance, struct pt_regs *regs)
{
	const struct sp_site *site = site_of(instance);

	if (!site || !sp_is_running())
		return 1;
	return site->entry && !sp_event_with_regs(site, site->entry, regs, instance->data);
}

static int return_reached(struct kretprobe_instance *instance, struct pt_regs *regs)
{
	const struct sp_site *site = site_of(instance);

	if (site)
		sp_event_with_regs(site, site->handler, regs, instance->data);
	return 0;
}

static int return_active(const struct sp_group *group, const struct sp_site *site)
{
	int share = SP_RETURN_BUDGET / group->count / (SP_RETURN_OVERHEAD + site->entry_size);

	if (site->args[SP_FUNCTION_ACTIVE])
		return site->args[SP_FUNCTION_ACTIVE];
	if (sp_script.limits.returns_active)
		return sp_script.limits.returns_active;
	return max_t(int, 2 * num_possible_cpus(), min_t(int, SP_RETURNS_ACTIVE, share));
}

static void hook_attach(struct sp_ctx *c, const struct sp_group *group, const struct sp_site *site,
			unsigned long address)
{
	struct returns *own = group->hold->data;
	struct hook *hook = &own->hooks[own->count];
	int error;

	if (!site->args[SP_FUNCTION_TRACED] && sp_trap_overruns(sp_call_site(address))) {
		sp_attach_fail(c, site, SP_TRAP_OVERRUNS, -EFAULT);
		return;
	}
	hook->site = site;
	hook->probe.kp.addr = (kprobe_opcode_t *)address;
	hook->probe.entry_handler = return_entered;
	hook->probe.handler = return_reached;
	hook->probe.data_size = site->entry_size;
	hook->probe.maxactive = return_active(group, site);
	error = register_kretprobe(&hook->probe);
	if (error)
		sp_attach_fail(c, site, "the kernel refused a return probe there", error);
	else
		own->list[own->count++] = &hook->probe;
}

static void return_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct returns *own = group->hold->data = sp_os_alloc(sizeof(*own));
	bool batches = SP_BATCHES_RETURNS && group->count >= SP_RETURNS_MANY;

	if (own) {
		own->hooks = sp_os_alloc(group->count * sizeof(*own->hooks));
		own->list = sp_os_alloc(group->count * sizeof(*own->list));
	}
	if (!own || !own->hooks || !own->list || !sp_stops_init(&own->stops, group->count)) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	for (u32 i = 0; i < group->count && !c->failed; i++) {
		const struct sp_site *site = &group->sites[i];
		unsigned long address = sp_site_address(c, group, site);

		if (address && batches && site->args[SP_FUNCTION_TRACED] &&
		    !site->args[SP_FUNCTION_ACTIVE])
			sp_stops_add(&own->stops, site, address,
				     sizeof(sp_long) + site->entry_size);
		else if (address)
			hook_attach(c, group, site, address);
		cond_resched();
	}
	if (SP_BATCHES_RETURNS && own->stops.count && !c->failed)
		own->batch = sp_batch_attach(c, &own->stops);
}

static int return_arm(const struct sp_group *group)
{
	struct returns *own = group->hold->data;
	int error = SP_BATCHES_RETURNS && own->batch ? sp_batch_arm(own->batch) : 0;

	for (unsigned int i = 0; i < own->count && !error; i++)
		error = sp_trap_arm(&own->hooks[i].probe.kp,
				    sp_gate_is_armed(own->hooks[i].site->gate));
	return error;
}

static void return_detach(const struct sp_group *group)
{
	struct returns *own = group->hold->data;

	if (!own)
		return;
	if (SP_BATCHES_RETURNS && own->batch)
		sp_batch_detach(own->batch);
	if (own->count)
		unregister_kretprobes(own->list, own->count);
	for (unsigned int i = 0; i < own->count; i++) {
		sp_session_lose(SP_LOSS_RETURN, own->hooks[i].probe.nmissed);
		sp_session_lose(SP_LOSS_REENTRY, own->hooks[i].probe.kp.nmissed);
	}
	sp_stops_free(&own->stops);
	sp_os_free(own->hooks);
	sp_os_free(own->list);
	sp_os_free(own);
}

const struct sp_family sp_family_return = {
	.attach = return_attach, .arm = return_arm, .detach = return_detach, .has_kprobes = true
};

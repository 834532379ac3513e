// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Function returns, through kretprobes. @entry values live in the instance that
 * the kernel keeps for each call in progress.
 *
 * A site's arguments are its function's address, relative to the anchor, and
 * the calls that may be in progress at once, or 0 for the default.
 */
#include <linux/kprobes.h>

#include "kernel/event.h"
#include "kernel/families.h"

enum {
	ACTIVE_DEFAULT = 4096,	    /* functions that sleep can hold a call for every task */
	ACTIVE_BUDGET = 256 * 1024, /* across all sites, which a wildcard has to share */
};

struct hook {
	struct kretprobe probe;
	const struct sp_site *site;
};

static struct hook *hooks;
static struct kretprobe **hook_list;
static unsigned int hook_count;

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
	int least = 2 * num_possible_cpus();

	if (site->args[1])
		return site->args[1];
	if (sp_script.limits.returns_active)
		return sp_script.limits.returns_active;
	return max_t(int, least, min_t(int, ACTIVE_DEFAULT, ACTIVE_BUDGET / group->count));
}

static void return_attach(struct sp_ctx *c, const struct sp_group *group)
{
	hooks = sp_os_alloc(group->count * sizeof(*hooks));
	hook_list = sp_os_alloc(group->count * sizeof(*hook_list));
	if (!hooks || !hook_list)
		sp_attach_fail(c, group->sites, "out of memory", -ENOMEM);

	for (u32 i = 0; i < group->count && !c->failed; i++) {
		const struct sp_site *site = &group->sites[i];
		struct kretprobe *probe = &hooks[i].probe;
		int error;

		hooks[i].site = site;
		probe->kp.addr = (kprobe_opcode_t *)sp_site_address(c, site);
		if (!probe->kp.addr)
			return;
		probe->entry_handler = return_entered;
		probe->handler = return_reached;
		probe->data_size = site->entry_size;
		probe->maxactive = return_active(group, site);
		error = register_kretprobe(probe);
		if (error) {
			sp_attach_fail(c, site, "the kernel refused a return probe there", error);
			return;
		}
		hook_list[i] = probe;
		smp_store_release(&hook_count, i + 1);
	}
}

static void return_detach(const struct sp_group *group)
{
	if (hook_count)
		unregister_kretprobes(hook_list, hook_count);
}

static void return_free(void)
{
	sp_os_free(hooks);
	sp_os_free(hook_list);
}

static void return_count_losses(sp_ulong *lost)
{
	/* Pairs with the store in return_attach(). */
	for (unsigned int i = smp_load_acquire(&hook_count); i--;) {
		lost[SP_LOSS_RETURN] += READ_ONCE(hooks[i].probe.nmissed);
		lost[SP_LOSS_REENTRY] += READ_ONCE(hooks[i].probe.kp.nmissed);
	}
}

const struct sp_family sp_family_return = {
	.attach = return_attach,
	.detach = return_detach,
	.free = return_free,
	.count_losses = return_count_losses,
};

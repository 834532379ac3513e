// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Function entries. Those with an ftrace call site share one ftrace_ops, which
 * attaches them in a batch and costs no trap. The others get a kprobe each.
 *
 * A site's arguments are its function's address, relative to the anchor, and
 * whether it has a call site.
 */
#include <linux/ftrace.h>
#include <linux/hash.h>
#include <linux/kprobes.h>

#include "kernel/compat.h"
#include "kernel/event.h"
#include "kernel/families.h"

struct function {
	unsigned long ip;
	const struct sp_site *site;
	struct function
		*next; /* in its bucket, where sites of one address keep the script's order */
};

struct trap {
	struct kprobe probe;
	const struct sp_site *site;
};

static struct function *functions, **buckets;
static unsigned int bucket_bits;
static bool ftrace_registered, ftrace_filtered;
static struct trap *traps;
static struct kprobe **trap_list;
static unsigned int trap_count;

static void function_called(unsigned long ip, unsigned long parent_ip, struct ftrace_ops *ops,
			    struct ftrace_regs *regs)
{
	const struct function *function = buckets[hash_32(ip, bucket_bits)];
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);

	if (!context)
		return;
	/* ftrace also reports calls from the idle loop and from CPUs on their way up or down. */
	if (likely(rcu_is_watching())) {
		context->ctx.regs = (const sp_ulong *)regs;
		for (; function; function = function->next)
			if (function->ip == ip)
				sp_event_run(context, function->site, function->site->handler);
	} else {
		sp_context_lose(context, SP_LOSS_IDLE);
	}
	sp_event_leave(context, flags);
}

static struct ftrace_ops function_ops = {
	.func = function_called,
	/* Without this feature, only a full save of the registers gives the arguments. */
	.flags = IS_ENABLED(CONFIG_DYNAMIC_FTRACE_WITH_ARGS) ? 0 : FTRACE_OPS_FL_SAVE_REGS,
};

static int trap_hit(struct kprobe *probe, struct pt_regs *regs)
{
	const struct sp_site *site = container_of(probe, struct trap, probe)->site;

	sp_event_with_regs(site, site->handler, regs, NULL);
	return 0;
}

static void trap_attach(struct sp_ctx *c, const struct sp_site *site, unsigned long address)
{
	struct trap *trap = &traps[trap_count];
	int error;

	trap->site = site;
	trap->probe.addr = (kprobe_opcode_t *)address;
	trap->probe.pre_handler = trap_hit;
	error = register_kprobe(&trap->probe);
	if (error) {
		sp_attach_fail(c, site, "the kernel refused a kprobe there", error);
		return;
	}
	trap_list[trap_count] = &trap->probe;
	smp_store_release(&trap_count, trap_count + 1);
}

/* Returns false if the address has a site already. */
static bool function_add(struct function *function, const struct sp_site *site,
			 unsigned long address)
{
	struct function **link;
	bool first = true;

	function->ip = sp_call_site(address);
	function->site = site;
	for (link = &buckets[hash_32(function->ip, bucket_bits)]; *link; link = &(*link)->next)
		first &= (*link)->ip != function->ip;
	*link = function;
	return first;
}

static void ftrace_attach(struct sp_ctx *c, const struct sp_site *site, unsigned long *ips,
			  unsigned int count)
{
	int error = ftrace_set_filter_ips(&function_ops, ips, count, 0, 1);

	ftrace_filtered = true;
	if (!error)
		error = register_ftrace_function(&function_ops);
	if (error)
		sp_attach_fail(c, site, "ftrace refused it", error);
	ftrace_registered = !error;
}

static void function_attach(struct sp_ctx *c, const struct sp_group *group)
{
	unsigned long *ips = sp_os_alloc(group->count * sizeof(*ips));
	unsigned int ip_count = 0, untraced = 0;

	for (u32 i = 0; i < group->count; i++)
		untraced += !group->sites[i].args[1];
	bucket_bits = order_base_2(group->count) + 1;
	buckets = sp_os_alloc(sizeof(*buckets) << bucket_bits);
	functions = sp_os_alloc(group->count * sizeof(*functions));
	traps = sp_os_alloc(untraced * sizeof(*traps));
	trap_list = sp_os_alloc(untraced * sizeof(*trap_list));
	if (!ips || !buckets || !functions || !traps || !trap_list)
		sp_attach_fail(c, group->sites, "out of memory", -ENOMEM);

	for (u32 i = 0; i < group->count && !c->failed; i++) {
		const struct sp_site *site = &group->sites[i];
		unsigned long address = sp_site_address(c, site);

		if (address && !site->args[1])
			trap_attach(c, site, address);
		else if (address && function_add(&functions[i], site, address))
			ips[ip_count++] = functions[i].ip;
		cond_resched();
	}
	if (ip_count && !c->failed)
		ftrace_attach(c, group->sites, ips, ip_count);
	sp_os_free(ips);
}

static void function_detach(const struct sp_group *group)
{
	if (ftrace_registered)
		unregister_ftrace_function(&function_ops);
	if (ftrace_filtered)
		ftrace_free_filter(&function_ops);
	if (trap_count)
		unregister_kprobes(trap_list, trap_count);
}

static void function_free(void)
{
	sp_os_free(buckets);
	sp_os_free(functions);
	sp_os_free(traps);
	sp_os_free(trap_list);
}

static void function_count_losses(sp_ulong *lost)
{
	/* Pairs with the store in trap_attach(). */
	for (unsigned int i = smp_load_acquire(&trap_count); i--;)
		lost[SP_LOSS_REENTRY] += READ_ONCE(traps[i].probe.nmissed);
}

const struct sp_family sp_family_function = {
	.attach = function_attach,
	.detach = function_detach,
	.free = function_free,
	.count_losses = function_count_losses,
};

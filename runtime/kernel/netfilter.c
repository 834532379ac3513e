// SPDX-License-Identifier: GPL-2.0-or-later
/* netfilter hooks, in the network namespace of the runner that started the script. */
#include "abi/netfilter.h"

#include <linux/netfilter.h>
#include <linux/nsproxy.h>

#include "kernel/event.h"
#include "kernel/families.h"

#ifdef CONFIG_NETFILTER
struct hooks {
	struct net *net;
	unsigned int count;
	struct nf_hook_ops ops[];
};

/* Given any other, the kernel leaks the packet and may warn. */
static bool verdict_is_known(sp_ulong verdict)
{
	return verdict <= U32_MAX && (verdict & NF_VERDICT_MASK) <= NF_QUEUE;
}

static unsigned int packet_seen(void *data, struct sk_buff *skb, const struct nf_hook_state *state)
{
	const struct sp_site *site = data;
	sp_ulong words[SP_PACKET_WORDS] = {
		[SP_PACKET_HOOK] = state->hook,
		[SP_PACKET_SKB] = (unsigned long)skb,
		[SP_PACKET_IN] = (unsigned long)state->in,
		[SP_PACKET_OUT] = (unsigned long)state->out,
		[SP_PACKET_VERDICT] = NF_ACCEPT,
	};
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);
	sp_ulong verdict;

	if (!context)
		return NF_ACCEPT;
	context->ctx.args = words;
	sp_event_run(context, site, site->handler);
	verdict = words[SP_PACKET_VERDICT];
	if (unlikely(!verdict_is_known(verdict))) {
		/* The kernel has retired NF_STOP, whose nearest meaning is to accept. */
		if (verdict != NF_STOP) {
			sp_fail(&context->ctx, "%lld is not a verdict that this kernel takes",
				verdict);
			sp_advise(&context->ctx,
				  "use 0 to drop, 1 to accept, 2 to steal or 3 to queue");
			sp_context_finish(context);
		}
		verdict = NF_ACCEPT;
	}
	sp_event_leave(context, flags);
	return verdict;
}

static void netfilter_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct hooks *own = group->hold->data = sp_os_alloc(struct_size(own, ops, group->count));

	if (!own) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	own->net = get_net(current->nsproxy->net_ns);
	/* Backwards, since a hook goes before those of the same priority that are there already. */
	for (; own->count < group->count; own->count++) {
		const struct sp_site *site = &group->sites[group->count - 1 - own->count];
		struct nf_hook_ops *ops = &own->ops[own->count];
		int error;

		ops->hook = packet_seen;
		ops->priv = (void *)site;
		ops->pf = site->args[SP_NETFILTER_PROTOCOL];
		ops->hooknum = site->args[SP_NETFILTER_HOOK];
		ops->priority = site->args[SP_NETFILTER_PRIORITY];
		error = nf_register_net_hook(own->net, ops);
		if (error) {
			sp_attach_fail(c, site, "the kernel refused the hook", error);
			return;
		}
	}
}

static void netfilter_detach(const struct sp_group *group)
{
	struct hooks *own = group->hold->data;

	if (!own)
		return;
	nf_unregister_net_hooks(own->net, own->ops, own->count);
	/* Packets that had already found a hook may still be in it. */
	synchronize_rcu();
	put_net(own->net);
	sp_os_free(own);
}

const struct sp_family sp_family_netfilter = { .attach = netfilter_attach,
					       .detach = netfilter_detach };
#endif

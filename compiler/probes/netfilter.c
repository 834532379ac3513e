// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * netfilter hooks. Their names are macros, which BTF lacks, but they are part of
 * the kernel's interface to user space and never change.
 */
#include "abi/netfilter.h"

#include <string.h>

#include "probes/family.h"

static const struct attachment attachment = {
	"sp_family_netfilter", 31, PHASE_EVENT,
	.means = "a netfilter hook, in the runner's network namespace"
};

struct constant {
	const char *name;
	gint64 value;
};

/* Constants that go by each of several prefixes. A null ends both lists. */
struct vocabulary {
	const char *noun;
	const char *prefixes[4];
	const struct constant *constants;
};

static const struct constant routing_hooks[] = {
	{ "PRE_ROUTING", 0 }, { "LOCAL_IN", 1 },     { "FORWARD", 2 },
	{ "LOCAL_OUT", 3 },   { "POST_ROUTING", 4 }, { NULL },
};

static const struct constant arp_hooks[] = {
	{ "IN", 0 }, { "OUT", 1 }, { "FORWARD", 2 }, { NULL }
};

enum { INET = 1, IPV4 = 2, ARP = 3, BRIDGE = 7, IPV6 = 10 };

static const struct constant protocol_names[] = {
	{ "IPV4", IPV4 },     { "IPV6", IPV6 }, { "ARP", ARP },
	{ "BRIDGE", BRIDGE }, { "INET", INET }, { NULL },
};

static const struct vocabulary protocols = { "protocol family", { "NFPROTO_" }, protocol_names };

static const struct {
	const char *option;
	struct vocabulary hooks;
} protocol_facts[] = {
	[INET] = { "CONFIG_NETFILTER", { "hook", { "NF_INET_" }, routing_hooks } },
	[IPV4] = { "CONFIG_NETFILTER", { "hook", { "NF_INET_", "NF_IP_" }, routing_hooks } },
	[IPV6] = { "CONFIG_NETFILTER", { "hook", { "NF_INET_", "NF_IP6_" }, routing_hooks } },
	[ARP] = { "CONFIG_NETFILTER_FAMILY_ARP", { "hook", { "NF_ARP_" }, arp_hooks } },
	[BRIDGE] = { "CONFIG_NETFILTER_FAMILY_BRIDGE", { "hook", { "NF_BR_" }, routing_hooks } },
};

static const struct constant priority_names[] = {
	{ "FIRST", G_MININT32 },
	{ "RAW_BEFORE_DEFRAG", -450 },
	{ "CONNTRACK_DEFRAG", -400 },
	{ "RAW", -300 },
	{ "SELINUX_FIRST", -225 },
	{ "CONNTRACK", -200 },
	{ "MANGLE", -150 },
	{ "NAT_DST", -100 },
	{ "FILTER", 0 },
	{ "SECURITY", 50 },
	{ "NAT_SRC", 100 },
	{ "SELINUX_LAST", 225 },
	{ "CONNTRACK_HELPER", 300 },
	{ "CONNTRACK_CONFIRM", G_MAXINT32 },
	{ "LAST", G_MAXINT32 },
	{ NULL },
};

static const struct vocabulary priorities = { "priority",
					      { "NF_IP_PRI_", "NF_IP6_PRI_" },
					      priority_names };

/* A number will do for the constant that has it. The kernel warns of any other. */
static bool constant_find(const struct vocabulary *vocabulary, const struct expr *written,
			  gint64 *value, struct resolution *resolution)
{
	struct nearest nearest = { .wanted = written->text };
	bool is_number = number_parse(written->text, value);
	string_list names = { 0 };

	for (const struct constant *each = vocabulary->constants; each->name; each++) {
		for (const char *const *prefix = vocabulary->prefixes; *prefix; prefix++) {
			const char *name = arena_printf("%s%s", *prefix, each->name);

			if (is_number ? *value == each->value : !strcmp(name, written->text)) {
				*value = each->value;
				return true;
			}
			nearest_offer(&nearest, name);
			if (prefix == vocabulary->prefixes)
				vec_push(&names, name);
		}
	}
	resolution_refuse(
		resolution,
		problem_new(written->loc, "'%s' is not a netfilter %s here", written->text,
			    vocabulary->noun),
		nearest_hint(&nearest,
			     arena_printf("write %sone of %s",
					  vocabulary == &priorities ? "a 32-bit number, or " : "",
					  names_join(names))));
	return false;
}

static void netfilter_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *given = point_component(point, "priority");
	gint64 protocol, hook, priority = 0;
	struct site *site;

	if (!constant_find(&protocols, point_component(point, "pf")->argument, &protocol,
			   resolution) ||
	    !constant_find(&protocol_facts[protocol].hooks,
			   point_component(point, "hook")->argument, &hook, resolution) ||
	    !kernel_offers(protocol_facts[protocol].option, point, resolution))
		return;
	if (given && !number_parse(given->argument->text, &priority) &&
	    !constant_find(&priorities, given->argument, &priority, resolution))
		return;
	site = site_add(resolution, &netfilter_family, &attachment, point->components);
	site->args[SP_NETFILTER_PROTOCOL] = protocol;
	site->args[SP_NETFILTER_HOOK] = hook;
	site->args[SP_NETFILTER_PRIORITY] = priority;
}

static struct context netfilter_context(struct site *site)
{
	static const struct {
		const char *name, *points_at;
	} words[SP_PACKET_WORDS] = {
		[SP_PACKET_HOOK] = { "$hooknum" },
		[SP_PACKET_SKB] = { "$skb", "struct sk_buff" },
		[SP_PACKET_IN] = { "$in", "struct net_device" },
		[SP_PACKET_OUT] = { "$out", "struct net_device" },
		[SP_PACKET_VERDICT] = { "$verdict" },
	};
	const struct btf *btf = index_types();
	struct context context = { 0 };

	for (int i = 0; i < SP_PACKET_WORDS; i++) {
		const struct c_type *target =
			btf && words[i].points_at ? btf_find_type(btf, words[i].points_at) : NULL;
		struct place place = { .type = target ? c_type_pointer_to(target) : c_type_word(),
				       .words[0] = place_word("c->args[%d]", i),
				       .writable_words = i == SP_PACKET_VERDICT };

		vec_push(&context.variables,
			 ((struct context_variable){
				 .name = words[i].name, .place = place, .is_parameter = true }));
	}
	return context;
}

#define FORMS(both) "netfilter." both, "netfilter." both ".priority(string)"

const struct family netfilter_family = {
	.patterns = (const char *const[]){ FORMS("hook(string).pf(string)"),
					   FORMS("pf(string).hook(string)"), NULL },
	.resolve = netfilter_resolve,
	.context = netfilter_context,
};

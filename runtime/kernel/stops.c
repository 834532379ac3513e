// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/stops.h"

#include "abi/function.h"
#include "kernel/processor.h"

bool sp_stops_init(struct sp_stops *stops, unsigned int most)
{
	stops->bits = order_base_2(most) + 1;
	stops->buckets = sp_os_alloc(sizeof(*stops->buckets) << stops->bits);
	stops->all = sp_os_alloc(most * sizeof(*stops->all));
	stops->ips = sp_os_alloc(most * sizeof(*stops->ips));
	return stops->buckets && stops->all && stops->ips;
}

void sp_stops_add(struct sp_stops *stops, const struct sp_site *site, unsigned long address,
		  unsigned int data_size)
{
	struct sp_stop *stop = &stops->all[stops->count++], **link;
	bool first = true;

	stop->ip = sp_call_site(address) + (site->args[SP_FUNCTION_TRACED] ? SP_FTRACE_OFFSET : 0);
	stop->site = site;
	for (link = &stops->buckets[hash_32(stop->ip, stops->bits)]; *link; link = &(*link)->next) {
		if ((*link)->ip != stop->ip)
			continue;
		first = false;
		stop->offset = (*link)->offset + sizeof(sp_long) + (*link)->site->entry_size;
	}
	*link = stop;
	stops->data_size = max(stops->data_size, stop->offset + data_size);
	if (first)
		stops->ips[stops->ip_count++] = stop->ip;
}

bool sp_stops_are_armed(const struct sp_stops *stops, unsigned long ip)
{
	for (const struct sp_stop *stop = sp_stops_bucket(stops, ip); stop; stop = stop->next)
		if (stop->ip == ip && sp_gate_is_armed(stop->site->gate))
			return true;
	return false;
}

int sp_stops_arm(struct sp_stops *stops, struct ftrace_ops *ops, bool *registered)
{
	unsigned int armed = 0;
	int error;

	for (unsigned int i = 0; i < stops->ip_count; i++) {
		if (!sp_stops_are_armed(stops, stops->ips[i]))
			continue;
		swap(stops->ips[i], stops->ips[armed]);
		armed++;
	}
	/* To ftrace, an empty filter would mean every function. */
	error = armed ? ftrace_set_filter_ips(ops, stops->ips, armed, 0, 1) : 0;
	if (error || *registered == !!armed)
		return error;
	error = armed ? register_ftrace_function(ops) : unregister_ftrace_function(ops);
	if (!error)
		*registered = armed;
	return error;
}

void sp_stops_free(struct sp_stops *stops)
{
	sp_os_free(stops->buckets);
	sp_os_free(stops->all);
	sp_os_free(stops->ips);
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/stops.h"

#include "kernel/compat.h"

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

	stop->ip = sp_call_site(address);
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

void sp_stops_free(struct sp_stops *stops)
{
	sp_os_free(stops->buckets);
	sp_os_free(stops->all);
	sp_os_free(stops->ips);
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* CPUs that come and go. The kernel has few dynamic hotplug states, so a script's families share one. */
#ifndef SPILE_KERNEL_HOTPLUG_H
#define SPILE_KERNEL_HOTPLUG_H

#include <linux/list.h>

#include "core/session.h"

/* Both run on the CPU in question, and may sleep but not take the hotplug lock. */
struct sp_follower {
	void (*came)(unsigned int cpu);
	void (*goes)(unsigned int cpu);
	struct list_head node;
};

/* Also tells of each CPU that is there already. Fails through @c, and blames @site. */
void sp_cpus_follow(struct sp_ctx *c, const struct sp_site *site, struct sp_follower *follower);
/* Tells of each CPU as if it went. Does nothing for one that does not follow. */
void sp_cpus_unfollow(struct sp_follower *follower);

#endif

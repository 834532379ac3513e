// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/hotplug.h"

#include <linux/cpu.h>
#include <linux/cpuhotplug.h>
#include <linux/workqueue.h>

/* Changed under the hotplug lock, by one attach or detach at a time. */
static LIST_HEAD(followers);
static int state;

static int cpu_came(unsigned int cpu)
{
	const struct sp_follower *follower;

	list_for_each_entry(follower, &followers, node)
		follower->came(cpu);
	return 0;
}

static int cpu_goes(unsigned int cpu)
{
	const struct sp_follower *follower;

	list_for_each_entry(follower, &followers, node)
		if (follower->goes)
			follower->goes(cpu);
	return 0;
}

static long cpu_tell(void *hook)
{
	((void (*)(unsigned int))hook)(raw_smp_processor_id());
	return 0;
}

static void cpus_tell(void (*hook)(unsigned int cpu))
{
	int cpu;

	for_each_online_cpu(cpu)
		if (hook)
			work_on_cpu(cpu, cpu_tell, hook);
}

/* Asked for any free state, the kernel warns if there is none. Asked for one by number, it only refuses. */
static int state_take(void)
{
	for (int each = CPUHP_AP_ONLINE_DYN_END; each > CPUHP_AP_ONLINE_DYN; each--) {
		int error = cpuhp_setup_state_nocalls(each, "spile:online", cpu_came, cpu_goes);

		if (error != -EBUSY)
			return error ?: each;
	}
	return -ENOSPC;
}

void sp_cpus_follow(struct sp_ctx *c, const struct sp_site *site, struct sp_follower *follower)
{
	if (list_empty(&followers))
		state = state_take();
	if (state < 0) {
		sp_attach_fail(c, site,
			       state == -ENOSPC ?
				       "too many scripts and drivers follow CPU hotplug" :
				       "cannot follow CPU hotplug",
			       state);
		return;
	}
	cpus_read_lock();
	list_add_tail(&follower->node, &followers);
	cpus_tell(follower->came);
	cpus_read_unlock();
}

void sp_cpus_unfollow(struct sp_follower *follower)
{
	if (!follower->node.next)
		return;
	cpus_read_lock();
	cpus_tell(follower->goes);
	list_del(&follower->node);
	cpus_read_unlock();
	if (list_empty(&followers))
		cpuhp_remove_state_nocalls(state);
}

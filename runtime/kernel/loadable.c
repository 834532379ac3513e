// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Sites in a loadable module. Their own family attaches them whenever the module
 * is there, and detaches them before it goes. The module is never held loaded.
 */
#include <linux/module.h>
#include <linux/notifier.h>

#include "abi/function.h"
#include "kernel/compat.h"
#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/processor.h"
#include "kernel/trap.h"

/* Taken inside the lock of reports. */
static DEFINE_MUTEX(holds_mutex);
static bool watching;
/* Groups of kprobes whose module has begun to go. */
static unsigned int leaving;

static bool group_is_for(const struct sp_group *group, const struct module *module)
{
	return group->module && !strcmp(group->module, module->name);
}

static void group_attach(struct sp_ctx *c, const struct sp_group *group, struct module *module)
{
	mutex_lock(&holds_mutex);
	/* A module whose start fails goes even while it is held. */
	if (watching && !group->hold->module && READ_ONCE(module->state) != MODULE_STATE_GOING) {
		group->hold->module = module;
		sp_module_index(module);
		group->inner->attach(c, group);
		sp_module_index_free();
		group->hold->broken = c->failed;
		/* A site that stays armed by a failure here still tests its condition. */
		if (!c->failed && sp_script.gate_count && group->inner->arm)
			group->inner->arm(group);
	}
	mutex_unlock(&holds_mutex);
}

static int loadable_arm(const struct sp_group *group)
{
	int error;

	mutex_lock(&holds_mutex);
	error = group->hold->module && !group->hold->broken ? group->inner->arm(group) : 0;
	mutex_unlock(&holds_mutex);
	return error;
}

static void group_detach(const struct sp_group *group)
{
	group->inner->detach(group);
	*group->hold = (struct sp_hold){ NULL, NULL };
}

/* Loading a module must not wait for whoever reads the script's output. */
static int module_coming(struct notifier_block *block, unsigned long state, void *module)
{
	for (u32 i = 0; state == MODULE_STATE_COMING && i < sp_script.group_count; i++) {
		struct sp_ctx *c;

		if (!READ_ONCE(watching) || !group_is_for(&sp_script.groups[i], module))
			continue;
		sp_session_hurry();
		c = sp_report_enter(NULL);
		group_attach(c, &sp_script.groups[i], module);
		sp_report_leave(c);
		sp_session_unhurry();
	}
	return NOTIFY_DONE;
}

/*
 * Kprobes stay until the kernel has marked them as gone. It loses track of an optimised one that
 * was removed just before, and then warns about and refuses each later kprobe at that address.
 */
static void module_leave(const struct module *module, bool is_gone)
{
	mutex_lock(&holds_mutex);
	for (u32 i = 0; i < sp_script.group_count; i++) {
		const struct sp_group *group = &sp_script.groups[i];

		if (!group->module || group->hold->module != module)
			continue;
		if (group->inner->has_kprobes)
			leaving += is_gone ? -1 : 1;
		if (is_gone || !group->inner->has_kprobes)
			group_detach(group);
	}
	mutex_unlock(&holds_mutex);
}

static int module_going(struct notifier_block *block, unsigned long state, void *module)
{
	if (state == MODULE_STATE_GOING)
		module_leave(module, false);
	return NOTIFY_DONE;
}

static int module_gone(struct notifier_block *block, unsigned long state, void *module)
{
	if (state == MODULE_STATE_GOING)
		module_leave(module, true);
	return NOTIFY_DONE;
}

/* After the kernel has readied a module's tracepoints and static keys, and before it takes them down. */
static struct notifier_block coming = { .notifier_call = module_coming, .priority = INT_MIN };
static struct notifier_block going = { .notifier_call = module_going, .priority = INT_MAX };
static struct notifier_block gone = { .notifier_call = module_gone, .priority = INT_MIN };

static bool has_module_sites(void)
{
	for (u32 i = 0; i < sp_script.group_count; i++)
		if (sp_script.groups[i].module)
			return true;
	return false;
}

/* Not as the groups attach, since the kernel's lock of notifiers is taken outside that of reports. */
void sp_loadable_init(void)
{
	if (!has_module_sites())
		return;
	register_module_notifier(&gone);
	register_module_notifier(&going);
	register_module_notifier(&coming);
}

void sp_loadable_exit(void)
{
	if (!has_module_sites())
		return;
	unregister_module_notifier(&coming);
	unregister_module_notifier(&going);
	unregister_module_notifier(&gone);
}

/* find_module() is not exported, but every module is in the same set in sysfs as this one. */
static void loadable_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct kobject *found;
	struct module *module;

	smp_store_mb(watching, true);
	found = kset_find_obj(THIS_MODULE->mkobj.kobj.kset, group->module);
	module = found ? container_of(found, struct module_kobject, kobj)->mod : NULL;
	if (module && try_module_get(module)) {
		group_attach(c, group, module);
		module_put(module);
	}
	kobject_put(found);
}

/* For the reason that module_leave() gives, the module may not go until they are quite out. */
static void kprobes_await(const struct sp_group *group, struct module *module)
{
	unsigned long deadline = jiffies + SP_TRAP_PATIENCE;

	for (u32 i = 0; i < group->count; i++) {
		const sp_long *args = group->sites[i].args;
		unsigned long address = args[SP_FUNCTION_TRACED] ?
						0 :
						sp_module_function(module, group->sites[i].symbol,
								   args[0], args[SP_FUNCTION_SIZE]);

		while (address && time_before(jiffies, deadline) &&
		       sp_trap_is_optimised(sp_call_site(address + args[SP_FUNCTION_OFFSET]),
					    module))
			schedule_timeout_uninterruptible(1);
		cond_resched();
	}
}

/* The first call detaches the groups of all modules. */
static void loadable_detach(const struct sp_group *unused)
{
	mutex_lock(&holds_mutex);
	WRITE_ONCE(watching, false);
	while (leaving) {
		mutex_unlock(&holds_mutex);
		schedule_timeout_uninterruptible(1);
		mutex_lock(&holds_mutex);
	}
	for (u32 i = 0; i < sp_script.group_count; i++) {
		const struct sp_group *group = &sp_script.groups[i];
		struct module *module = group->module ? group->hold->module : NULL;

		if (module)
			group_detach(group);
		if (module && group->inner->has_kprobes)
			kprobes_await(group, module);
	}
	mutex_unlock(&holds_mutex);
}

const struct sp_family sp_family_module = { .attach = loadable_attach,
					    .arm = loadable_arm,
					    .detach = loadable_detach };

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Sites in a loadable module. Their own family attaches them whenever the module
 * is there, and detaches them before it goes. The module is never held loaded.
 */
#include <linux/module.h>
#include <linux/notifier.h>

#include "kernel/event.h"
#include "kernel/families.h"

/* Taken inside the lock of reports. */
static DEFINE_MUTEX(holds_mutex);
static bool watching;

static bool group_is_for(const struct sp_group *group, const struct module *module)
{
	return group->module && !strcmp(group->module, module->name);
}

static void group_attach(struct sp_ctx *c, const struct sp_group *group, struct module *module)
{
	mutex_lock(&holds_mutex);
	if (!group->hold->module) {
		group->hold->module = module;
		group->inner->attach(c, group);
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

/* With no @module, those of all modules. */
static void groups_detach(const struct module *module, bool with_kprobes)
{
	mutex_lock(&holds_mutex);
	for (u32 i = 0; i < sp_script.group_count; i++) {
		const struct sp_group *group = &sp_script.groups[i];

		if (!group->hold->module || (module && module != group->hold->module) ||
		    (group->inner->has_kprobes && !with_kprobes))
			continue;
		group->inner->detach(group);
		*group->hold = (struct sp_hold){ NULL, NULL };
	}
	mutex_unlock(&holds_mutex);
}

static int module_coming(struct notifier_block *block, unsigned long state, void *module)
{
	for (u32 i = 0; state == MODULE_STATE_COMING && i < sp_script.group_count; i++) {
		struct sp_ctx *c;

		if (!group_is_for(&sp_script.groups[i], module))
			continue;
		c = sp_report_enter(NULL);
		group_attach(c, &sp_script.groups[i], module);
		sp_report_leave(c);
	}
	return NOTIFY_DONE;
}

static int module_going(struct notifier_block *block, unsigned long state, void *module)
{
	if (state == MODULE_STATE_GOING)
		groups_detach(module, false);
	return NOTIFY_DONE;
}

/*
 * Kprobes stay until the kernel has marked them as gone. It loses track of an optimised one that
 * was removed just before, and then warns about and refuses each later kprobe at that address.
 */
static int module_gone(struct notifier_block *block, unsigned long state, void *module)
{
	if (state == MODULE_STATE_GOING)
		groups_detach(module, true);
	return NOTIFY_DONE;
}

/* After the kernel has readied a module's tracepoints and static keys, and before it takes them down. */
static struct notifier_block coming = { .notifier_call = module_coming, .priority = INT_MIN };
static struct notifier_block going = { .notifier_call = module_going, .priority = INT_MAX };
static struct notifier_block gone = { .notifier_call = module_gone, .priority = INT_MIN };

/* find_module() is not exported, but every module is in the same set in sysfs as this one. */
static void loadable_attach(struct sp_ctx *c, const struct sp_group *group)
{
	struct kobject *found;
	struct module *module;

	if (!watching) {
		register_module_notifier(&gone);
		register_module_notifier(&going);
		register_module_notifier(&coming);
		watching = true;
	}
	found = kset_find_obj(THIS_MODULE->mkobj.kobj.kset, group->module);
	module = found ? container_of(found, struct module_kobject, kobj)->mod : NULL;
	if (module && try_module_get(module)) {
		group_attach(c, group, module);
		module_put(module);
	}
	kobject_put(found);
}

static void loadable_detach(const struct sp_group *group)
{
	if (!watching)
		return;
	unregister_module_notifier(&coming);
	groups_detach(NULL, true);
	unregister_module_notifier(&going);
	unregister_module_notifier(&gone);
	watching = false;
}

const struct sp_family sp_family_module = { .attach = loadable_attach,
					    .arm = loadable_arm,
					    .detach = loadable_detach };

// SPDX-License-Identifier: GPL-2.0-or-later
/* The module's life cycle, and the file in /proc through which its runner controls it. */
#include <linux/capability.h>
#include <linux/cred.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/pid_namespace.h>
#include <linux/poll.h>
#include <linux/proc_fs.h>
#include <linux/uaccess.h>
#include <linux/vmalloc.h>

#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/images.h"
#include "kernel/owner.h"
#include "kernel/platform.h"

static struct proc_dir_entry *control_file;
static unsigned long control_open;
/* Orders the controls that allocate, attach and detach. Status and stop never wait for it. */
static DEFINE_MUTEX(control_mutex);
static bool set_up;

static struct pid_namespace *namespace_of(pid_t pid)
{
	struct pid_namespace *namespace;

	rcu_read_lock();
	namespace = pid ? ns_of_pid(find_vpid(pid)) : task_active_pid_ns(current);
	if (namespace)
		get_pid_ns(namespace);
	rcu_read_unlock();
	return namespace;
}

/* pid() gives the kernel's own numbers, which differ from the runner's inside a container. */
static pid_t global_pid(pid_t pid)
{
	pid_t global;

	rcu_read_lock();
	global = pid_nr(find_vpid(pid));
	rcu_read_unlock();
	return global ?: pid;
}

static long control_set_up(const void __user *argument)
{
	struct sp_setup setup;
	int cpu;

	if (copy_from_user(&setup, argument, sizeof(setup)))
		return -EFAULT;
	if (sp_namespace)
		return -EALREADY;
	sp_namespace = namespace_of(setup.namespaces);
	if (!sp_namespace)
		return -ESRCH;
	setup.target = global_pid(setup.target);
	if (!sp_session_set_up(&setup))
		return -ENOMEM;
	for_each_possible_cpu(cpu)
		per_cpu(sp_cpu_context, cpu) = sp_contexts[cpu];
	/* Pairs with the loads in the controls that do not take the mutex. */
	smp_store_release(&set_up, true);
	return 0;
}

static long control_set(const void __user *argument)
{
	struct sp_setting setting;
	enum sp_type type;
	sp_ulong size;
	char *value;

	if (copy_from_user(&setting, argument, sizeof(setting)))
		return -EFAULT;
	value = sp_session_setting(setting.index, &type, &size);
	if (!value)
		return -EINVAL;
	if (type == SP_TYPE_LONG) {
		*(sp_long *)value = setting.number;
		return 0;
	}
	if (setting.length >= size)
		return -E2BIG;
	value[setting.length] = '\0';
	return copy_from_user(value, u64_to_user_ptr(setting.text), setting.length) ? -EFAULT : 0;
}

static long control_status(void __user *argument)
{
	struct sp_status status = { .state = SP_STATE_LOADED };

	WRITE_ONCE(sp_runner_wanted, false);
	if (smp_load_acquire(&set_up))
		sp_session_status(&status);
	return copy_to_user(argument, &status, sizeof(status)) ? -EFAULT : 0;
}

/* For a runner that attaches later, and has no file to read. */
static long control_metadata(const void __user *argument)
{
	struct sp_buffer buffer;

	if (copy_from_user(&buffer, argument, sizeof(buffer)) ||
	    copy_to_user(u64_to_user_ptr(buffer.address), sp_script.metadata,
			 min(buffer.size, sp_script.metadata_size)))
		return -EFAULT;
	return sp_script.metadata_size;
}

static long control_surroundings(const void __user *argument)
{
	struct sp_surroundings surroundings;

	if (copy_from_user(&surroundings, argument, sizeof(surroundings)))
		return -EFAULT;
	return sp_session_surround(&surroundings) ? 0 : -EINVAL;
}

static long control_input(const void __user *argument)
{
	struct sp_buffer buffer;
	char *bytes;

	if (copy_from_user(&buffer, argument, sizeof(buffer)))
		return -EFAULT;
	bytes = vmemdup_user(u64_to_user_ptr(buffer.address), buffer.size);
	if (IS_ERR(bytes))
		return PTR_ERR(bytes);
	sp_input_feed(bytes, buffer.size);
	kvfree(bytes);
	return 0;
}

static long control_locked(unsigned int command, const void __user *argument)
{
	switch (command) {
	case SP_CONTROL_SETUP:
		return control_set_up(argument);
	case SP_CONTROL_SET:
		return control_set(argument);
	case SP_CONTROL_SURROUNDINGS:
		return control_surroundings(argument);
	case SP_CONTROL_INPUT:
		return control_input(argument);
	case SP_CONTROL_SCRAPE:
		return sp_scrape() ? 0 : -EINVAL;
	case SP_CONTROL_BEGIN:
		return sp_session_begin() ? 0 : -EINVAL;
	case SP_CONTROL_END:
		sp_session_end();
		return 0;
	default:
		return -ENOTTY;
	}
}

static long control_run(unsigned int command, unsigned long argument)
{
	long result;

	switch (command) {
	case SP_CONTROL_STATUS:
		return control_status((void __user *)argument);
	case SP_CONTROL_METADATA:
		return control_metadata((const void __user *)argument);
	case SP_CONTROL_STOP:
		sp_exit();
		return 0;
	case SP_CONTROL_ABORT:
		sp_session_abort();
		return 0;
	case SP_CONTROL_DETACH:
		WRITE_ONCE(sp_is_detached, true);
		return 0;
	case SP_CONTROL_SERVE:
	case SP_CONTROL_REQUEST:
	case SP_CONTROL_ANSWER:
		return sp_images_control(command, (void __user *)argument);
	}
	if (mutex_lock_killable(&control_mutex))
		return -EINTR;
	result = control_locked(command, (const void __user *)argument);
	mutex_unlock(&control_mutex);
	return result;
}

static long control_ioctl(struct file *file, unsigned int command, unsigned long argument)
{
	long result;

	sp_owner_enter();
	result = control_run(command, argument);
	sp_owner_leave();
	return result;
}

static int control_mmap(struct file *file, struct vm_area_struct *vma)
{
	sp_ulong size;

	if (!smp_load_acquire(&set_up))
		return -EINVAL;
	return remap_vmalloc_range(vma, sp_session_rings(&size), vma->vm_pgoff);
}

static __poll_t control_poll(struct file *file, poll_table *table)
{
	poll_wait(file, &sp_runner_queue, table);
	return READ_ONCE(sp_runner_wanted) ? EPOLLIN : 0;
}

static int control_opened(struct inode *inode, struct file *file)
{
	if (!capable(CAP_SYS_MODULE))
		return -EPERM;
	if (test_and_set_bit(0, &control_open))
		return -EBUSY;
	if (!try_module_get(THIS_MODULE)) {
		clear_bit(0, &control_open);
		return -ENODEV;
	}
	sp_owner_take();
	/* Once there is a reader, a report may keep this lock until its ring is emptied. */
	sp_os_report_lock();
	sp_session_set_reader(true);
	sp_os_report_unlock();
	/* An event handler may still be moving a ring's tail, which is the reader's from now on. */
	if (sp_is_detached)
		synchronize_rcu();
	WRITE_ONCE(sp_is_detached, false);
	return 0;
}

static void session_abandon(void)
{
	sp_session_abort();
	mutex_lock(&control_mutex);
	sp_session_abandon();
	mutex_unlock(&control_mutex);
}

/*
 * A runner that dies takes its probes with it. procfs holds back the module's
 * exit until this returns, so dropping the reference here is safe.
 */
static int control_closed(struct inode *inode, struct file *file)
{
	sp_session_set_reader(false);
	sp_images_set_served(false);
	if (!sp_is_detached)
		session_abandon();
	clear_bit(0, &control_open);
	module_put(THIS_MODULE);
	return 0;
}

static const struct proc_ops control_ops = {
	.proc_open = control_opened,
	.proc_release = control_closed,
	.proc_ioctl = control_ioctl,
	.proc_mmap = control_mmap,
	.proc_poll = control_poll,
};

static int __init spile_init(void)
{
	char name[sizeof(SP_CONTROL_PREFIX) + MODULE_NAME_LEN];

	snprintf(name, sizeof(name), SP_CONTROL_PREFIX "%s", THIS_MODULE->name);
	if (!sp_platform_init())
		return -ENOMEM;
	sp_owner_take();
	control_file = sp_images_init() ? proc_create(name, 0600, NULL, &control_ops) : NULL;
	if (!control_file) {
		sp_images_exit();
		sp_platform_quiesce();
		return -ENOMEM;
	}
	proc_set_user(control_file, current_fsuid(), current_fsgid());
	sp_loadable_init();
	return 0;
}

static void __exit spile_exit(void)
{
	int cpu;

	proc_remove(control_file);
	session_abandon();
	sp_loadable_exit();
	sp_platform_quiesce();
	for_each_possible_cpu(cpu)
		per_cpu(sp_cpu_context, cpu) = NULL;
	sp_session_free();
	sp_images_exit();
	if (sp_namespace)
		put_pid_ns(sp_namespace);
}

module_init(spile_init);
module_exit(spile_exit);
MODULE_DESCRIPTION("A spile script and its runtime");
MODULE_LICENSE("GPL");

// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/owner.h"

#include <linux/moduleparam.h>
#include <linux/pid_namespace.h>
#include <linux/sched/signal.h>
#include <linux/sysfs.h>

#include "core/platform.h"
#include "kernel/platform.h"

bool sp_is_detached;
/* Tells the runner from a later process with its number. */
static u64 owner_birth;
static atomic_t controls_running;

void sp_owner_take(void)
{
	WRITE_ONCE(owner_birth, current->group_leader->start_time);
	/* Pairs with the load in owner_has_ended(). */
	smp_store_release(&sp_runner, current->tgid);
}

/* A runner that attaches and then goes into the background is another process from then on. */
void sp_owner_enter(void)
{
	sp_owner_take();
	smp_mb__before_atomic();
	atomic_inc(&controls_running);
}

void sp_owner_leave(void)
{
	atomic_dec(&controls_running);
}

static bool owner_has_ended(void)
{
	struct task_struct *task;
	bool has_ended;

	rcu_read_lock();
	task = pid_task(find_pid_ns(smp_load_acquire(&sp_runner), &init_pid_ns), PIDTYPE_TGID);
	has_ended = !task || task->start_time != READ_ONCE(owner_birth) ||
		    READ_ONCE(task->signal->flags) & SIGNAL_GROUP_EXIT;
	rcu_read_unlock();
	return has_ended;
}

/*
 * The control file is not closed while a thread is in a control, and that thread may be waiting
 * for a report which is itself waiting for the runner.
 */
sp_bool sp_os_runner_is_dying(void)
{
	return atomic_read_acquire(&controls_running) && owner_has_ended();
}

/* Opening the control file would disturb a script that lives, so the next runner asks here. */
static int orphaned_get(char *text, const struct kernel_param *parameter)
{
	return sysfs_emit(text, "%d\n", !READ_ONCE(sp_is_detached) && owner_has_ended());
}

static int orphaned_set(const char *text, const struct kernel_param *parameter)
{
	return -EPERM;
}

static const struct kernel_param_ops orphaned_ops = { .get = orphaned_get, .set = orphaned_set };
module_param_cb(orphaned, &orphaned_ops, NULL, 0444);

// SPDX-License-Identifier: GPL-2.0-or-later
/* The namespaces that the ns_* functions answer for. */
#include <linux/cred.h>
#include <linux/highuid.h>
#include <linux/pid_namespace.h>
#include <linux/sched.h>
#include <linux/user_namespace.h>

#include "core/context.h"
#include "kernel/platform.h"

struct pid_namespace *sp_namespace;
static struct user_namespace *users;

sp_long sp_pid_namespace(void)
{
	return (sp_long)sp_namespace;
}

sp_long sp_namespace_id(sp_bool thread)
{
	return __task_pid_nr_ns(current, thread ? PIDTYPE_PID : PIDTYPE_TGID, sp_namespace);
}

/* Begin handlers run in the runner, so its number for the process holds here. */
void sp_user_namespace_take(struct sp_ctx *c)
{
	pid_t pid = sp_session_setup()->namespaces;
	struct task_struct *task;

	rcu_read_lock();
	task = pid ? pid_task(find_vpid(pid), PIDTYPE_PID) : current;
	if (task)
		users = get_user_ns(__task_cred(task)->user_ns);
	rcu_read_unlock();
	if (!task)
		sp_fail(c, "process %d of --target-namespaces has exited", pid);
}

void sp_user_namespace_drop(void)
{
	put_user_ns(users);
}

/* End and error handlers still run after the namespace could not be taken. */
sp_long sp_namespace_uid(sp_long uid)
{
	return users ? from_kuid_munged(users, KUIDT_INIT(uid)) : overflowuid;
}

sp_long sp_namespace_gid(sp_long gid)
{
	return users ? from_kgid_munged(users, KGIDT_INIT(gid)) : overflowgid;
}

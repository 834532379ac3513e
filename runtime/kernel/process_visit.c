// SPDX-License-Identifier: GPL-2.0-or-later
/* Work that another task does for the script, on its way to user space. */
#include <linux/slab.h>
#include <linux/task_work.h>

#include "kernel/process.h"

struct visit {
	struct callback_head work;
	struct list_head node;
	struct sp_visits *visits;
	struct task_struct *task;
};

static DEFINE_SPINLOCK(visits_lock);

static void visit_free(struct visit *visit)
{
	list_del(&visit->node);
	put_task_struct(visit->task);
	kfree(visit);
}

static void visit_run(struct callback_head *work)
{
	struct visit *visit = container_of(work, struct visit, work);

	/* A task that is killed does its work as it leaves, with no memory left. */
	if (current->mm)
		visit->visits->run();
	spin_lock(&visits_lock);
	visit_free(visit);
	spin_unlock(&visits_lock);
}

bool sp_visit_send(struct sp_visits *visits, struct task_struct *task, bool wakes)
{
	struct visit *visit = kmalloc(sizeof(*visit), GFP_ATOMIC | __GFP_NOWARN);

	if (!visit)
		return false;
	init_task_work(&visit->work, visit_run);
	visit->visits = visits;
	visit->task = get_task_struct(task);
	spin_lock(&visits_lock);
	visits->has_sent = true;
	list_add(&visit->node, &visits->waiting);
	if (task_work_add(task, &visit->work, wakes ? TWA_SIGNAL : TWA_RESUME))
		visit_free(visit);
	spin_unlock(&visits_lock);
	return true;
}

/* task_work_cancel() is not exported. A task takes pi_lock before it runs the work that it has claimed. */
static bool visit_recall(struct visit *visit)
{
	struct task_struct *task = visit->task;
	struct callback_head **link = &task->task_works, *work;
	unsigned long flags;

	raw_spin_lock_irqsave(&task->pi_lock, flags);
	while ((work = READ_ONCE(*link))) {
		if (work != &visit->work)
			link = &work->next;
		else if (cmpxchg(link, work, work->next) == work)
			break;
	}
	raw_spin_unlock_irqrestore(&task->pi_lock, flags);
	return work;
}

unsigned int sp_visits_end(struct sp_visits *visits, unsigned long patience)
{
	unsigned long deadline = jiffies + patience;
	bool is_waiting = visits->has_sent;
	struct visit *visit, *next;
	unsigned int recalled = 0;

	while (is_waiting) {
		spin_lock(&visits_lock);
		/* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): list_del() fails only on a corrupt list */
		list_for_each_entry_safe(visit, next, &visits->waiting, node) {
			if (time_before(jiffies, deadline) || !visit_recall(visit))
				continue;
			visit_free(visit);
			recalled++;
		}
		is_waiting = !list_empty(&visits->waiting);
		spin_unlock(&visits_lock);
		if (is_waiting)
			schedule_timeout_uninterruptible(1);
	}
	/* The last of them may have yet to return from this module's code. */
	if (visits->has_sent)
		synchronize_rcu_tasks();
	return recalled;
}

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

/* On PREEMPT_RT a kprobe can neither allocate nor take an ordinary lock. */
enum { SPARES = IS_ENABLED(CONFIG_PREEMPT_RT) ? 1024 : 1 };

static struct visit spares[SPARES];
static DEFINE_RAW_SPINLOCK(visits_lock);

static struct visit *visit_new(struct task_struct *task)
{
	struct visit *visit;

	if (!IS_ENABLED(CONFIG_PREEMPT_RT) || preemptible()) {
		visit = kmalloc(sizeof(*visit), GFP_ATOMIC | __GFP_NOWARN);
		if (visit)
			visit->task = task;
		return visit;
	}
	for (visit = spares; visit != spares + SPARES; visit++)
		if (!READ_ONCE(visit->task) && !cmpxchg(&visit->task, NULL, task))
			return visit;
	return NULL;
}

static void visit_free(struct visit *visit)
{
	put_task_struct(visit->task);
	/* Pairs with the exchange in visit_new(). */
	if (visit >= spares && visit < spares + SPARES)
		smp_store_release(&visit->task, NULL);
	else
		kfree(visit);
}

static void visit_end(struct visit *visit)
{
	raw_spin_lock(&visits_lock);
	list_del(&visit->node);
	raw_spin_unlock(&visits_lock);
	visit_free(visit);
}

static void visit_run(struct callback_head *work)
{
	struct visit *visit = container_of(work, struct visit, work);

	/* A task that is killed does its work as it leaves, with no memory left. */
	if (current->mm)
		visit->visits->run();
	/* Freeing may sleep for a lock, which would end the wait in sp_visits_end() too soon. */
	rcu_read_lock();
	visit_end(visit);
	rcu_read_unlock();
}

bool sp_visit_send(struct sp_visits *visits, struct task_struct *task, bool wakes)
{
	struct visit *visit = visit_new(task);

	if (!visit)
		return false;
	init_task_work(&visit->work, visit_run);
	visit->visits = visits;
	get_task_struct(task);
	raw_spin_lock(&visits_lock);
	visits->has_sent = true;
	list_add(&visit->node, &visits->waiting);
	raw_spin_unlock(&visits_lock);
	if (task_work_add(task, &visit->work, wakes ? TWA_SIGNAL : TWA_RESUME))
		visit_end(visit);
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
	LIST_HEAD(taken);

	while (is_waiting) {
		raw_spin_lock(&visits_lock);
		list_for_each_entry_safe(visit, next, &visits->waiting, node)
			if (!time_before(jiffies, deadline) && visit_recall(visit))
				list_move(&visit->node, &taken);
		is_waiting = !list_empty(&visits->waiting);
		raw_spin_unlock(&visits_lock);
		if (is_waiting)
			schedule_timeout_uninterruptible(1);
	}
	list_for_each_entry_safe(visit, next, &taken, node) {
		visit_free(visit);
		recalled++;
	}
	/* The last of them may have yet to return from this module's code. */
	if (visits->has_sent) {
		synchronize_rcu();
		synchronize_rcu_tasks();
	}
	return recalled;
}

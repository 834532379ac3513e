// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The beginnings and ends of processes and threads. exec ends one program and begins another.
 *
 * A task that is forked, or is there already, runs its begin handlers as task work on its way to
 * user space. Which program it ran is noted for its end, since by then it has let go of the file.
 */
#include <linux/sched/task_stack.h>
#include <linux/slab.h>
#include <linux/task_work.h>
#include <linux/xarray.h>

#include "kernel/families.h"
#include "kernel/process.h"

/* On a process whose first thread has left before the others. */
#define LEADERLESS XA_MARK_0

struct greeting {
	struct callback_head work;
	struct list_head node;
	struct task_struct *task;
	int kind;
};

static const struct sp_group *life;
static bool has_ends, has_greeted;
/* Tasks that started earlier are found by a search, and later ones by their forks. */
static u64 watched_since = U64_MAX;
/* The inode of each task's program, by tid. */
static DEFINE_XARRAY(programs);
static LIST_HEAD(greetings);
static DEFINE_SPINLOCK(greetings_lock);

static bool site_wants(const struct sp_site *site, struct task_struct *task, const void *program)
{
	return sp_subject_admits(site->subject, task) &&
	       (!site->subject->inode || site->subject->inode == program);
}

static bool is_awaited(int kind, struct task_struct *task, const void *program)
{
	for (const struct sp_site *site = life->sites; site != life->sites + life->count; site++)
		if (site->args[0] == kind && site_wants(site, task, program))
			return true;
	return false;
}

static void sites_run(int kind, const void *program)
{
	for (const struct sp_site *site = life->sites; site != life->sites + life->count; site++)
		if (site->args[0] == kind && site_wants(site, current, program))
			sp_event_with_regs(site, site->handler, task_pt_regs(current), NULL);
}

static void shortage_warn(struct sp_ctx *c)
{
	sp_warn(c, "missed the beginning or end of a process, for lack of memory");
}

static void program_note(struct task_struct *task, pid_t tid, const void *program)
{
	if (has_ends &&
	    (is_awaited(SP_LIFE_END, task, program) ||
	     is_awaited(SP_LIFE_END | SP_LIFE_THREAD, task, program)) &&
	    xa_is_err(xa_store(&programs, tid, (void *)program, GFP_ATOMIC | __GFP_NOWARN)))
		sp_event_with_regs(life->sites, shortage_warn, NULL, NULL);
}

static void greeting_free(struct greeting *greeting)
{
	list_del(&greeting->node);
	put_task_struct(greeting->task);
	kfree(greeting);
}

static void greeting_run(struct callback_head *work)
{
	struct greeting *greeting = container_of(work, struct greeting, work);

	/* One that was killed before it ever ran has no memory left, but will have had its end. */
	if (current->mm)
		sites_run(greeting->kind, sp_program_of(current->mm));
	spin_lock(&greetings_lock);
	greeting_free(greeting);
	spin_unlock(&greetings_lock);
}

static void greeting_send(struct task_struct *task, int kind, const void *program,
			  enum task_work_notify_mode mode)
{
	struct greeting *greeting;

	if (!is_awaited(kind, task, program))
		return;
	greeting = kmalloc(sizeof(*greeting), GFP_ATOMIC | __GFP_NOWARN);
	if (!greeting) {
		sp_event_with_regs(life->sites, shortage_warn, NULL, NULL);
		return;
	}
	init_task_work(&greeting->work, greeting_run);
	greeting->task = get_task_struct(task);
	greeting->kind = kind;
	spin_lock(&greetings_lock);
	has_greeted = true;
	list_add(&greeting->node, &greetings);
	if (task_work_add(task, &greeting->work, mode))
		greeting_free(greeting);
	spin_unlock(&greetings_lock);
}

/* task_work_cancel() is not exported. A task takes pi_lock before it runs the work that it has claimed. */
static bool greeting_recall(struct greeting *greeting)
{
	struct task_struct *task = greeting->task;
	struct callback_head **link = &task->task_works, *work;
	unsigned long flags;

	raw_spin_lock_irqsave(&task->pi_lock, flags);
	while ((work = READ_ONCE(*link))) {
		if (work != &greeting->work)
			link = &work->next;
		else if (cmpxchg(link, work, work->next) == work)
			break;
	}
	raw_spin_unlock_irqrestore(&task->pi_lock, flags);
	return work;
}

static void greetings_recall(void)
{
	struct greeting *greeting, *next;
	bool is_running = has_greeted;

	while (is_running) {
		spin_lock(&greetings_lock);
		list_for_each_entry_safe(greeting, next, &greetings, node)
			if (greeting_recall(greeting))
				greeting_free(greeting);
		is_running = !list_empty(&greetings);
		spin_unlock(&greetings_lock);
		if (is_running)
			schedule_timeout_uninterruptible(1);
	}
	/* The last of them may have yet to return from this module's code. */
	if (has_greeted)
		synchronize_rcu_tasks();
}

static bool runs_user_code(const struct task_struct *task)
{
	return task->mm && !(task->flags & (PF_KTHREAD | PF_IO_WORKER | PF_EXITING));
}

static void task_forked(void *data, struct task_struct *parent, struct task_struct *child)
{
	const void *program = runs_user_code(child) ? sp_program_of(child->mm) : NULL;

	if (child->start_time < READ_ONCE(watched_since))
		return;
	/* The search may have noted an earlier task of this number, as it was leaving. */
	xa_erase(&programs, child->pid);
	if (!program)
		return;
	program_note(child, child->pid, program);
	greeting_send(child, thread_group_leader(child) ? 0 : SP_LIFE_THREAD, program, TWA_RESUME);
}

static void task_end(int kind, const void *program)
{
	if (program)
		sites_run(SP_LIFE_END | kind, program);
}

/* A thread that execs takes over the number of its process. */
static void task_replaced(void *data, struct task_struct *task, pid_t old,
			  struct linux_binprm *binary)
{
	const void *program = sp_program_of(task->mm);

	if (READ_ONCE(watched_since) == U64_MAX)
		return;
	if (old != task->pid)
		task_end(SP_LIFE_THREAD, xa_erase(&programs, old));
	task_end(0, xa_erase(&programs, task->pid));
	program_note(task, task->pid, program);
	sites_run(0, program);
}

/* A process ends with its first thread, unless that one leaves the others running. */
static void task_ended(void *data, struct task_struct *task)
{
	bool is_leader = thread_group_leader(task), is_last;
	const void *program = NULL;

	if (!is_leader)
		task_end(SP_LIFE_THREAD, xa_erase(&programs, task->pid));
	xa_lock(&programs);
	is_last = !atomic_read(&task->signal->live);
	if (is_leader ? is_last || task->signal->flags & SIGNAL_GROUP_EXIT :
			is_last && xa_get_mark(&programs, task->tgid, LEADERLESS))
		program = __xa_erase(&programs, task->tgid);
	else if (is_leader)
		__xa_set_mark(&programs, task->tgid, LEADERLESS);
	xa_unlock(&programs);
	task_end(0, program);
}

static struct sp_tap exit_tap = { "sched_process_exit", task_ended };
static struct sp_tap exec_tap = { "sched_process_exec", task_replaced };
static struct sp_tap fork_tap = { "sched_process_fork", task_forked };

static void life_attach(struct sp_ctx *c, const struct sp_group *group)
{
	life = group;
	for (u32 i = 0; i < group->count; i++)
		has_ends |= group->sites[i].args[0] & SP_LIFE_END;
	/* First, so that a child has joined the target's line when the fork reaches this family. */
	sp_subjects_bind(c, group);
	if (sp_line.waiting)
		watched_since = 0;
	if (has_ends)
		sp_tap_attach(c, group->sites, &exit_tap);
	sp_tap_attach(c, group->sites, &exec_tap);
	sp_tap_attach(c, group->sites, &fork_tap);
}

/* The first thread that is alive speaks for the process. */
static void process_greet(struct task_struct *process)
{
	struct task_struct *task;
	bool is_first = true;

	for_each_thread(process, task)
	{
		const void *program;

		task_lock(task);
		program = runs_user_code(task) ? sp_program_of(task->mm) : NULL;
		task_unlock(task);
		if (!program || task->start_time >= watched_since)
			continue;
		program_note(task, task->pid, program);
		if (is_first && task != process) {
			program_note(task, task->tgid, program);
			xa_set_mark(&programs, task->tgid, LEADERLESS);
		}
		/* This wakes a sleeper as a signal would, and its system call then starts again. */
		if (is_first)
			greeting_send(task, 0, program, TWA_SIGNAL);
		if (task != process)
			greeting_send(task, SP_LIFE_THREAD, program, TWA_SIGNAL);
		is_first = false;
	}
}

static void life_start(const struct sp_group *group)
{
	struct task_struct *process;

	if (!watched_since)
		return;
	WRITE_ONCE(watched_since, ktime_get_ns());
	rcu_read_lock();
	for_each_process(process) process_greet(process);
	rcu_read_unlock();
}

static void life_detach(const struct sp_group *group)
{
	sp_tap_detach(&fork_tap);
	sp_tap_detach(&exec_tap);
	sp_tap_detach(&exit_tap);
	tracepoint_synchronize_unregister();
	greetings_recall();
	xa_destroy(&programs);
	sp_subjects_release();
}

const struct sp_family sp_family_process = { .attach = life_attach,
					     .start = life_start,
					     .detach = life_detach };

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The beginnings and ends of processes and threads. exec ends one program and begins another.
 *
 * A task that is forked, or is there already, runs its begin handlers on its way to user space.
 * Which program it ran is noted for its end, since by then it has let go of the file. As the script
 * starts, a search and a fork may both meet one task, and the first to note it greets it.
 */
#include <linux/sched/task_stack.h>
#include <linux/xarray.h>

#include "kernel/compat.h"
#include "kernel/families.h"
#include "kernel/process.h"

/* On a process whose first thread has left before the others. */
#define LEADERLESS XA_MARK_0
/* Its begin handlers are yet to run. */
#define UNGREETED XA_MARK_1

static const struct sp_group *life;
static bool is_watching;
/* The inode of each task's program, by tid. */
static DEFINE_XARRAY(programs);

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

static int kind_of(const struct task_struct *task, pid_t tid)
{
	return tid == task->tgid ? 0 : SP_LIFE_THREAD;
}

/* Returns the program of one of the task's two numbers, if its begin handlers are the task's to run. */
static const void *greeting_take(const struct task_struct *task, pid_t tid)
{
	const void *program = NULL;

	xa_lock(&programs);
	if (xa_get_mark(&programs, tid, UNGREETED) &&
	    (tid == task->pid || xa_get_mark(&programs, tid, LEADERLESS))) {
		program = xa_load(&programs, tid);
		__xa_clear_mark(&programs, tid, UNGREETED);
	}
	xa_unlock(&programs);
	return program;
}

/* One greeting serves a thread and, if that is the first to come to it, its process. */
static void greeting_run(void)
{
	const pid_t tids[] = { current->tgid, current->pid };

	for (size_t i = 0; i < ARRAY_SIZE(tids); i++) {
		const void *program = greeting_take(current, tids[i]);

		if (program)
			sites_run(kind_of(current, tids[i]), program);
	}
}

static struct sp_visits greetings = SP_VISITS(greetings, greeting_run);

/* Notes a task under a number, unless one is noted there. Returns whether it is to be greeted. */
static bool task_note(struct task_struct *task, pid_t tid, const void *program, bool greets)
{
	int kind = kind_of(task, tid), error = -ESRCH;
	bool begins = is_awaited(kind, task, program);
	bool ends = is_awaited(SP_LIFE_END | kind, task, program);

	if (!begins && !ends)
		return false;
	greets = greets && begins;
	xa_lock(&programs);
	/* A task sets this flag before task_ended() takes the lock. */
	if (!(READ_ONCE(task->flags) & PF_EXITING))
		error = __xa_insert(&programs, tid, (void *)program, GFP_ATOMIC | __GFP_NOWARN);
	if (!error && greets)
		__xa_set_mark(&programs, tid, UNGREETED);
	if (!error && tid != task->pid)
		__xa_set_mark(&programs, tid, LEADERLESS);
	xa_unlock(&programs);
	if (error == -ENOMEM)
		sp_session_lose(SP_LOSS_TASK, greets + ends);
	return !error && greets;
}

/* A task whose greeting is lost counts as having begun, so that an exec still ends it. */
static void greeting_send(struct task_struct *task, bool wakes)
{
	if (sp_visit_send(&greetings, task, wakes))
		return;
	sp_session_lose(SP_LOSS_TASK, !!greeting_take(task, task->tgid));
	sp_session_lose(SP_LOSS_TASK, !!greeting_take(task, task->pid));
}

static const void *task_program(const struct task_struct *task)
{
	return task->flags & (SP_KERNEL_WORKERS | PF_EXITING) ? NULL : sp_program_of(task->mm);
}

static void task_forked(void *data, struct task_struct *parent, struct task_struct *child)
{
	const void *program = task_program(child);

	/* Pairs with life_start(), whose search finds any child that this lets pass. */
	smp_mb();
	if (program && READ_ONCE(is_watching) && task_note(child, child->pid, program, true))
		greeting_send(child, false);
}

static void task_end(int kind, const void *program)
{
	if (program)
		sites_run(SP_LIFE_END | kind, program);
}

/* If it was not greeted, the search met it in the middle of this exec, with either program. */
static void task_end_by_exec(int kind, pid_t tid)
{
	bool has_begun = !xa_get_mark(&programs, tid, UNGREETED);
	const void *program = xa_erase(&programs, tid);

	task_end(kind, has_begun ? program : NULL);
}

/* A thread that execs takes over the number of its process. */
static void task_replaced(void *data, struct task_struct *task, pid_t old,
			  struct linux_binprm *binary)
{
	const void *program = sp_program_of(task->mm);

	smp_mb(); /* as in task_forked() */
	if (!READ_ONCE(is_watching))
		return;
	if (old != task->pid)
		task_end_by_exec(SP_LIFE_THREAD, old);
	task_end_by_exec(0, task->pid);
	task_note(task, task->pid, program, false);
	if (!xa_get_mark(&programs, task->pid, UNGREETED))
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
	/* First, so that a child has joined the target's line when the fork reaches this family. */
	sp_subjects_bind(c, group);
	sp_tap_attach(c, group->sites, &exit_tap);
	sp_tap_attach(c, group->sites, &exec_tap);
	sp_tap_attach(c, group->sites, &fork_tap);
}

/* The first thread that is alive speaks for the process. */
static void process_greet(struct task_struct *process)
{
	struct task_struct *task;
	bool is_first = true;

	for_each_thread(process, task) {
		const void *program;
		bool greets;

		task_lock(task);
		program = task_program(task);
		task_unlock(task);
		if (!program)
			continue;
		greets = task_note(task, task->pid, program, true);
		if (is_first && task != process)
			greets |= task_note(task, task->tgid, program, true);
		if (greets)
			greeting_send(task, true);
		is_first = false;
	}
}

static void life_start(const struct sp_group *group)
{
	struct task_struct *process;

	smp_store_mb(is_watching, true);
	rcu_read_lock();
	for_each_process(process)
		process_greet(process);
	rcu_read_unlock();
}

static void life_detach(const struct sp_group *group)
{
	sp_tap_detach(&fork_tap);
	sp_tap_detach(&exec_tap);
	sp_tap_detach(&exit_tap);
	tracepoint_synchronize_unregister();
	sp_visits_end(&greetings, 0);
	xa_destroy(&programs);
	sp_subjects_release();
}

const struct sp_family sp_family_process = { .attach = life_attach,
					     .start = life_start,
					     .detach = life_detach };

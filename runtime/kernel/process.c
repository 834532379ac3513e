// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Which processes the sites in user space are for. The target's line is kept as a set, since an
 * orphan's parent says nothing of where it came from. Each fork sets or clears its child's bit.
 */
#include "kernel/process.h"

#include <linux/pid_namespace.h>

struct sp_line sp_line;
static unsigned int users;
/* Keeps a fork from undoing what the first search of the line has found. */
static DEFINE_SPINLOCK(line_lock);

/*
 * The kernel disables preemption around a tracepoint's callbacks only to be an RCU reader. On
 * PREEMPT_RT the allocator and ordinary locks sleep, so there this is a reader of the other kind.
 */
static void tap_hit(void *tap, void *first, void *second, void *third)
{
	void (*function)(void *, void *, void *, void *) = ((struct sp_tap *)tap)->function;
	bool relents = IS_ENABLED(CONFIG_PREEMPT_RT) && preempt_count() == PREEMPT_OFFSET;

	rcu_read_lock();
	if (relents)
		preempt_enable_notrace();
	function(NULL, first, second, third);
	if (relents)
		preempt_disable_notrace();
	rcu_read_unlock();
}

static void tap_visit(struct tracepoint *tracepoint, void *data)
{
	struct sp_tap *tap = data;

	if (!strcmp(tracepoint->name, tap->name))
		tap->tracepoint = tracepoint;
}

void sp_tap_attach(struct sp_ctx *c, const struct sp_site *site, struct sp_tap *tap)
{
	int error = -ENOENT;

	if (c->failed)
		return;
	for_each_kernel_tracepoint(tap_visit, tap);
	if (tap->tracepoint)
		error = tracepoint_probe_register(tap->tracepoint, tap_hit, tap);
	if (!error)
		return;
	tap->tracepoint = NULL;
	sp_attach_fail(c, site, "the kernel refused a tracepoint on processes", error);
}

void sp_tap_detach(struct sp_tap *tap)
{
	if (tap->tracepoint)
		tracepoint_probe_unregister(tap->tracepoint, tap_hit, tap);
	tap->tracepoint = NULL;
}

static void line_forked(void *data, struct task_struct *parent, struct task_struct *child)
{
	spin_lock(&line_lock);
	if (child->tgid != parent->tgid)
		assign_bit(child->tgid, sp_line.members, test_bit(parent->tgid, sp_line.members));
	spin_unlock(&line_lock);
	if (child->pid == sp_line.waiting)
		sp_line.waiting = 0;
}

static struct sp_tap fork_tap = { "sched_process_fork", line_forked };

/* Processes are listed oldest first, so a parent comes before its children. */
static void line_gather(pid_t target)
{
	struct task_struct *task;

	rcu_read_lock();
	for_each_process(task) {
		pid_t parent = pid_alive(task) ? rcu_dereference(task->real_parent)->tgid : 0;

		if (task->tgid == target && parent == sp_runner && task->flags & PF_FORKNOEXEC)
			sp_line.waiting = target;
		spin_lock(&line_lock);
		if (task->tgid == target || test_bit(parent, sp_line.members))
			set_bit(task->tgid, sp_line.members);
		spin_unlock(&line_lock);
	}
	rcu_read_unlock();
}

static void line_start(struct sp_ctx *c, const struct sp_site *site, pid_t target)
{
	sp_line.members = sp_os_alloc(BITS_TO_LONGS(PID_MAX_LIMIT) * sizeof(long));
	if (!sp_line.members) {
		sp_attach_fail_memory(c, site);
		return;
	}
	sp_tap_attach(c, site, &fork_tap);
	line_gather(target);
	if (c->failed || (target < PID_MAX_LIMIT && test_bit(target, sp_line.members)))
		return;
	sp_fail(c, "cannot attach %s: the target, process %d, does not exist", site->point, target);
	sp_blame(c, -(int)site->place);
}

static void process_bind(struct sp_ctx *c, const struct sp_site *site)
{
	struct sp_subject *subject = site->subject;
	struct task_struct *task;

	subject->process = find_get_pid(subject->pid);
	task = get_pid_task(subject->process, PIDTYPE_TGID);
	if (!task) {
		sp_fail(c, "cannot attach %s: there is no process %lld", site->point, subject->pid);
		sp_blame(c, -(int)site->place);
		return;
	}
	if (!sp_task_is_watched(task))
		sp_record_c(
			c, SP_RECORD_WARNING,
			"process %lld is not probed, since it does not descend from the target of -c or -x",
			subject->pid);
	put_task_struct(task);
}

static void subject_bind(struct sp_ctx *c, const struct sp_site *site)
{
	struct sp_subject *subject = site->subject;

	if (subject->pid && !subject->process)
		process_bind(c, site);
	if (subject->code && !c->failed)
		sp_file_open(c, site, subject->code);
	if (subject->program && !c->failed)
		sp_file_open(c, site, subject->program);
	if (subject->program && !c->failed)
		subject->inode = file_inode(subject->program->open->file);
}

void sp_subjects_bind(struct sp_ctx *c, const struct sp_group *group)
{
	pid_t target = sp_session_setup()->target;

	users++;
	for (u32 i = 0; i < group->count && !c->failed; i++) {
		const struct sp_site *site = &group->sites[i];

		if (site->subject && target && !sp_line.members)
			line_start(c, site, target);
		if (site->subject && !c->failed)
			subject_bind(c, site);
	}
}

static void subject_release(struct sp_subject *subject)
{
	put_pid(subject->process);
	subject->process = NULL;
	if (subject->code)
		sp_file_close(subject->code);
	if (subject->program)
		sp_file_close(subject->program);
}

void sp_subjects_release(void)
{
	if (--users)
		return;
	if (sp_line.members) {
		sp_tap_detach(&fork_tap);
		tracepoint_synchronize_unregister();
		sp_os_free(sp_line.members);
		sp_line.members = NULL;
	}
	for (u32 i = 0; i < sp_script.group_count; i++)
		for (u32 j = 0; j < sp_script.groups[i].count; j++)
			if (sp_script.groups[i].sites[j].subject)
				subject_release(sp_script.groups[i].sites[j].subject);
}

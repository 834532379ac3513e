// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Gets each file's tables loaded before a handler needs them.
 *
 * A uprobe may sleep, so it waits for its process's files at the first hit, and no other process is
 * touched. Other probes cannot. For them every process's files are loaded as the script starts,
 * and one that maps a new file waits for it on its way back to user space.
 */
#include <linux/irq_work.h>
#include <linux/kprobes.h>
#include <linux/mm.h>
#include <linux/pid_namespace.h>
#include <linux/sched/mm.h>

#include "kernel/families.h"
#include "kernel/images.h"
#include "kernel/process.h"
#include "kernel/processor.h"
#include "kernel/user_stack.h"
#include "kernel/wake.h"

enum { FOLLOWED_SLOTS = 4096, MISSED_SLOTS = 64, ANCESTORS_MOST = 64, LOCK_TRIES = 10 };
/* The user has asked for the target to be watched, and would rather have it slow than unnamed. */
enum { TARGET_PATIENCE = 30 };

/* The ids of the address spaces whose files have all been asked for. The kernel never reuses one. */
static u64 followed[FOLLOWED_SLOTS];
static pid_t missed[MISSED_SLOTS];
static struct pid_namespace *runner_namespace;
static bool is_hooked, is_watching;

static u64 *followed_slot(const struct mm_struct *mm)
{
	return &followed[sp_mm_number(mm) % FOLLOWED_SLOTS];
}

void sp_images_unfollow(void)
{
	for (int i = 0; i < FOLLOWED_SLOTS; i++)
		WRITE_ONCE(followed[i], 0);
}

static u32 task_flags(struct task_struct *task)
{
	pid_t target = sp_session_setup()->target;
	bool found = false;

	rcu_read_lock();
	/* Until a command starts, its process has the runner's files. */
	if (task->flags & PF_FORKNOEXEC && pid_alive(task) &&
	    rcu_dereference(task->real_parent)->tgid == sp_runner)
		target = 0;
	for (int i = 0; target && !found && i < ANCESTORS_MOST && pid_alive(task); i++) {
		found = task->tgid == target;
		task = rcu_dereference(task->real_parent);
	}
	rcu_read_unlock();
	return found ? SP_REQUEST_TARGET : 0;
}

/* The caller has locked the map. */
static u64 memory_scan(struct task_struct *task, struct mm_struct *mm, u32 flags)
{
	pid_t pid = task_tgid_nr_ns(task, runner_namespace);
	struct vm_area_struct *vma;
	struct sp_area area;
	VMA_ITERATOR(each, mm, 0);
	u64 last = 0, ticket;

	for_each_vma(each, vma) {
		if (!(vma->vm_flags & VM_EXEC) || !sp_area_read(mm, vma, &area) || !area.has_file)
			continue;
		ticket = sp_image_want(&area.identity, vma->vm_file, pid, flags);
		last = max(last, ticket);
	}
	return last;
}

static void ticket_await(u64 ticket, u32 flags, bool in_report)
{
	unsigned long patience = msecs_to_jiffies(sp_script.limits.tables_wait_ms) *
				 (flags & SP_REQUEST_TARGET ? TARGET_PATIENCE : 1);
	unsigned long deadline = jiffies + patience;
	bool is_done = !ticket;

	/* The start takes as long as it needs, while the runner gets on. */
	while (!is_done && (flags & SP_REQUEST_OLD || time_before(jiffies, deadline)) &&
	       (in_report || READ_ONCE(sp_state) <= SP_STATE_RUNNING) && !sp_session_aborted())
		if (!sp_images_wait(ticket, patience, &is_done))
			break;
}

/* Other threads must wait too, so the mark is set only by a scan that comes after the wait. */
void sp_images_follow(bool in_report)
{
	struct mm_struct *mm = current->mm;
	u32 flags;

	if (!mm || likely(READ_ONCE(*followed_slot(mm)) == sp_mm_number(mm)) ||
	    current->flags & (PF_KTHREAD | PF_EXITING))
		return;
	flags = task_flags(current);
	for (int round = 0; round < 2 && !mmap_read_lock_killable(mm); round++) {
		u64 ticket = memory_scan(current, mm, flags);

		if (!ticket || round)
			WRITE_ONCE(*followed_slot(mm), sp_mm_number(mm));
		mmap_read_unlock(mm);
		if (!ticket || round)
			break;
		ticket_await(ticket, flags, in_report);
	}
}

static struct sp_visits visits = SP_VISITS(visits, sp_images_await);

/* perf_event_mmap() is told of each new mapping and each change of protection, under the map's lock. */
static int area_mapped(struct kprobe *probe, struct pt_regs *regs)
{
	const struct vm_area_struct *vma = (const void *)regs_get_kernel_argument(regs, 0);
	struct mm_struct *mm = current->mm;
	struct sp_area area;

	if (!mm || !sp_area_read(mm, vma, &area) || !area.is_code || !area.has_file ||
	    !sp_image_is_due(sp_image_find(&area.identity)))
		return 0;
	WRITE_ONCE(*followed_slot(mm), 0);
	if (sp_script.tables & SP_NEED_EARLY && current->tgid != sp_runner)
		sp_visit_send(&visits, current, false);
	return 0;
}

static struct kprobe mapping_probe = { .symbol_name = "perf_event_mmap",
				       .pre_handler = area_mapped };

/* Takes over the reference to @pid. A process that is stuck with its map locked is passed over. */
static u64 process_scan(struct pid *pid, u32 flags)
{
	struct task_struct *process = get_pid_task(pid, PIDTYPE_TGID), *task;
	struct mm_struct *mm = NULL;
	u64 ticket = 0;

	put_pid(pid);
	if (!process)
		return 0;
	rcu_read_lock();
	if (pid_alive(process))
		for_each_thread(process, task)
			mm = mm ?: get_task_mm(task);
	rcu_read_unlock();
	for (int tries = 0; mm && tries < LOCK_TRIES; tries++) {
		if (mmap_read_trylock(mm)) {
			ticket = memory_scan(process, mm, flags | task_flags(process));
			mmap_read_unlock(mm);
			break;
		}
		sp_os_nap();
	}
	if (mm)
		mmput(mm);
	put_task_struct(process);
	return ticket;
}

/* The first process whose number is not below *@number. */
static struct pid *pid_next(pid_t *number)
{
	struct pid *pid;

	rcu_read_lock();
	pid = get_pid(find_ge_pid(*number, &init_pid_ns));
	rcu_read_unlock();
	*number = pid_nr(pid);
	return pid;
}

static void missed_scan(struct work_struct *work)
{
	for (int i = 0; i < MISSED_SLOTS; i++) {
		pid_t number = xchg(&missed[i], 0);

		if (number)
			process_scan(pid_next(&number), 0);
	}
}

static DECLARE_DELAYED_WORK(missed_work, missed_scan);

static void missed_wake(struct irq_work *work)
{
	queue_delayed_work(system_unbound_wq, &missed_work, 1);
}

static DEFINE_IRQ_WORK(missed_irq_work, missed_wake);

void sp_images_miss(void)
{
	pid_t *slot = &missed[current->tgid % MISSED_SLOTS];

	if (READ_ONCE(is_watching) && !cmpxchg(slot, 0, current->tgid) &&
	    !sp_irq_work_queue(&missed_irq_work))
		WRITE_ONCE(*slot, 0);
}

static void images_attach(struct sp_ctx *c, const struct sp_group *group)
{
	if (!sp_user_stacks_init()) {
		sp_fail(c, "there is no memory for user backtraces");
		return;
	}
	runner_namespace = get_pid_ns(task_active_pid_ns(current));
	WRITE_ONCE(is_watching, true);
	is_hooked = !register_kprobe(&mapping_probe);
	if (!is_hooked)
		sp_warn(c,
			"cannot follow what processes map, so the first backtraces in each new file will be cut short");
}

static u64 file_want(const struct sp_file *file)
{
	struct sp_identity identity;

	if (!file || !file->open || !sp_identity_read(file->open->inode, &identity))
		return 0;
	return sp_image_want(&identity, file->open->file, file->pid,
			     SP_REQUEST_OLD | SP_REQUEST_TARGET);
}

static u64 probed_files_want(void)
{
	u64 last = 0;

	for (u32 i = 0; i < sp_script.group_count; i++) {
		for (u32 j = 0; j < sp_script.groups[i].count; j++) {
			const struct sp_subject *subject = sp_script.groups[i].sites[j].subject;
			u64 code = subject ? file_want(subject->code) : 0;
			u64 program = subject ? file_want(subject->program) : 0;

			last = max3(last, code, program);
		}
	}
	return last;
}

/* What the script is about comes first, in case there is not room for all. */
static void images_begin(const struct sp_group *group)
{
	pid_t number = sp_session_setup()->target;
	u64 last, ticket;

	if (READ_ONCE(sp_state) != SP_STATE_STARTING)
		return;
	last = probed_files_want();
	if (sp_script.tables & SP_NEED_EARLY) {
		struct pid *pid;

		ticket = number ? process_scan(pid_next(&number), SP_REQUEST_OLD) : 0;
		last = max(last, ticket);
		for (number = 1; (pid = pid_next(&number)); number++) {
			ticket = process_scan(pid, SP_REQUEST_OLD);
			last = max(last, ticket);
			cond_resched();
		}
	}
	ticket_await(last, SP_REQUEST_OLD | SP_REQUEST_TARGET, false);
}

/* This is the first group, so no event is left by now. */
static void images_detach(const struct sp_group *group)
{
	WRITE_ONCE(is_watching, false);
	if (is_hooked)
		unregister_kprobe(&mapping_probe);
	irq_work_sync(&missed_irq_work);
	cancel_delayed_work_sync(&missed_work);
	sp_visits_end(&visits, 0);
}

static void images_free(void)
{
	sp_user_stacks_exit();
	if (runner_namespace)
		put_pid_ns(runner_namespace);
}

const struct sp_family sp_family_images = {
	.attach = images_attach, .begin = images_begin, .detach = images_detach, .free = images_free
};

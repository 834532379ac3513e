/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the families in user space share: which tasks a site is for, and the files that it names. */
#ifndef SPILE_KERNEL_PROCESS_H
#define SPILE_KERNEL_PROCESS_H

#include <linux/fs.h>
#include <linux/mm_types.h>
#include <linux/sched/signal.h>
#include <linux/tracepoint.h>

#include "abi/process.h"
#include "kernel/event.h"
#include "kernel/platform.h"

/* One of the kernel's tracepoints, for the runtime's own use. It must be one that fires with no lock held. */
struct sp_tap {
	const char *name;
	void *function;
	struct tracepoint *tracepoint; /* while it is attached */
};

/* Fails through @c, and blames @site. After a detach, tracepoint_synchronize_unregister() is due. */
void sp_tap_attach(struct sp_ctx *c, const struct sp_site *site, struct sp_tap *tap);
void sp_tap_detach(struct sp_tap *tap);

/* The target and its descendants. */
struct sp_line {
	unsigned long *members; /* by tgid; null if there is no target */
	pid_t waiting;		/* a target that the runner has forked, and that is yet to exec */
};

extern struct sp_line sp_line;

/* Readies the subjects of a group's sites, or fails through @c. Either way it is to be undone. */
void sp_subjects_bind(struct sp_ctx *c, const struct sp_group *group);
void sp_subjects_release(void);

/* The runner is left out, since its work on each event's output would be further events. */
static inline bool sp_task_is_watched(const struct task_struct *task)
{
	if (task->tgid == sp_runner && sp_session_has_reader())
		return false;
	return !sp_line.members || (test_bit(task->tgid, sp_line.members) &&
				    !(task->pid == sp_line.waiting && task->flags & PF_FORKNOEXEC));
}

/* It is only to be compared. */
static inline const struct inode *sp_program_of(const struct mm_struct *mm)
{
	const struct inode *inode = NULL;
	const struct file *file;

	rcu_read_lock();
	file = mm ? rcu_dereference(mm->exe_file) : NULL;
	if (file)
		inode = READ_ONCE(file->f_inode);
	rcu_read_unlock();
	return inode;
}

static inline bool sp_subject_admits(const struct sp_subject *subject, struct task_struct *task)
{
	return (!subject->process || subject->process == task_tgid(task)) &&
	       sp_task_is_watched(task);
}

/* @mm is the task's. */
static inline bool sp_subject_wants(const struct sp_subject *subject, struct task_struct *task,
				    const struct mm_struct *mm)
{
	return sp_subject_admits(subject, task) &&
	       (!subject->inode || subject->inode == sp_program_of(mm));
}

/* process_visit.c */

struct sp_visits {
	void (*run)(void); /* in the task, where it may sleep */
	struct list_head waiting;
	bool has_sent;
};

#define SP_VISITS(name, run)                        \
	{                                           \
		run, LIST_HEAD_INIT((name).waiting) \
	}

/*
 * Never sleeps, and returns false if there is no memory. @wakes rouses a sleeper as a signal with
 * no handler would, so most system calls start again.
 */
bool sp_visit_send(struct sp_visits *visits, struct task_struct *task, bool wakes);
/* Once no more can be sent. Waits for some jiffies, takes back the rest, and returns their number. */
unsigned int sp_visits_end(struct sp_visits *visits, unsigned long patience);

/* process_file.c */

struct sp_open_file {
	struct file *file;
	struct inode *inode; /* that holds the bytes, beneath any overlay */
	struct timespec64 modified;
	loff_t size;
	u64 name; /* a digest of its name, which changes if that is taken from it */
	unsigned long warned;
};

/* Fails through @c unless the file is the one that the script was built for. */
void sp_file_open(struct sp_ctx *c, const struct sp_site *site, struct sp_file *file);
void sp_file_close(struct sp_file *file);
/* Likewise, for the code at a uprobe's site. */
void sp_file_check_code(struct sp_ctx *c, const struct sp_site *site);
/* False once the file of a uprobe's site has been written to. The first time, it warns. */
bool sp_file_is_unchanged(const struct sp_site *site);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Differences between kernels. Kbuild detects each by looking for the feature in the headers. */
#ifndef SPILE_KERNEL_COMPAT_H
#define SPILE_KERNEL_COMPAT_H

#include <linux/fs.h>
#include <linux/hrtimer.h>
#include <linux/module.h>
#include <linux/perf_event.h>
#include <linux/sched/clock.h>
#include <linux/uaccess.h>
#include <linux/uprobes.h>

/* hrtimer_setup() replaces hrtimer_init(), Linux 6.13 */
static inline void sp_hrtimer_setup(struct hrtimer *timer,
				    enum hrtimer_restart (*fired)(struct hrtimer *))
{
#ifdef SP_HAVE_HRTIMER_SETUP
	hrtimer_setup(timer, fired, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
#else
	hrtimer_init(timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
	timer->function = fired;
#endif
}

/* fprobe is exported and carries entry data from Linux 6.5, and changes its form again in 6.14. */
#if defined(CONFIG_FPROBE) && defined(SP_HAVE_FPROBE_POOL)
#define SP_BATCHES_RETURNS 1
#else
#define SP_BATCHES_RETURNS 0
#endif

/* The bytes of a module's code, or of the rest. Its layouts become an array, Linux 6.4 */
static inline unsigned int sp_module_bytes(const struct module *module, bool code)
{
#ifdef SP_HAVE_MODULE_MEMORY
	unsigned int data = 0;

	for_class_mod_mem_type(type, core_data)
		data += module->mem[type].size;
	return code ? module->mem[MOD_TEXT].size : data;
#else
	const struct module_layout *layout = &module->core_layout;

	return code ? layout->text_size : layout->size - layout->text_size;
#endif
}

/* A task has one perf context instead of two, Linux 6.2 */
#define SP_PERF_CONTEXTS ((int)(sizeof(current->perf_event_ctxp) / sizeof(void *)))

static inline struct perf_event_context *sp_perf_context(int index)
{
	return READ_ONCE(((struct perf_event_context **)&current->perf_event_ctxp)[index]);
}

/* The time of an active event's context. Its offset moves into a structure, Linux 6.15 */
static inline u64 sp_perf_time(const struct perf_event *event)
{
#ifdef SP_HAVE_PERF_TIME_CTX
	return local_clock() + READ_ONCE(event->ctx->time.offset);
#else
	return local_clock() + READ_ONCE(event->ctx->timeoffset);
#endif
}

/* An inode's times get accessors, Linux 6.7 */
static inline struct timespec64 sp_inode_modified(const struct inode *inode)
{
#ifdef SP_HAVE_INODE_TIMES
	return inode_get_mtime(inode);
#else
	return inode->i_mtime;
#endif
}

/* For an inode that may have been freed. Its time is renamed in Linux 6.7, and split in 6.11 */
static inline bool sp_inode_modified_nofault(const struct inode *inode, struct timespec64 *time)
{
#if defined(SP_HAVE_INODE_SECONDS)
	u32 nanoseconds = 0;
	bool failed = get_kernel_nofault(time->tv_sec, &inode->i_mtime_sec) ||
		      get_kernel_nofault(nanoseconds, &inode->i_mtime_nsec);

	time->tv_nsec = nanoseconds;
	return !failed;
#elif defined(SP_HAVE_INODE_HIDDEN_TIME)
	return !get_kernel_nofault(*time, &inode->__i_mtime);
#else
	return !get_kernel_nofault(*time, &inode->i_mtime);
#endif
}

/* A mapped file on an overlay no longer has the path that the user knows, Linux 6.7 */
static inline const struct path *sp_file_path(struct file *file)
{
#ifdef SP_HAVE_FILE_USER_PATH
	return file_user_path(file);
#else
	return &file->f_path;
#endif
}

/* A reference that can become a descriptor. The file beneath an overlay's cannot, Linux 6.5 */
static inline struct file *sp_file_share(struct file *file)
{
#ifdef FMODE_BACKING
	if (file->f_mode & FMODE_BACKING)
		return dentry_open(&file->f_path, O_RDONLY | O_LARGEFILE, file->f_cred);
#endif
	return get_file(file);
}

/* A uprobe's filter is no longer told why it is asked, Linux 6.12 */
#ifdef SP_HAVE_UPROBE_FILTER_CTX
#define SP_UPROBE_FILTER_ARGS(mm) enum uprobe_filter_ctx reason, struct mm_struct *mm
#else
#define SP_UPROBE_FILTER_ARGS(mm) struct mm_struct *mm
#endif

/* Its handlers get a word that lasts from entry to return, Linux 6.13 */
#ifdef SP_HAVE_UPROBE_SESSIONS
#define SP_UPROBE_COOKIE , __u64 *cookie
#else
#define SP_UPROBE_COOKIE
#endif

/* A uprobe is known by a handle instead of its place, and many can be waited for at once, Linux 6.12 */
struct sp_uprobe {
	struct inode *inode;
	loff_t offset;
	struct uprobe *handle;
};

static inline int sp_uprobe_register(struct sp_uprobe *uprobe, loff_t semaphore,
				     struct uprobe_consumer *consumer)
{
#ifdef SP_HAVE_UPROBE_HANDLES
	uprobe->handle = uprobe_register(uprobe->inode, uprobe->offset, semaphore, consumer);
	return PTR_ERR_OR_ZERO(uprobe->handle);
#else
	return uprobe_register_refctr(uprobe->inode, uprobe->offset, semaphore, consumer);
#endif
}

static inline void sp_uprobe_unregister(struct sp_uprobe *uprobe, struct uprobe_consumer *consumer)
{
#ifdef SP_HAVE_UPROBE_HANDLES
	uprobe_unregister_nosync(uprobe->handle, consumer);
#else
	uprobe_unregister(uprobe->inode, uprobe->offset, consumer);
#endif
}

static inline void sp_uprobes_wait(void)
{
#ifdef SP_HAVE_UPROBE_HANDLES
	uprobe_unregister_sync();
#endif
}

/* Tasks that never run user code. Those that work within a process get a flag of their own, Linux 6.4 */
#ifdef PF_USER_WORKER
#define SP_KERNEL_WORKERS (PF_KTHREAD | PF_USER_WORKER)
#else
#define SP_KERNEL_WORKERS (PF_KTHREAD | PF_IO_WORKER)
#endif

#endif

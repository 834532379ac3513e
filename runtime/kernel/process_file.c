// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The files that sites name. A breakpoint in any other build would land in the middle of an
 * instruction, so a file is checked as the script starts, and again each time that it is mapped.
 */
#include <linux/file.h>
#include <linux/fs_struct.h>
#include <linux/pid_namespace.h>

#include "kernel/compat.h"
#include "kernel/process.h"

enum { CHUNK = 64 << 10 };

/* Opening a FIFO must not wait for a writer. */
#define OPEN_FLAGS (O_RDONLY | O_LARGEFILE | O_NONBLOCK | O_NOCTTY)

static bool root_get(const struct sp_file *file, struct path *root)
{
	struct task_struct *task;
	bool found = false;

	rcu_read_lock();
	task = pid_task(file->pid ? find_vpid(file->pid) :
				    find_pid_ns(sp_session_setup()->target, &init_pid_ns),
			PIDTYPE_PID);
	if (task) {
		task_lock(task);
		found = task->fs;
		if (found)
			get_fs_root(task->fs, root);
		task_unlock(task);
	}
	rcu_read_unlock();
	return found;
}

/* A path in /proc has the runner's numbers in it. */
static struct file *path_open(const struct sp_file *file)
{
	struct file *opened = ERR_PTR(-ENOENT);
	struct path root;

	if (!str_has_prefix(file->path, "/proc/") && root_get(file, &root)) {
		opened = file_open_root(&root, file->path, OPEN_FLAGS, 0);
		path_put(&root);
	}
	return opened == ERR_PTR(-ENOENT) ? filp_open(file->path, OPEN_FLAGS, 0) : opened;
}

/* Returns 1 if the file has the bytes, 0 if it has others, or an error. */
static int identity_check(const struct sp_file *file)
{
	char *chunk = sp_os_alloc(CHUNK);
	loff_t at = file->offset, end = file->offset + file->size;
	sp_ulong digest = SP_DIGEST_START;
	ssize_t got = chunk ? 1 : -ENOMEM;

	while (got > 0 && at < end) {
		got = kernel_read(file->open->file, chunk, min_t(loff_t, CHUNK, end - at), &at);
		if (got > 0)
			digest = sp_digest(digest, chunk, got);
		cond_resched();
	}
	sp_os_free(chunk);
	return got < 0 ? got : at == end && digest == file->digest;
}

static void refuse_changed(struct sp_ctx *c, const struct sp_site *site, const char *how)
{
	sp_fail(c, "%s has changed since the script was built: %s", site->subject->code->path, how);
	sp_advise(c, "no probe was placed in it; build the script again");
	sp_blame(c, -(int)site->place);
}

/* This looks no path up, since a runner that is dying has no root. */
static u64 name_digest(const struct file *file)
{
	struct dentry *dentry = file->f_path.dentry;

	if (d_unlinked(dentry))
		return 0;
	/* An overlay takes another inode for a file that is opened for writing. */
	return READ_ONCE(dentry->d_name.hash_len) ^ (unsigned long)d_real_inode(dentry);
}

void sp_file_open(struct sp_ctx *c, const struct sp_site *site, struct sp_file *file)
{
	struct file *opened = file->open ? NULL : path_open(file);
	struct sp_open_file *open;
	int same;

	if (!opened)
		return;
	if (IS_ERR(opened) || !S_ISREG(file_inode(opened)->i_mode)) {
		if (opened == ERR_PTR(-ENOENT))
			sp_fail(c, "cannot probe %s: there is no such file", file->path);
		else if (IS_ERR(opened))
			sp_fail(c, "cannot probe %s: it cannot be opened (error %ld)", file->path,
				PTR_ERR(opened));
		else
			sp_fail(c, "cannot probe %s: it is not a plain file", file->path);
		sp_blame(c, -(int)site->place);
		if (!IS_ERR(opened))
			fput(opened);
		return;
	}
	open = file->open = sp_os_alloc(sizeof(*open));
	if (!open) {
		fput(opened);
		sp_attach_fail_memory(c, site);
		return;
	}
	open->file = opened;
	open->inode = d_real_inode(opened->f_path.dentry);
	open->modified = sp_inode_modified(open->inode);
	open->size = i_size_read(open->inode);
	open->name = name_digest(opened);
	same = file->size ? identity_check(file) : 1;
	if (same < 0)
		sp_attach_fail(c, site, "its file cannot be read", same);
	else if (!same)
		refuse_changed(c, site,
			       file->offset ? "it has another build id" : "it has other bytes");
}

static void replacement_warn(const struct sp_file *file)
{
	static const char *last;
	struct sp_ctx *c;

	if (last && !strcmp(last, file->path))
		return;
	last = file->path;
	c = sp_report_enter(NULL);
	sp_record_c(c, SP_RECORD_WARNING,
		    "%s was replaced or removed while the script ran; only the old file was probed",
		    file->path);
	sp_report_leave(c);
}

void sp_file_close(struct sp_file *file)
{
	if (file->open && file->open->name != name_digest(file->open->file))
		replacement_warn(file);
	if (file->open)
		fput(file->open->file);
	sp_os_free(file->open);
	file->open = NULL;
}

/* A file that has been patched keeps its build id. */
void sp_file_check_code(struct sp_ctx *c, const struct sp_site *site)
{
	loff_t at = site->args[SP_UPROBE_OFFSET];
	sp_long code = 0;
	ssize_t got = kernel_read(site->subject->code->open->file, &code, sizeof(code), &at);

	if (got < 0)
		sp_attach_fail(c, site, "its file cannot be read", got);
	else if (code != site->args[SP_UPROBE_CODE])
		refuse_changed(c, site, "it has other code where a probe should go");
}

static void change_warn(struct sp_ctx *c)
{
	sp_record_c(c, SP_RECORD_WARNING,
		    "%s has been written to, so processes that map it from now on are not probed",
		    c->site->subject->code->path);
}

bool sp_file_is_unchanged(const struct sp_site *site)
{
	struct sp_open_file *open = site->subject->code->open;
	struct timespec64 modified = sp_inode_modified(open->inode);

	if (timespec64_equal(&modified, &open->modified) && i_size_read(open->inode) == open->size)
		return true;
	if (sp_is_running() && !test_and_set_bit(0, &open->warned))
		sp_event_with_regs(site, change_warn, NULL, NULL);
	return false;
}

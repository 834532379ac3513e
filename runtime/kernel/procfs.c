// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * What reading and writing a script's files does. Handlers run as reports, in
 * the task that reads or writes. A reader keeps the text from its first read, so
 * what it sees is of one instant however small its reads are.
 */
#include <linux/delay.h>
#include <linux/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/procfs_tree.h"

/* One for each path, with what all of its sites ask for. */
struct script_file {
	const char *path;
	umode_t mode;
	size_t size;
	bool reads, writes;
};

struct reader {
	struct mutex mutex;
	char *text;
	size_t length;
};

static const struct sp_group *probes;
static struct script_file *files;
/* Holds $value. Its mutex is taken outside the lock of reports, and never over a user's memory. */
static char *buffer;
static DEFINE_MUTEX(buffer_mutex);

static int handlers_run(const struct script_file *own, bool writes, struct sp_exchange *exchange)
{
	exchange->visiting = true;
	for (u32 i = 0; i < probes->count; i++) {
		const struct sp_site *site = &probes->sites[i];

		if (site->args[SP_PROCFS_WRITES] == writes && !strcmp(site->symbol, own->path) &&
		    !sp_report_exchange(site, exchange))
			return -EIO;
	}
	return 0;
}

static int reader_fill(struct reader *reader, const struct script_file *own)
{
	struct sp_exchange exchange = { .text = buffer, .size = own->size };
	int error;

	kvfree(reader->text);
	reader->text = NULL;
	if (mutex_lock_killable(&buffer_mutex))
		return -EINTR;
	*buffer = '\0';
	error = handlers_run(own, false, &exchange);
	if (!error)
		reader->text = kvmalloc(exchange.length + 1, GFP_KERNEL_ACCOUNT | __GFP_NOWARN);
	if (reader->text)
		memcpy(reader->text, buffer, exchange.length);
	reader->length = exchange.length;
	mutex_unlock(&buffer_mutex);
	return error || reader->text ? error : -ENOMEM;
}

static ssize_t procfs_read(struct file *file, char __user *to, size_t size, loff_t *at)
{
	struct reader *reader = file->private_data;
	ssize_t result = 0;

	if (mutex_lock_killable(&reader->mutex))
		return -EINTR;
	if (!reader->text || !*at)
		result = reader_fill(reader, pde_data(file_inode(file)));
	if (!result)
		result = simple_read_from_buffer(to, size, at, reader->text, reader->length);
	mutex_unlock(&reader->mutex);
	return result;
}

/* Takes what fits in a string. The caller comes back with the rest, as after any short write. */
static ssize_t procfs_write(struct file *file, const char __user *from, size_t size, loff_t *at)
{
	size_t taken = min_t(size_t, size, sp_script.limits.string_size - 1);
	struct sp_exchange exchange = { .size = taken + 1 };
	int error;

	if (!taken)
		return 0;
	exchange.text = memdup_user_nul(from, taken);
	if (IS_ERR(exchange.text))
		return PTR_ERR(exchange.text);
	exchange.length = strlen(exchange.text);
	error = mutex_lock_killable(&buffer_mutex);
	if (!error) {
		error = handlers_run(pde_data(file_inode(file)), true, &exchange);
		mutex_unlock(&buffer_mutex);
	}
	kfree(exchange.text);
	return error ?: (ssize_t)taken;
}

static int procfs_open(struct inode *inode, struct file *file)
{
	const struct script_file *own = pde_data(inode);
	struct reader *reader;

	/* The mode does not hold root back. */
	if ((file->f_mode & FMODE_READ && !own->reads) ||
	    (file->f_mode & FMODE_WRITE && !own->writes))
		return -EACCES;
	while (READ_ONCE(sp_state) == SP_STATE_STARTING)
		if (msleep_interruptible(1) || signal_pending(current))
			return -ERESTARTSYS;
	reader = kzalloc(sizeof(*reader), GFP_KERNEL_ACCOUNT);
	if (!reader)
		return -ENOMEM;
	mutex_init(&reader->mutex);
	file->private_data = reader;
	return 0;
}

static int procfs_release(struct inode *inode, struct file *file)
{
	struct reader *reader = file->private_data;

	kvfree(reader->text);
	kfree(reader);
	return 0;
}

static const struct proc_ops procfs_ops = {
	.proc_open = procfs_open,
	.proc_read = procfs_read,
	.proc_write = procfs_write,
	.proc_lseek = default_llseek,
	.proc_release = procfs_release,
};

/* Each file takes the position of its first site. Returns the size of the largest. */
static size_t files_gather(void)
{
	size_t largest = 0;

	for (u32 i = 0; i < probes->count; i++) {
		const struct sp_site *site = &probes->sites[i];
		struct script_file *own = files;

		while (own != &files[i] && (!own->path || strcmp(own->path, site->symbol) != 0))
			own++;
		own->path = site->symbol;
		own->mode |= site->args[SP_PROCFS_MODE];
		own->writes |= site->args[SP_PROCFS_WRITES];
		if (site->args[SP_PROCFS_WRITES])
			continue;
		own->reads = true;
		own->size = max_t(size_t, own->size,
				  site->args[SP_PROCFS_SIZE] ?: sp_script.limits.string_size);
		largest = max(largest, own->size);
	}
	return largest;
}

static void procfs_attach(struct sp_ctx *c, const struct sp_group *group)
{
	probes = group;
	files = sp_os_alloc(group->count * sizeof(*files));
	buffer = files ? sp_os_alloc(files_gather()) : NULL;
	if (!buffer)
		sp_attach_fail_memory(c, group->sites);
	for (u32 i = 0; buffer && i < group->count && !c->failed; i++) {
		struct script_file *own = &files[i];
		int error = own->path ? sp_tree_add(own->path, own->mode, &procfs_ops, own) : 0;

		if (error)
			sp_attach_fail(c, &group->sites[i],
				       "cannot make its file in /proc/systemtap", error);
	}
}

static void procfs_detach(const struct sp_group *group)
{
	sp_tree_remove();
	sp_os_free(buffer);
	sp_os_free(files);
}

const struct sp_family sp_family_procfs = { .attach = procfs_attach, .detach = procfs_detach };

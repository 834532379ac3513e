// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * All scripts share /proc/systemtap, and the kernel warns if a name is made
 * twice. So a folder is looked for first, under a lock that every module can
 * reach. The shared one is never removed, since another script may be about to
 * use it. It holds nothing of the module that made it.
 */
#include "kernel/procfs_tree.h"

#include <linux/cred.h>
#include <linux/module.h>
#include <linux/namei.h>
#include <linux/slab.h>

#define PROC "/proc/"
#define SHARED "systemtap"

static bool used;

/* The runner reached this module through its own /proc, so that is the real one. */
static int folder_ensure(const char *path)
{
	struct path found;
	int error;

	kernel_param_lock(NULL);
	error = kern_path(path, 0, &found);
	if (!error)
		path_put(&found);
	else if (error == -ENOENT)
		error = proc_mkdir(path + strlen(PROC), NULL) ? 0 : -ENOMEM;
	kernel_param_unlock(NULL);
	return error;
}

int sp_tree_add(const char *path, umode_t mode, const struct proc_ops *ops, void *data)
{
	char *whole = kasprintf(GFP_KERNEL, PROC SHARED "/%s/%s", THIS_MODULE->name, path);
	struct proc_dir_entry *entry = NULL;
	int error = 0;

	if (!whole)
		return -ENOMEM;
	for (char *slash = whole + strlen(PROC); !error && (slash = strchr(slash, '/')); slash++) {
		*slash = '\0';
		error = folder_ensure(whole);
		*slash = '/';
		used |= !error;
	}
	/* With no permission at all, procfs would let everyone read. A sticky bit means nothing. */
	if (!error)
		entry = proc_create_data(whole + strlen(PROC), mode ?: S_ISVTX, NULL, ops, data);
	if (entry)
		proc_set_user(entry, current_fsuid(), current_fsgid());
	kfree(whole);
	return error || entry ? error : -ENOMEM;
}

void sp_tree_remove(void)
{
	char path[sizeof(SHARED "/") + MODULE_NAME_LEN];

	snprintf(path, sizeof(path), SHARED "/%s", THIS_MODULE->name);
	if (used)
		remove_proc_subtree(path, NULL);
	used = false;
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The script's folder, /proc/systemtap/MODULE. */
#ifndef SPILE_KERNEL_PROCFS_TREE_H
#define SPILE_KERNEL_PROCFS_TREE_H

#include <linux/proc_fs.h>

/* Also makes the folders on the way. Only the runner may call it. Returns 0 or an error. */
int sp_tree_add(const char *path, umode_t mode, const struct proc_ops *ops, void *data);
/* Waits for the reads and writes in progress. Files that are still open then give errors. */
void sp_tree_remove(void);

#endif

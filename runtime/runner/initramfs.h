/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A guest's first file system: busybox, the modules that reach the host's files, and init. */
#ifndef SPILE_RUNNER_INITRAMFS_H
#define SPILE_RUNNER_INITRAMFS_H

#include <glib.h>
#include <stdbool.h>

/* Appends the archive to @bytes. @root may be null. Returns false after reporting why not. */
bool initramfs_build(GString *bytes, const char *root, const char *release);

#endif

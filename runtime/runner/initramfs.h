/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A guest's first file system: busybox, the modules that reach the host's files, and init. */
#ifndef SPILE_RUNNER_INITRAMFS_H
#define SPILE_RUNNER_INITRAMFS_H

#include <glib.h>

/* Returns a descriptor of the archive, or -1 after saying what is missing. */
int initramfs_build(const char *release);

#endif

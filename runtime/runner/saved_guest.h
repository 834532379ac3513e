/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * An emulated boot takes seconds, so a guest is saved once it has booted and before it has seen any
 * of the host's files. Later guests start from there. Whatever goes wrong here only costs a boot.
 */
#ifndef SPILE_RUNNER_SAVED_GUEST_H
#define SPILE_RUNNER_SAVED_GUEST_H

#include <glib.h>
#include <stdbool.h>

/* The file in @folder for a guest that QEMU would boot with these arguments and these files. */
char *saved_guest_path(const char *folder, char **argv, const char *image,
		       const GString *initramfs);
/* @monitor speaks QMP. The guest goes on running afterwards. */
void saved_guest_write(const char *path, int monitor);

#endif

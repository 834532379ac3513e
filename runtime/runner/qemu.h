/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A QEMU guest of an installed kernel, with no network and the host's files read-only. */
#ifndef SPILE_RUNNER_QEMU_H
#define SPILE_RUNNER_QEMU_H

#include <glib.h>

#include "runner/options.h"

struct qemu {
	GPid pid;
	int wire;    /* to the guest's first process */
	int console; /* the kernel's log, and whatever QEMU itself says */
	int monitor;
	char *release;
	char *saved; /* the file that the guest came from or is to be saved in, or null */
	bool restored, proceeded;
};

/* @release may be null for the newest installed kernel. */
bool qemu_start(struct qemu *qemu, const struct vm_options *options, const char *release);
/* Lets a guest that has just booted go on, after saving it if it is @sound and that is wanted. */
void qemu_proceed(struct qemu *qemu, bool sound);
/* Raises an NMI, on which the guest's kernel logs what each CPU is doing and stops. */
void qemu_interrupt(const struct qemu *qemu);
void qemu_stop(struct qemu *qemu);
void qemu_clear(struct qemu *qemu);

#endif

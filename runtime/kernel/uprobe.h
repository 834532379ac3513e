/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a return probe in user space remembers of each call in progress. */
#ifndef SPILE_KERNEL_UPROBE_H
#define SPILE_KERNEL_UPROBE_H

#include "kernel/process.h"

/* Fails through @c. Either way it is to be undone, once no uprobe can fire. */
void sp_frames_start(struct sp_ctx *c, const struct sp_site *site);
void sp_frames_stop(void);

/*
 * These are for the current task, and may sleep. @stack is where the call's return address is,
 * and @key tells apart the functions that share it through tail calls. They give null if there
 * is no memory, or no such call.
 */
void *sp_frame_push(const void *key, unsigned long stack, size_t size);
void *sp_frame_take(const void *key, unsigned long stack);
/* For what sp_frame_take() gave. */
void sp_frame_free(void *data);

/* The address that a call will return to, even if a return probe has replaced it, or 0. */
unsigned long sp_return_address(unsigned long stack);

#endif

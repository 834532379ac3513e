/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kernel platform's own interface to the module's life cycle. */
#ifndef SPILE_KERNEL_PLATFORM_H
#define SPILE_KERNEL_PLATFORM_H

#include <linux/uidgid.h>
#include <linux/wait.h>

extern wait_queue_head_t sp_runner_queue;
extern bool sp_runner_wanted;
extern pid_t sp_runner;
extern kuid_t sp_loader;
extern struct pid_namespace *sp_namespace;

bool sp_platform_init(void);
/* Waits for deferred work, which must not outlive the module's memory. */
void sp_platform_quiesce(void);
void sp_deferral_stop(void);
void sp_user_namespace_drop(void);

#endif

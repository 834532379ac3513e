/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Kbuild precompiles this, since reading the kernel's headers again for each file would be most of
 * the runtime's build. Each file still includes what it needs.
 */
#include <linux/kconfig.h>

#include <linux/compiler_types.h>

#include <linux/compat.h>
#include <linux/ftrace.h>
#include <linux/kprobes.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/perf_event.h>
#include <linux/pid_namespace.h>
#include <linux/poll.h>
#include <linux/proc_fs.h>
#include <linux/ptrace.h>
#include <linux/sched/signal.h>
#include <linux/sched/task_stack.h>
#include <linux/tracepoint.h>
#include <linux/uaccess.h>

/* kbuild includes <linux/compiler-version.h> after this, and it refuses to be seen twice. */
#undef __LINUX_COMPILER_VERSION_H

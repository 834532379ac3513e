/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the files about system calls share. */
#ifndef SPILE_KERNEL_SYSCALL_H
#define SPILE_KERNEL_SYSCALL_H

#include <linux/percpu.h>
#include <linux/ptrace.h>

#include "abi/calls.h"

/* Null unless this CPU is in the handler of a system call. */
DECLARE_PER_CPU(struct sp_call *, sp_call_now);

/* syscall_32.c. A form that does not exist gives the registers as they are. */
bool sp_call_selects(union sp_call_form form, const struct pt_regs *regs);
/* Returns false if arguments that are in memory cannot be read. */
bool sp_call_load_32(struct sp_call *call, union sp_call_form form, const struct pt_regs *regs);
/* Returns false if the argument has no register. */
bool sp_call_store_32(union sp_call_form form, struct pt_regs *regs, int index, sp_ulong value);

/* pending.c: a record for each task that is in a call. Only the task itself touches its own. */
struct sp_pending {
	struct task_struct **owners;
	char *records;
	unsigned long mask, size;
};

bool sp_pending_init(struct sp_pending *pending, unsigned long size);
/* Forgets all records, while no task can reach them. */
void sp_pending_clear(struct sp_pending *pending);
void sp_pending_free(struct sp_pending *pending);
/* These give null if there is no room, or no record. */
void *sp_pending_claim(struct sp_pending *pending);
void *sp_pending_find(struct sp_pending *pending);
void sp_pending_release(struct sp_pending *pending, void *record);

#endif

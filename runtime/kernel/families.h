/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The probe families that only the kernel has. A script's groups name them. */
#ifndef SPILE_KERNEL_FAMILIES_H
#define SPILE_KERNEL_FAMILIES_H

#include "core/session.h"

extern const struct sp_family sp_family_function;
extern const struct sp_family sp_family_gates;	/* has no sites */
extern const struct sp_family sp_family_images; /* has no sites */
extern const struct sp_family sp_family_module;
extern const struct sp_family sp_family_netfilter;
extern const struct sp_family sp_family_perf;
extern const struct sp_family sp_family_process;
extern const struct sp_family sp_family_procfs;
extern const struct sp_family sp_family_return;
extern const struct sp_family sp_family_syscall;
extern const struct sp_family sp_family_tick;
extern const struct sp_family sp_family_tracepoint;
extern const struct sp_family sp_family_unwinder;
extern const struct sp_family sp_family_semaphore;
extern const struct sp_family sp_family_uprobe;
extern const struct sp_family sp_family_watchpoint;

/* Follow the kernel's modules, from this one's load to its unload, if any site is in one. */
void sp_loadable_init(void);
void sp_loadable_exit(void);
/* Between these, sp_module_function() is quick for that module. One caller at a time. */
void sp_module_index(struct module *module);
void sp_module_index_free(void);

#endif

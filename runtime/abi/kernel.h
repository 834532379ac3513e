/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The primitives behind the tapset that only a kernel has. */
#ifndef SPILE_ABI_KERNEL_H
#define SPILE_ABI_KERNEL_H

#include "abi/handler.h"

sp_long sp_task(void);
/* The task with that number in the first namespace, or 0. */
sp_long sp_task_find(sp_long tid);
sp_long sp_jiffies(void);
sp_long sp_hz(void);
sp_long sp_cpu_clock(struct sp_ctx *c, sp_long cpu);
/* The real user of the process that loaded the module. */
sp_long sp_loader_uid(void);
sp_long sp_user_register(struct sp_ctx *c, sp_long index);
sp_long sp_perf_read(struct sp_ctx *c, sp_long number);
sp_long sp_probe_address(struct sp_ctx *c);
sp_long sp_user_mode(struct sp_ctx *c);
/* Where the hardware interrupt now being handled arrived, or 0. */
sp_long sp_interrupted_address(void);

/* In a uprobe, a half of one of the task's SSE registers. Setting some bits of one gives @value. */
sp_long sp_vector(int number, int half);
sp_long sp_vector_set(struct sp_ctx *c, int number, int bit_offset, int width, sp_long value);
/* The current task's, and its thread-local block for a library that glibc has given a number. */
sp_long sp_thread_pointer(void);
sp_long sp_thread_block(struct sp_ctx *c, sp_long library);
/* The address of this CPU's copy of a per-CPU variable. */
sp_long sp_this_cpu(sp_long offset);

/* The module that the running site is attached in, or "". */
const char *sp_site_module(struct sp_ctx *c);

/* The namespaces of --target-namespaces. The user namespace must first be taken, in a begin handler. */
sp_long sp_pid_namespace(void);
sp_long sp_namespace_id(sp_bool thread);
void sp_user_namespace_take(struct sp_ctx *c);
sp_long sp_namespace_uid(sp_long uid);
sp_long sp_namespace_gid(sp_long gid);

/* The current process's strings. With @last below @first, all from @first on. */
void sp_arguments(struct sp_ctx *c, char *to, sp_long first, sp_long last, const char *between,
		  const char *empty);
void sp_environment(struct sp_ctx *c, char *to, const char *name);

/* Sums that would take a script too many steps: of a bitmap's bits, and of a per-CPU int. */
sp_long sp_bits_set(struct sp_ctx *c, sp_long bitmap, sp_long words);
sp_long sp_percpu_sum(struct sp_ctx *c, sp_long counters);

void sp_delay(struct sp_ctx *c, sp_long count, sp_long microseconds_each);
void sp_ftrace(const char *message);
void sp_panic(const char *message);
/* A begin handler must call this before an event handler calls any of the next three. */
void sp_deferral_start(struct sp_ctx *c);
void sp_raise(struct sp_ctx *c, sp_long signal);
void sp_printk(struct sp_ctx *c, sp_long level, const char *message);
/* This needs the pragma "stacks". */
void sp_dump_stack(struct sp_ctx *c);

/* The stack that the caller is on. */
sp_long sp_stack_size(void);
sp_long sp_stack_used(void);

/* These need the pragma "stacks". A null @text stands for the current stack. */
const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most);
const char *sp_task_stack_text(struct sp_ctx *c, char *spare, sp_long task);
sp_long sp_stack_frame(struct sp_ctx *c, enum sp_space space, sp_long level);
void sp_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_naming naming);
void sp_stack_print(struct sp_ctx *c, const char *text, enum sp_naming naming);
void sp_stack_sprint(struct sp_ctx *c, char *to, const char *text, enum sp_naming naming);

enum sp_detail {
	SP_DETAIL_NAME,
	SP_DETAIL_DATA,
	SP_DETAIL_FILE,
	SP_DETAIL_LINE,
	SP_DETAIL_FILE_LINE,
	SP_DETAIL_BUILD_ID,
};

/* These need further pragmas, which doc/tapsets.md lists. */
void sp_symbol_source(struct sp_ctx *c, char *to, sp_long address, enum sp_detail detail);
void sp_user_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_detail detail);
void sp_user_stack_sprint(struct sp_ctx *c, char *to, const char *text);
void sp_user_stack_print(struct sp_ctx *c, const char *text, sp_long pid, enum sp_naming naming);
void sp_user_stack_print_from(struct sp_ctx *c, sp_long ip, sp_long sp, sp_long bp);
/* Where the task is in user space, or 0. */
sp_long sp_user_address(struct sp_ctx *c);
/* What to add to a file's link-time addresses in this process. A file with no build id goes by its path. */
sp_long sp_user_bias(struct sp_ctx *c, const char *build_id, const char *path);

/* Adds the kernel's load offset to an address that is relative to SP_ANCHOR. */
sp_long sp_kernel_address(sp_long offset);
/* An address near a symbol of a loaded module. @hint remembers where in its table that was. */
sp_long sp_module_address(struct sp_ctx *c, const char *module, const char *symbol, sp_ulong size,
			  sp_long offset, sp_u32 *hint);
#define SP_MODULE_ADDRESS(...)                         \
	({                                             \
		static sp_u32 hint;                    \
		sp_module_address(__VA_ARGS__, &hint); \
	})

#endif

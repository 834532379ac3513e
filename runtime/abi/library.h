/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The primitives behind the tapset: what the probe language cannot express.
 * Embedded C marked "freestanding" may use only these and abi/handler.h.
 */
#ifndef SPILE_ABI_LIBRARY_H
#define SPILE_ABI_LIBRARY_H

#include "abi/handler.h"

/* The session */
void sp_exit(void);
void sp_abort(struct sp_ctx *c);
void sp_warn(struct sp_ctx *c, const char *message);
const struct sp_setup *sp_session_setup(void);

/* Strings */
sp_long sp_str_length(const char *text);
void sp_str_slice(char *to, const char *text, sp_long start, sp_long length);
sp_long sp_str_find(const char *text, const char *wanted);
void sp_str_replace(char *to, const char *text, const char *wanted, const char *with);
sp_long sp_str_number(const char *text, sp_long base);
/* Escapes into at most @room characters; 0 is as many as fit. */
void sp_str_escape(char *to, const char *text, sp_long room, sp_bool quoted);
/* Starts on @text, or with an empty one goes on where the last call stopped. */
void sp_str_token(struct sp_ctx *c, char *to, const char *text, const char *delimiters);
void sp_regex_group(struct sp_ctx *c, char *to, sp_long group);
sp_long sp_regex_groups(struct sp_ctx *c);

/* The current task and the time, which each platform supplies. */
sp_long sp_pid(void);
sp_long sp_tid(void);
sp_long sp_parent_pid(void);
sp_long sp_runner_pid(void);
sp_long sp_uid(sp_bool effective);
sp_long sp_gid(sp_bool effective);
void sp_execname(char *to);
sp_long sp_cpu(void);
sp_long sp_cpus_online(void);
sp_long sp_wall_ns(void);
sp_long sp_monotonic_ns(void);
sp_long sp_cycles(void);
sp_ulong sp_random(void);

/* Only in the kernel */
sp_long sp_task(void);
sp_long sp_jiffies(void);
sp_long sp_hz(void);
sp_long sp_namespace_id(sp_bool thread);
sp_long sp_user_register(struct sp_ctx *c, sp_long index);
sp_long sp_perf_read(struct sp_ctx *c, sp_long number);
sp_long sp_probe_address(struct sp_ctx *c);
sp_long sp_user_mode(struct sp_ctx *c);
/* Where the hardware interrupt now being handled arrived, or 0. */
sp_long sp_interrupted_address(void);

/* These need the pragma "stacks". A null @text stands for the current stack. */
const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most);
sp_long sp_stack_frame(struct sp_ctx *c, enum sp_space space, sp_long level);
void sp_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_naming naming);
void sp_stack_print(struct sp_ctx *c, const char *text, enum sp_naming naming);
void sp_stack_sprint(struct sp_ctx *c, char *to, const char *text, enum sp_naming naming);
/* This needs "user-names" too. */
void sp_user_stack_print(struct sp_ctx *c, const char *text, sp_long pid, enum sp_naming naming);

/* Adds the kernel's load offset to an address that is relative to SP_ANCHOR. */
sp_long sp_kernel_address(sp_long offset);

#endif

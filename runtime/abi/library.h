/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The primitives behind the tapset: what the probe language cannot express.
 * Embedded C marked "freestanding" may use only these, and what this file includes.
 */
#ifndef SPILE_ABI_LIBRARY_H
#define SPILE_ABI_LIBRARY_H

#include "abi/calls.h"
#include "abi/float.h"
#include "abi/kernel.h"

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

/* Memory */
/* These quote at most @size bytes into @room characters, and return whether they could be read. */
sp_bool sp_quote_string(enum sp_space space, char *to, sp_long address, sp_long size, sp_long room);
sp_bool sp_quote_buffer(enum sp_space space, char *to, sp_long address, sp_long size, sp_long room);
/* Turns UTF-16 or UTF-32, whose units have @unit bytes, into UTF-8. */
void sp_load_wide(struct sp_ctx *c, enum sp_space space, char *to, sp_long address, int unit);
void sp_store(struct sp_ctx *c, enum sp_space space, sp_long address, int size, sp_ulong value);
/* Writes the text, cut or padded with NULs to @length bytes, and then a NUL. */
void sp_store_string(struct sp_ctx *c, enum sp_space space, sp_long address, const char *text,
		     sp_long length);
/* The bytes of a long or a pointer in the current task. */
int sp_user_long_size(void);

/* Signals, in a kernel */
/* The task that the current one knows by this number, in its own namespace, or 0. */
sp_long sp_signal_target(sp_long number);
/* Where the current task's user registers are saved. */
sp_long sp_signal_registers(void);

/* The current task and the time, which each platform supplies. */
sp_long sp_pid(void);
__attribute__((__const__)) sp_long sp_tid(void); /* for the length of a handler */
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

#endif

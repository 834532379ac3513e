/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The ways from C to a module. Each reports its own failure. */
#ifndef SPILE_LINK_ROUTES_H
#define SPILE_LINK_ROUTES_H

#include "link/link.h"
#include "support/files.h"
#include "support/spawn.h"

#define SCRIPT_SOURCE "script.c"

/* What the cache holds for a kernel's runtime */
#define RUNTIME_MODULE "runtime.ko" /* whole, and ready for a script to be added */
#define RUNTIME_OBJECT "runtime.o"  /* as kbuild takes it */
#define RUNTIME_COMPILE "compile"   /* commands, with a word on each line */
#define RUNTIME_OBJTOOL "objtool"

/* toolchain.c */
/* Adds text that changes whenever the compiler, the linker or what steers them does. */
void toolchain_describe(const struct link_job *job, string_list *inputs);
/* Whether -B or the environment could lead the compiler to headers of the user's own. */
bool build_is_customised(const struct link_job *job);

/* runtime.c */
/* Text that changes whenever the runtime's source, the kernel's headers or the toolchain do. */
const char *runtime_key(const struct link_job *job);
/* Builds the runtime if need be, and returns its folder in the cache. */
const char *runtime_folder(const struct link_job *job);
string_list runtime_command(const char *folder, const char *name);

/* kbuild.c */
/* A new folder whose path make can cope with, holding a copy of the runtime's source. */
const char *kbuild_folder(const struct link_job *job, const char *name);
bool kbuild_run(const struct link_job *job, const char *folder, struct program *program);
bool kbuild_route(const struct link_job *job, const char *runtime, const char *source,
		  const char *result);

/* fast.c */
bool fast_route(const struct link_job *job, const char *runtime, const char *source,
		const char *result);
bool user_route(const struct link_job *job, const char *source, const char *result);

/* failure.c. Points at the script's own line if the C compiler's errors are in embedded C. */
void build_failure_report(const struct link_job *job, const struct program *program);
/* Runs the program, and reports its failure so. */
bool build_step_run(const struct link_job *job, struct program *program);

#endif

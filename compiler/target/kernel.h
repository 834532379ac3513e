/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kernel that a script is built for: which one it is, and where its files are. */
#ifndef SPILE_TARGET_KERNEL_H
#define SPILE_TARGET_KERNEL_H

#include "support/diag.h"
#include "support/files.h"
#include "support/spawn.h"

struct kernel_choice {
	const char *named; /* a release or a build tree, or null */
	const char *sysroot;
	bool for_guest;
};

struct kernel {
	const char *release;
	const char *build; /* the tree that builds its modules */
	const char *modules;
	const char *image; /* null if none can be read */
	const char *root;  /* of its system, if that is not this machine's */
	bool running;
};

void kernel_choose(struct kernel_choice choice);
const struct kernel *kernel_get(void);
bool kernel_has_headers(void);
/* Words that follow "the kernel", or null if the running one loads unsigned modules. */
const char *kernel_signature_rule(void);
/* Reports, once, what is missing and how to get it. */
bool kernel_require_headers(void);
/* Debian's packages of a kernel and its headers. */
const char *kernel_packages(const char *between);
/* Starts the command that runs kbuild on a folder of modules. */
void kernel_make(struct program *make, const char *folder);
/* Says that the module will be signed, so that a kernel that wants that is no obstacle. */
void kernel_expect_signature(void);
/* Reports every reason why a script could not run on this machine's own kernel. */
bool kernel_require_loadable(void);
/* Returns "" for an option that is not set, and null if the configuration is unknown. */
const char *kernel_config(const char *name);
/* The compiler that built the kernel, which kbuild runs. Debian's name for it may start with a triplet. */
const char *kernel_compiler(void);

#endif

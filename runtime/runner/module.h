/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A built script in memory: a kernel module, or a shared object for the user runtime. */
#ifndef SPILE_RUNNER_MODULE_H
#define SPILE_RUNNER_MODULE_H

#include "runner/metadata.h"

struct module {
	char *path;
	char *bytes;
	size_t size;
	/* The two places in bytes that hold a kernel module's name. */
	char *name, *struct_name;
	struct metadata meta;
};

/* A bare name is looked for in /lib/modules/RELEASE/systemtap, as staprun does. */
bool module_read(struct module *module, const char *path);
/* Takes over @bytes. */
bool module_adopt(struct module *module, const char *path, char *bytes, size_t size);
void module_make_name_unique(struct module *module);
void module_clear(struct module *module);
/* The name that -A and -d mean by a path or a name. */
char *module_name_of(const char *path);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kernel's loadable modules: those installed, and those that -d names. */
#ifndef SPILE_TARGET_MODULES_H
#define SPILE_TARGET_MODULES_H

#include "support/names.h"
#include "target/index.h"

typedef VEC(struct index *) index_list;

void modules_add(const char *path);
/* @pattern is a glob over names, or a file's path. */
index_list modules_matching(const char *pattern);
void modules_offer(struct nearest *nearest);
/* Those that are not the kernel's own: from -d, or installed under extra or updates. */
index_list modules_foreign(void);
/* The first search of all installed modules takes a while, and is then cached. */
index_list modules_with_tracepoints(const char *system_pattern, const char *pattern);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The programs and libraries that the viewer has opened, to name places in them. */
#ifndef SPILE_RUNNER_CODE_FILES_H
#define SPILE_RUNNER_CODE_FILES_H

#include <glib.h>
#include <stdbool.h>

#include "abi/transport.h"

/* What is known of one level of a stack. Any of the strings may be null. */
struct level_name {
	const char *path, *symbol, *source;
	sp_ulong place, offset, size;
	int line;
};

struct code_file;

GHashTable *code_files_new(void);
/* Returns null unless the file, or its debug file, is found. With no @build_id, any build will do. */
struct code_file *code_file_get(GHashTable *files, const char *path, const char *build_id);
/* The place of the byte at an offset in the file. */
bool code_file_place(const struct code_file *file, sp_ulong offset, sp_ulong *place);
/* Each fills in what it finds for a place. The strings last until the file is next got. */
void code_file_symbol(struct code_file *file, sp_ulong place, struct level_name *name);
void code_file_source(struct code_file *file, sp_ulong place, struct level_name *name);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Files and folders. Each function reports its own failure. */
#ifndef SPILE_SUPPORT_FILES_H
#define SPILE_SUPPORT_FILES_H

#include "support/arena.h"

#define path_join(...) arena_take(g_build_filename(__VA_ARGS__, NULL))

/* Returns null, and reports nothing, if the file cannot be read. @size may be null. */
char *file_read(const char *path, size_t *size);
/* Replaces the file in one step, so that no reader sees half of it. */
bool file_write(const char *path, const void *bytes, size_t size);
/* The same without waiting for the disk, for a file that a crash may lose or cut short. */
bool file_write_unsynced(const char *path, const void *bytes, size_t size);
bool file_exists(const char *path);
/* Text that changes whenever the file does. */
const char *file_stamp(const char *path);

bool folder_make(const char *path);
/* The paths of what a folder holds, sorted. */
string_list folder_list(const char *path);
void tree_remove(const char *path);

#endif

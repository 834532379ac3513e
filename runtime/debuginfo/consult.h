/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The questions that the compiler puts to the file system and the environment. It notes each with
 * its answer, so that a later run can tell that it would do just the same. Whatever can change a
 * module or a warning must be asked through these, or through support/files.h, which uses them.
 */
#ifndef SPILE_DEBUGINFO_CONSULT_H
#define SPILE_DEBUGINFO_CONSULT_H

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/* Call it before reading the file or folder, so that a change meanwhile is seen next time. */
void consult_file(const char *path);
/* As stat(), access(), g_file_read_link() and g_getenv() */
int consult_stat(const char *path, struct stat *info);
int consult_access(const char *path, int mode);
char *consult_link(const char *path);
const char *consult_variable(const char *name);
/* The run depends on something that cannot be asked again. */
void consult_unrepeatable(void);

/* Nothing is noted before this, nor about a path for which @is_ours is true. */
void consult_start(bool (*is_ours)(const char *path));
void consult_pause(bool paused);
/* Ends the noting. Returns null if the notes cannot vouch for the run. */
GString *consult_finish(void);
/* Whether each question in such notes has the same answer now. */
bool consult_again(const char *notes, size_t size);

#endif

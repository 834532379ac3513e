/* SPDX-License-Identifier: GPL-2.0-or-later */
/* This run's temporary folder. */
#ifndef SPILE_SUPPORT_TEMPORARY_H
#define SPILE_SUPPORT_TEMPORARY_H

#include <stdbool.h>

/* With no @folder, a new one is made when it is first needed. */
void temporary_configure(const char *folder, bool keeps);
/* These return null after reporting a failure. */
const char *temporary_folder(void);
/* A new, empty folder inside the temporary one, whose path make and its shell take as one word. */
const char *temporary_folder_for_make(const char *name);
/* Null unless this run has made one of its own. */
const char *temporary_folder_made(void);
void temporary_folder_finish(void);

#endif

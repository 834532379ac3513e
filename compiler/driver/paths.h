/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where spile's own files are, whether it is installed or still in the tree that built it. */
#ifndef SPILE_DRIVER_PATHS_H
#define SPILE_DRIVER_PATHS_H

#include "support/arena.h"

/* @name is "runtime", "tapset", or "site-tapset" for those that other packages install. */
const char *data_folder(const char *name);
/* The user's own, which has the rc file and signing keys. */
const char *settings_folder(void);
const char *user_tapset_folder(void);
const char *own_path(void);
const char *runner_path(void);
const char *user_runtime_path(void);

#endif

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Stands in for the script while the runtime is built. The command that kbuild
 * uses for this file is the one that later compiles every script.
 */
#include "abi/script.h"

/* A script's own definition replaces this when the two are linked. */
const struct sp_script sp_script __attribute__((__weak__));

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 1: the user's scripts, and the library that they draw on. */
#ifndef SPILE_DRIVER_INPUTS_H
#define SPILE_DRIVER_INPUTS_H

#include "driver/options.h"
#include "sema/library.h"

/* The folders and files of the library, in the order of searching. */
string_list inputs_tapsets(const struct options *options);
/* Settles the kernel and the programs that are to be probed. */
void inputs_choose_target(const struct options *options);
/* Opens the library, with no script. */
void inputs_open(const struct options *options);
/* The main script, or the probe to list, comes last. */
unit_list inputs_parse(const struct options *options);
/* Warns of arguments that nothing used, and checks each -G against the script's globals. */
void inputs_check(const struct options *options, const struct script *script);

#endif

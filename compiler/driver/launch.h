/* SPDX-License-Identifier: GPL-2.0-or-later */
/* From the options to what pass 4 is to build, and to the runner that is pass 5. */
#ifndef SPILE_DRIVER_LAUNCH_H
#define SPILE_DRIVER_LAUNCH_H

#include "driver/options.h"
#include "link/link.h"
#include "support/files.h"
#include "support/spawn.h"

struct link_job link_job_for(const struct options *options, struct translation translation);
/* Adds the options that make the runner start a guest of the chosen kernel. */
void launch_add_guest(struct program *runner);

/* Becomes spile-run. Returns only after reporting that it could not. */
void module_launch(const struct options *options, const char *module);
/* The same for --remote, where the runner comes first, and has each module built by @argv. */
bool fleet_launch(const struct options *options, char **argv);
/* The last step of such a build. */
bool module_hand_over(const struct options *options, const char *module);

/* What a guest calls an absolute path of this machine's. */
const char *launch_guest_path(const char *path);

#endif

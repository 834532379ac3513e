/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The primitives behind the tapset that need the runner, or concern the script's own module. */
#ifndef SPILE_ABI_RUNNER_H
#define SPILE_ABI_RUNNER_H

#include "abi/handler.h"
#include "abi/views.h"

/* These travel with the output, and take effect in its order. */
void sp_system(struct sp_ctx *c, const char *command);
void sp_switch_file(struct sp_ctx *c);

const struct sp_surroundings *sp_surroundings(struct sp_ctx *c);
/* Only a kernel has this. */
void sp_module_size(char *to);

#endif

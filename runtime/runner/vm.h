/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --vm: sends a job to a guest and makes it look as if it ran here. */
#ifndef SPILE_RUNNER_VM_H
#define SPILE_RUNNER_VM_H

#include "runner/module.h"
#include "runner/options.h"
#include "runner/sink.h"

/* With no @module and no @sink, runs only the command. Returns the exit status. */
int vm_run(const struct run_options *options, const struct module *module, struct sink *sink);

#endif

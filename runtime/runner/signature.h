/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Signed modules, and why a kernel that checks signatures refuses one. */
#ifndef SPILE_RUNNER_SIGNATURE_H
#define SPILE_RUNNER_SIGNATURE_H

#include "runner/module.h"

/* The signature covers every byte, so such a module must be loaded as it is. */
bool module_is_signed(const struct module *module);
/* Loads a kernel module. Returns 0, an error number, or -1 after reporting a signature's refusal. */
int module_insert(const struct module *module);

#endif

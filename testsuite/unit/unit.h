/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What every unit test includes. cmocka needs the first four before it. */
#ifndef SPILE_UNIT_UNIT_H
#define SPILE_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "abi/element.h"
#include "core/context.h"
#include "core/session.h"
#include "user/platform.h"

#define KEY(value) ((const union sp_value[]){ { .number = (value) } })

/* Sets up a script that has these globals, and room for one shard of each kind. */
static inline void unit_open(const struct sp_global *const *globals, sp_u32 count, sp_u32 cpus)
{
	sp_user_cpus = cpus;
	sp_script.globals = globals;
	sp_script.global_count = count;
	sp_script.shards_size = 2 * sizeof(struct sp_shard);
	sp_script.limits.string_size = 64;
	sp_script.limits.actions = sp_script.limits.report_actions = SP_LONG_MAX / 2;
	sp_script.limits.lock_tries = SP_LONG_MAX;
	assert_true(sp_user_init() >= 0);
	assert_true(sp_session_set_up(&(struct sp_setup){ .ring_size = 4096 }));
}

#endif

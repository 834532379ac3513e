/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A gate is the part of a probe point's condition that depends on globals alone. Its sites are
 * disarmed while it is closed. Each handler that writes one of those globals works the gate out
 * again as it ends, under its locks. The sites' own handlers still test the whole condition.
 */
#ifndef SPILE_ABI_GATE_H
#define SPILE_ABI_GATE_H

#include "abi/types.h"

struct sp_ctx;

struct sp_gate {
	/* An event handler may open it, and cannot wait for sites whose events may come at once. */
	sp_bool lags;
	sp_bool open;
	int patience; /* the runtime's looks at it, while closed, before its sites are disarmed */
	/* Its sites are to be off, and some may be. The second holds for longer on both sides. */
	sp_bool disarmed, dark;
};

void sp_gate_move(struct sp_ctx *c, struct sp_gate *gate, sp_bool open);

static inline void sp_gate_set(struct sp_ctx *c, struct sp_gate *gate, sp_long condition)
{
	if (sp_unlikely(gate->open != !!condition))
		sp_gate_move(c, gate, !!condition);
}

/* For a report that holds no lock any more: returns once the sites of open gates are armed. */
void sp_gates_arm(struct sp_ctx *c);

static inline sp_bool sp_gate_is_armed(const struct sp_gate *gate)
{
	return !gate || !__atomic_load_n(&gate->disarmed, __ATOMIC_RELAXED);
}

#endif

// SPDX-License-Identifier: GPL-2.0-or-later
/* Sums that a script cannot make: over kernel memory, in few steps, and of its own module's memory. */
#include <linux/bitmap.h>
#include <linux/cpumask.h>
#include <linux/percpu.h>

#include "abi/kernel.h"
#include "kernel/compat.h"
#include "kernel/event.h"

enum { WORDS_A_STEP = 32 };

sp_long sp_bits_set(struct sp_ctx *c, sp_long bitmap, sp_long words)
{
	unsigned long piece[WORDS_A_STEP];
	sp_long sum = 0;

	for (sp_long at = 0; at < words && !c->failed; at += WORDS_A_STEP) {
		sp_long count = min_t(sp_long, words - at, WORDS_A_STEP);

		if (sp_read(c, SP_KERNEL, piece, bitmap + at * sizeof(long), count * sizeof(long)))
			sum += bitmap_weight(piece, count * BITS_PER_LONG);
		sp_spend(c, 1);
	}
	return sum;
}

sp_long sp_percpu_sum(struct sp_ctx *c, sp_long counters)
{
	sp_long sum = 0;
	int cpu;

	for_each_online_cpu(cpu)
		if (counters && !c->failed)
			sum += (int)sp_load(c, SP_KERNEL, counters + per_cpu_offset(cpu),
					    sizeof(int));
	return sum;
}

void sp_module_size(char *to)
{
	sp_ulong rings;

	sp_session_rings(&rings);
	snprintf(to, sp_script.limits.string_size, "%udata/%utext/%lluctx/%llunet kb",
		 sp_module_bytes(THIS_MODULE, false) >> 10,
		 sp_module_bytes(THIS_MODULE, true) >> 10,
		 sp_context_size() * sp_context_count >> 10, rings >> 10);
}

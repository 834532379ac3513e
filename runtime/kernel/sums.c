// SPDX-License-Identifier: GPL-2.0-or-later
/* Sums over kernel memory that would take a script too many steps. */
#include <linux/bitmap.h>
#include <linux/cpumask.h>
#include <linux/percpu.h>

#include "abi/kernel.h"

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

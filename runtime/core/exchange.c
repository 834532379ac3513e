// SPDX-License-Identifier: GPL-2.0-or-later
/* $value in procfs and input handlers. */
#include "core/context.h"

static struct sp_exchange *exchange_of(struct sp_ctx *c)
{
	struct sp_exchange *exchange = sp_context_of(c)->exchange;

	if (!exchange)
		sp_fail(c, "only procfs and input probes have a $value");
	return exchange;
}

void sp_value_get(struct sp_ctx *c, char *to)
{
	const struct sp_exchange *exchange = exchange_of(c);

	if (exchange)
		sp_str_set(to, exchange->text);
}

void sp_value_put(struct sp_ctx *c, const char *text, sp_bool append)
{
	struct sp_exchange *exchange = exchange_of(c);
	sp_ulong start, length = sp_str_length(text);

	if (!exchange)
		return;
	start = append ? exchange->length : 0;
	if (start + length >= exchange->size) {
		sp_fail(c, "$value would exceed its %llu bytes", exchange->size - 1);
		sp_advise(c, "raise the probe's .maxsize(N), or -DSTP_PROCFS_BUFSIZE=N");
		return;
	}
	__builtin_memcpy(exchange->text + start, text, length + 1);
	exchange->length = start + length;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* $value in procfs and input handlers. */
#include "core/context.h"
#include "core/format.h"
#include "core/unicode.h"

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

/*
 * Returns the length of the character that it spelled. A reader of either format refuses the whole
 * text for one byte that is not UTF-8, which is common: the kernel cuts a command's name anywhere.
 * Such a byte becomes the four characters \xNN, so that different names stay different.
 */
static int character_spell(struct sp_out *out, const char *at, sp_bool json)
{
	union sp_value byte = { .number = (sp_u8)*at };
	sp_u32 code;
	/* The NUL continues no character, so nothing past it is read. */
	int length = sp_utf8_decode((const sp_u8 *)at, SP_UTF8_MAX, &code);

	if (length)
		sp_out_bytes(out, at, length);
	else if (byte.number >= 0x80)
		sp_format(out, "\\\\x%02x", &byte);
	else if (*at == '\n')
		sp_out_bytes(out, "\\n", 2);
	else if (*at == '"' || *at == '\\')
		sp_format(out, "\\%c", &byte);
	else
		sp_format(out, json && *at < ' ' ? "\\u%04x" : "%c", &byte);
	return length ? length : 1;
}

void sp_value_put_quoted(struct sp_ctx *c, const char *text, sp_bool json)
{
	sp_value_put(c, "\"", 1);
	while (*text && !c->failed) {
		char spelling[sizeof("\\u0000")];
		struct sp_out out = { .at = spelling, .end = spelling + sizeof(spelling) - 1 };

		text += character_spell(&out, text, json);
		*out.at = '\0';
		sp_value_put(c, spelling, 1);
	}
	sp_value_put(c, "\"", 1);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* Run-time errors: raising one, catching it, and delivering one that nothing caught. */
#include "core/context.h"
#include "core/session.h"

void sp_fail(struct sp_ctx *c, const char *format, ...)
{
	struct sp_context *context = sp_context_of(c);
	__builtin_va_list args;

	if (c->failed)
		return;
	__builtin_va_start(args, format);
	sp_os_vsnprintf(c->error_buffer, sp_message_size(), format, args);
	__builtin_va_end(args);
	c->failed = 1;
	c->place = 0;
	c->user_place = 0;
	context->advice[0] = '\0';
	context->unfinished = 1;
}

void sp_fail_last(struct sp_ctx *c)
{
	char *copy = sp_context_of(c)->advice;
	const char *message = c->last_error;
	int length = 0;

	c->last_error = SP_NULL;
	if (c->failed)
		return;
	/* The message may be in the very buffer that sp_fail() is about to write. */
	for (; length < SP_ADVICE_SIZE - 1 && message[length]; length++)
		copy[length] = message[length];
	copy[length] = '\0';
	sp_fail(c, "%s", copy);
}

void sp_advise(struct sp_ctx *c, const char *format, ...)
{
	char *advice = sp_context_of(c)->advice;
	__builtin_va_list args;

	/* The first error stands, so its advice must too. */
	if (*advice)
		return;
	__builtin_va_start(args, format);
	sp_os_vsnprintf(advice, SP_ADVICE_SIZE, format, args);
	__builtin_va_end(args);
}

void sp_blame(struct sp_ctx *c, int place)
{
	if (!c->place)
		c->place = place < 0 ? -place : place;
	if (!c->user_place && place < 0)
		c->user_place = -place;
}

/* An abort unwinds like an error, but passes every catch and is not reported. */
void sp_abort(struct sp_ctx *c)
{
	sp_fail(c, "aborted");
	sp_context_of(c)->aborted = 1;
	sp_exit();
}

void sp_catch(struct sp_ctx *c, char *message)
{
	if (sp_context_of(c)->aborted)
		return;
	if (message)
		sp_str_set(message, c->error_buffer);
	c->failed = 0;
}

void sp_warn(struct sp_ctx *c, const char *message)
{
	sp_record_text(c, SP_RECORD_WARNING, message);
}

void sp_error_deliver(struct sp_ctx *c)
{
	const char *advice = sp_context_of(c)->advice;
	sp_ulong message_size = sp_str_length(c->error_buffer) + 1;
	sp_ulong advice_size = sp_str_length(advice) + 1;
	struct sp_error_record *record;

	if (!sp_session_count_error(c->site != SP_NULL))
		return;
	record = sp_record_add(c, SP_RECORD_ERROR, sizeof(*record) + message_size + advice_size);
	if (!record)
		return;
	record->place = c->place;
	record->user_place = c->user_place || !c->site ? c->user_place : c->site->place;
	__builtin_memcpy(record + 1, c->error_buffer, message_size);
	__builtin_memcpy((char *)(record + 1) + message_size, advice, advice_size);
}

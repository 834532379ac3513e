// SPDX-License-Identifier: GPL-2.0-or-later
/* The current process's arguments and environment: two runs of strings in its own memory. */
#include <linux/mm_types.h>
#include <linux/sched.h>

#include "core/text.h"

/* A piece never crosses a page, and costs one step. */
enum { PIECE = 256, END = -1 };

struct reader {
	struct sp_ctx *c;
	unsigned long at, end;
	bool filled;
	u8 piece[PIECE];
};

/* Returns END at the end, and at memory that cannot be read. */
static int byte_peek(struct reader *reader)
{
	if (reader->at >= reader->end)
		return END;
	if (!reader->filled) {
		sp_spend(reader->c, 1);
		if (reader->c->failed ||
		    !sp_os_read(SP_USER, reader->piece, round_down(reader->at, PIECE), PIECE))
			return END;
		reader->filled = true;
	}
	return reader->piece[reader->at % PIECE];
}

static void byte_pass(struct reader *reader)
{
	if (++reader->at % PIECE == 0)
		reader->filled = false;
}

/* Moves past the rest of a string, and copies it unless @out is null. */
static void string_take(struct reader *reader, struct sp_out *out)
{
	int byte;

	while ((byte = byte_peek(reader)) != END && (!out || out->at != out->end)) {
		byte_pass(reader);
		if (!byte)
			return;
		if (out)
			*out->at++ = byte;
	}
}

void sp_arguments(struct sp_ctx *c, char *to, sp_long first, sp_long last, const char *between,
		  const char *empty)
{
	struct mm_struct *mm = current->mm;
	struct reader reader = { .c = c,
				 .at = mm ? mm->arg_start : 0,
				 .end = mm ? mm->arg_end : 0 };
	struct sp_out out = sp_text_out(to);

	if (last < first)
		last = SP_LONG_MAX;
	for (sp_long i = 0; i <= last && out.at != out.end && byte_peek(&reader) != END; i++) {
		if (i > 0 && i > first)
			sp_out_bytes(&out, between, strlen(between));
		if (i >= first && !byte_peek(&reader))
			sp_out_bytes(&out, empty, strlen(empty));
		string_take(&reader, i >= first ? &out : NULL);
	}
	*out.at = '\0';
}

void sp_environment(struct sp_ctx *c, char *to, const char *name)
{
	struct mm_struct *mm = current->mm;
	struct reader reader = { .c = c,
				 .at = mm ? mm->env_start : 0,
				 .end = mm ? mm->env_end : 0 };
	struct sp_out out = sp_text_out(to);

	while (byte_peek(&reader) != END) {
		const char *rest = name;

		for (; *rest && byte_peek(&reader) == (u8)*rest; rest++)
			byte_pass(&reader);
		if (!*rest && byte_peek(&reader) == '=') {
			byte_pass(&reader);
			string_take(&reader, &out);
			break;
		}
		string_take(&reader, NULL);
	}
	*out.at = '\0';
}

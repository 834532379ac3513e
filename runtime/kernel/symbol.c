// SPDX-License-Identifier: GPL-2.0-or-later
/* Names for kernel addresses, which the kernel itself gives. */
#include <linux/kallsyms.h>
#include <linux/string.h>

#include "core/ring.h"
#include "kernel/stack.h"

static_assert(KSYM_SYMBOL_LEN + sizeof(" [kernel]") <= SP_SYMBOL_SIZE);

/* Returns "name+0xOFFSET/0xSIZE [module]" or a part of it, or the bare address. */
static const char *symbol_text(struct sp_ctx *c, sp_ulong address, enum sp_naming naming)
{
	char *text = sp_context_of(c)->symbol, *module;

	sprint_symbol(text, address);
	if (!strchr(text, '+'))
		return text;
	if (!strchr(text, '['))
		strlcat(text, " [kernel]", SP_SYMBOL_SIZE);
	module = strrchr(text, '[');
	if (naming == SP_NAMING_NAME || naming == SP_NAMING_FOLDED)
		*strchrnul(text, '+') = '\0';
	else if (naming == SP_NAMING_BRIEF && strchr(text, '/'))
		memmove(strchr(text, '/'), module - 1, strlen(module) + 2);
	return text;
}

void sp_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_naming naming)
{
	sp_str_set(to, symbol_text(c, address, naming));
}

sp_u32 sp_frames_parse(struct sp_ctx *c, const char *text)
{
	sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = 0;

	for (text = skip_spaces(text); *text && count < sp_script.limits.frames;
	     text = skip_spaces(strchrnul(text, ' ')))
		frames[count++] = sp_str_number(text, 16);
	return count;
}

/* Takes the frames from a backtrace's text, or with none from the stack itself. */
static sp_u32 frames_take(struct sp_ctx *c, const char *text)
{
	return text ? sp_frames_parse(c, text) : sp_unwind(c, SP_KERNEL, 0);
}

/* The line of a return address is that of the call before it. */
static void frame_print(struct sp_ctx *c, sp_ulong address, bool is_return, enum sp_naming naming)
{
	sp_u32 line = 0;
	const char *file =
		naming == SP_NAMING_LINES ? sp_kernel_source(c, address - is_return, &line) : NULL;
	const char *text = symbol_text(c, address, naming);
	int length = strcspn(text, " ");

	if (file)
		sp_record_c(c, SP_RECORD_TEXT, " 0x%llx : %.*s at %s:%u%s\n", address, length, text,
			    file, line, text + length);
	else
		sp_record_c(c, SP_RECORD_TEXT, " 0x%llx : %s\n", address, text);
}

void sp_stack_print(struct sp_ctx *c, const char *text, enum sp_naming naming)
{
	const sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = frames_take(c, text);

	for (sp_u32 i = 0; i < count; i++) {
		if (naming == SP_NAMING_FOLDED)
			sp_record_c(
				c, SP_RECORD_TEXT, ";%s_[k]",
				symbol_text(c, frames[count - 1 - i] - (i + 1 < count), naming));
		else
			frame_print(c, frames[i], i || (!text && !c->site->frame), naming);
	}
}

void sp_stack_sprint(struct sp_ctx *c, char *to, const char *text, enum sp_naming naming)
{
	const sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = frames_take(c, text);
	sp_long size = sp_script.limits.string_size, length = 0;

	*to = '\0';
	for (sp_u32 i = 0; i < count && length < size - 1; i++) {
		if (naming == SP_NAMING_FULL)
			length += scnprintf(to + length, size - length, " 0x%llx : ", frames[i]);
		length += scnprintf(to + length, size - length, "%s\n",
				    symbol_text(c, frames[i], naming));
	}
}

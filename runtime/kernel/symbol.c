// SPDX-License-Identifier: GPL-2.0-or-later
/* Names for addresses. The kernel names its own, and the runner those of user space. */
#include <linux/kallsyms.h>
#include <linux/ptrace.h>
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

/* Takes the frames from a backtrace's text, or with none from the stack itself. */
static sp_u32 frames_take(struct sp_ctx *c, enum sp_space space, const char *text)
{
	sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = 0;

	if (!text)
		return sp_unwind(c, space, 0);
	for (text = skip_spaces(text); *text && count < sp_script.limits.frames;
	     text = skip_spaces(strchrnul(text, ' ')))
		frames[count++] = sp_str_number(text, 16);
	return count;
}

void sp_stack_print(struct sp_ctx *c, const char *text, enum sp_naming naming)
{
	const sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = frames_take(c, SP_KERNEL, text);

	for (sp_u32 i = 0; i < count; i++) {
		if (naming == SP_NAMING_FOLDED)
			sp_record_c(
				c, SP_RECORD_TEXT, ";%s_[k]",
				symbol_text(c, frames[count - 1 - i] - (i + 1 < count), naming));
		else
			sp_record_c(c, SP_RECORD_TEXT, " 0x%llx : %s\n", frames[i],
				    symbol_text(c, frames[i], naming));
	}
}

void sp_stack_sprint(struct sp_ctx *c, char *to, const char *text, enum sp_naming naming)
{
	const sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = frames_take(c, SP_KERNEL, text);
	sp_long size = sp_script.limits.string_size, length = 0;

	*to = '\0';
	for (sp_u32 i = 0; i < count && length < size - 1; i++) {
		if (naming == SP_NAMING_FULL)
			length += scnprintf(to + length, size - length, " 0x%llx : ", frames[i]);
		length += scnprintf(to + length, size - length, "%s\n",
				    symbol_text(c, frames[i], naming));
	}
}

static void user_frames_print(struct sp_ctx *c, sp_u32 count, sp_long pid, enum sp_naming naming)
{
	struct sp_stack_record *record =
		sp_record_add(c, SP_RECORD_USER_STACK, sizeof(*record) + count * sizeof(sp_ulong));

	if (!record)
		return;
	*record = (struct sp_stack_record){ pid, naming, count };
	memcpy(record + 1, sp_context_of(c)->frames, count * sizeof(sp_ulong));
}

void sp_user_stack_print(struct sp_ctx *c, const char *text, sp_long pid, enum sp_naming naming)
{
	user_frames_print(c, frames_take(c, SP_USER, text), pid, naming);
}

void sp_user_stack_print_from(struct sp_ctx *c, sp_long ip, sp_long sp, sp_long bp)
{
	struct pt_regs start = { .ip = ip, .sp = sp, .bp = bp };
	sp_u32 count = sp_user_unwind(sp_context_of(c)->frames, sp_script.limits.frames, &start);

	user_frames_print(c, count, sp_pid(), SP_NAMING_FULL);
}

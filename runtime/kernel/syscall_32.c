// SPDX-License-Identifier: GPL-2.0-or-later
/* The arguments of a 32-bit system call, to and from the form that its 64-bit twin has. */
#include "core/platform.h"
#include "kernel/processor.h"
#include "kernel/syscall.h"

static const u8 registers[SP_CALL_ARGS] = { SP_CALL_32_REGISTERS };

static unsigned int field(sp_ulong fields, int index)
{
	return fields >> index * SP_TAKE_BITS & ((1 << SP_TAKE_BITS) - 1);
}

/* The upper half of ipc's selector is a version. */
bool sp_call_selects(union sp_call_form form, const struct pt_regs *regs)
{
	return !form.selector || form.selector == (u16)((const unsigned long *)regs)[registers[0]];
}

static bool word_fetch(u32 *word, u32 address, unsigned int index)
{
	return sp_os_read(SP_USER, word, address + index * sizeof(*word), sizeof(*word));
}

static bool argument_take(sp_ulong *value, enum sp_take take, const u32 *words)
{
	u32 word = words[0];

	if (take >= SP_TAKE_FIRST && !word_fetch(&word, words[0], take - SP_TAKE_FIRST))
		return false;
	if (take == SP_TAKE_PAIR)
		*value = word | (sp_ulong)words[1] << 32;
	else if (take == SP_TAKE_PAGES)
		*value = (sp_ulong)word << PAGE_SHIFT;
	else if (take == SP_TAKE_ID)
		*value = (u16)word == U16_MAX ? U32_MAX : (u16)word;
	else if (take == SP_TAKE_SIGNED || take == SP_TAKE_SECOND)
		*value = (s32)word;
	else
		*value = take == SP_TAKE_NOTHING ? 0 : word;
	return true;
}

bool sp_call_load_32(struct sp_call *call, union sp_call_form form, const struct pt_regs *regs)
{
	u32 words[1 << SP_TAKE_BITS] = {}, block;

	call->long_size = sizeof(u32);
	call->time_size = form.wide_time ? sizeof(u64) : sizeof(u32);
	for (int i = 0; i < SP_CALL_ARGS; i++)
		call->args[i] = words[i] = ((const unsigned long *)regs)[registers[i]];
	block = form.block ? words[form.block - 1] : 0;
	for (int i = 0; form.exists && i < SP_CALL_ARGS; i++) {
		unsigned int word = field(form.words, i), take = field(form.takes, i);

		if ((form.block && take && !word_fetch(&words[word], block, word)) ||
		    !argument_take(&call->args[i], take, &words[word]))
			return false;
	}
	return true;
}

bool sp_call_store_32(union sp_call_form form, struct pt_regs *regs, int index, sp_ulong value)
{
	unsigned int word = form.exists ? field(form.words, index) : index;
	enum sp_take take = form.exists ? field(form.takes, index) : SP_TAKE_UNSIGNED;

	if (form.block || take == SP_TAKE_NOTHING || take >= SP_TAKE_FIRST)
		return false;
	((unsigned long *)regs)[registers[word]] =
		(u32)(take == SP_TAKE_PAGES ? value >> PAGE_SHIFT : value);
	if (take == SP_TAKE_PAIR)
		((unsigned long *)regs)[registers[word + 1]] = value >> 32;
	return true;
}

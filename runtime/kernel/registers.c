// SPDX-License-Identifier: GPL-2.0-or-later
/* The probe point's arguments by number. */
#include <linux/compat.h>

#include "core/context.h"
#include "kernel/processor.h"
#include "kernel/syscall.h"

static struct sp_call *call_now(void)
{
	return this_cpu_read(sp_call_now);
}

sp_long sp_call_long_size(void)
{
	return call_now() ? call_now()->long_size : sp_call_is_32() ? sizeof(u32) : sizeof(long);
}

sp_bool sp_has_registers(struct sp_ctx *c)
{
	return c->site->frame || call_now();
}

/* Where an argument is: in a word of the handler's, or else on the stack. */
struct argument {
	sp_ulong *word;
	enum sp_space space;
	sp_long address;
	int size;
};

/* In 32-bit code arguments are on the stack, but for those that sp_regparm() says are not. */
static bool is_narrow_code(struct sp_ctx *c)
{
	return c->site->subject && c->site->subject->code &&
	       sp_code_is_32((const struct pt_regs *)c->regs);
}

void sp_regparm(struct sp_ctx *c, sp_long count)
{
	if (!is_narrow_code(c))
		sp_fail(c, "regparm() is only for the functions of 32-bit programs");
	else if (count < 0 || count > 3)
		sp_fail(c, "regparm() takes a number from 0 to 3, not %lld", count);
	else
		((sp_ulong *)c->args)[SP_HIT_REGPARM] = count;
}

static struct argument argument_find(struct sp_ctx *c, sp_long number)
{
	static const u8 wide[] = { SP_ARGUMENT_REGISTERS };
	static const u8 narrow[] = { SP_REGPARM_REGISTERS };
	bool is_narrow = is_narrow_code(c);
	sp_long in_registers = is_narrow ? c->args[SP_HIT_REGPARM] : ARRAY_SIZE(wide);
	struct argument found = { .size = is_narrow ? sizeof(u32) : sizeof(u64) };

	if (!sp_has_registers(c)) {
		sp_fail(c, "cannot access function args in this context");
	} else if (number < 1 || (call_now() && number > SP_CALL_ARGS)) {
		sp_fail(c, "there is no argument %lld", number);
	} else if (call_now()) {
		found.word = &call_now()->args[number - 1];
	} else if (number <= in_registers) {
		found.word = (sp_ulong *)&c->regs[(is_narrow ? narrow : wide)[number - 1]];
	} else {
		found.space = c->site->subject ? SP_USER : SP_KERNEL;
		found.address = c->regs[SP_STACK_REGISTER] +
				(is_narrow ? sizeof(u32) : SP_STACK_ARGUMENTS_OFFSET) +
				(number - in_registers - 1) * found.size;
	}
	return found;
}

sp_long sp_argument(struct sp_ctx *c, sp_long number)
{
	struct argument at = argument_find(c, number);

	if (c->failed)
		return 0;
	return at.word ? sp_bits(*at.word, 0, 8 * at.size, false) :
			 sp_load(c, at.space, at.address, at.size);
}

sp_long sp_argument_long(struct sp_ctx *c, sp_long number)
{
	sp_long value = sp_argument(c, number);

	return is_narrow_code(c) ? (s32)value : value;
}

sp_long sp_argument_64(struct sp_ctx *c, sp_long number)
{
	sp_ulong low = sp_argument(c, number);

	return is_narrow_code(c) && !c->failed ? low | (sp_ulong)sp_argument(c, number + 1) << 32 :
						 low;
}

void sp_argument_set(struct sp_ctx *c, sp_long number, sp_long value)
{
	struct argument at = argument_find(c, number);

	if (at.word)
		*at.word = sp_bits(value, 0, 8 * at.size, false);
	else if (!c->failed)
		sp_store(c, at.space, at.address, at.size, value);
}

void sp_argument_set_64(struct sp_ctx *c, sp_long number, sp_long value)
{
	sp_argument_set(c, number, value);
	if (is_narrow_code(c) && !c->failed)
		sp_argument_set(c, number + 1, value >> 32);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* The probe point's registers by name, and its arguments by number. */
#include <asm/msr.h>
#include <asm/special_insns.h>
#include <linux/compat.h>
#include <linux/string.h>

#include "core/context.h"
#include "kernel/syscall.h"

static struct sp_call *call_now(void)
{
	return this_cpu_read(sp_call_now);
}

sp_long sp_call_long_size(void)
{
	return call_now() ? call_now()->long_size : in_ia32_syscall() ? sizeof(u32) : sizeof(long);
}

sp_bool sp_has_registers(struct sp_ctx *c)
{
	return c->site->frame || call_now();
}

sp_long sp_register(struct sp_ctx *c, const char *name, sp_bool is_signed)
{
	/* In the order of struct pt_regs */
	static const char names[][8] = { "r15", "r14",	   "r13", "r12", "bp",	  "bx", "r11",
					 "r10", "r9",	   "r8",  "ax",	 "cx",	  "dx", "si",
					 "di",	"orig_ax", "ip",  "cs",	 "flags", "sp", "ss" };
	bool is_narrow = name[0] == 'e' || !strcmp(name, "orig_eax");
	const char *stem = name;

	if (!sp_has_registers(c)) {
		sp_fail(c, "cannot access CPU registers in this context");
		return 0;
	}
	if (!strcmp(name, "orig_eax") || !strcmp(name, "orig_rax"))
		stem = "orig_ax";
	else if (name[0] && strchr("rex", name[0]) && name[1] >= 'a')
		stem++;
	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (!strcmp(stem, names[i]))
			return is_narrow ? sp_bits(c->regs[i], 0, 32, is_signed) : c->regs[i];
	sp_fail(c, "Unknown register: %s", name);
	return 0;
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
	       !user_64bit_mode((struct pt_regs *)c->regs);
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
	static const u8 narrow[] = { SP_REG_AX, SP_REG_DX, SP_REG_CX };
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
		found.address = c->regs[SP_REG_SP] + (number - in_registers) * found.size;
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

void sp_registers_print(struct sp_ctx *c)
{
	const struct pt_regs *r = (const struct pt_regs *)c->regs;
	unsigned long fs_base, gs_base, shadow_base;
	unsigned int ds, es, fs, gs;

	if (!sp_has_registers(c))
		return;
	savesegment(ds, ds);
	savesegment(es, es);
	savesegment(fs, fs);
	savesegment(gs, gs);
	rdmsrl(MSR_FS_BASE, fs_base);
	rdmsrl(MSR_GS_BASE, gs_base);
	rdmsrl(MSR_KERNEL_GS_BASE, shadow_base);
#define LINE(...) sp_record_c(c, SP_RECORD_TEXT, __VA_ARGS__)
	LINE("RIP: %016lx\nRSP: %016lx  EFLAGS: %08lx\n",
	     c->site->frame ? (unsigned long)sp_probe_address(c) : r->ip, r->sp, r->flags);
	LINE("RAX: %016lx RBX: %016lx RCX: %016lx\n", r->ax, r->bx, r->cx);
	LINE("RDX: %016lx RSI: %016lx RDI: %016lx\n", r->dx, r->si, r->di);
	LINE("RBP: %016lx R08: %016lx R09: %016lx\n", r->bp, r->r8, r->r9);
	LINE("R10: %016lx R11: %016lx R12: %016lx\n", r->r10, r->r11, r->r12);
	LINE("R13: %016lx R14: %016lx R15: %016lx\n", r->r13, r->r14, r->r15);
	LINE("FS:  %016lx(%04x) GS:%016lx(%04x) knlGS:%016lx\n", fs_base, fs, gs_base, gs,
	     shadow_base);
	LINE("CS:  %04x DS: %04x ES: %04x CR0: %016lx\n", (u16)r->cs, ds, es, read_cr0());
	LINE("CR2: %016lx CR3: %016lx CR4: %016lx\n", read_cr2(), __read_cr3(), __read_cr4());
#undef LINE
}

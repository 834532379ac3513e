// SPDX-License-Identifier: GPL-2.0-or-later
/* The probe point's registers by name. */
#include <asm/msr.h>
#include <asm/special_insns.h>
#include <linux/string.h>

#include "kernel/processor.h"

static_assert(offsetof(struct pt_regs, di) == SP_REG_DI * sizeof(long));
static_assert(offsetof(struct pt_regs, sp) == SP_REG_SP * sizeof(long));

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

// SPDX-License-Identifier: GPL-2.0-or-later
#include <linux/kallsyms.h>
#include <linux/kprobes.h>
#include <linux/string.h>

#include "abi/function.h"
#include "kernel/clock.h"
#include "kernel/event.h"

DEFINE_PER_CPU(struct sp_context *, sp_cpu_context);
DEFINE_PER_CPU(int, sp_lockdep_belief);

void sp_event_skip(struct sp_context *context)
{
	if (!sp_is_running())
		return;
	if (preempt_count() & SP_BUSY)
		sp_context_lose(context, sp_in_real_nmi() ? SP_LOSS_NMI : SP_LOSS_REENTRY);
	/* Or else it came just before the script began to run. */
	else if (sp_stack_is_short())
		sp_context_lose(context, SP_LOSS_STACK);
}

struct sp_mask sp_os_mask(void)
{
	struct sp_mask mask;

	raw_local_irq_save(mask.flags);
	mask.was_busy = preempt_count() & SP_BUSY;
	if (!mask.was_busy)
		sp_busy_begin();
	return mask;
}

void sp_os_unmask(struct sp_mask mask)
{
	if (!mask.was_busy)
		sp_busy_end();
	raw_local_irq_restore(mask.flags);
}

/* The kernel moves as a whole, so one exported address gives all the others. */
sp_long sp_kernel_address(sp_long offset)
{
	return (sp_long)((unsigned long)register_kprobe + offset);
}

unsigned long sp_site_address(struct sp_ctx *c, const struct sp_group *group,
			      const struct sp_site *site)
{
	static char found[KSYM_SYMBOL_LEN];
	unsigned long address = sp_kernel_address(site->args[0]);
	size_t length;

	if (!site->symbol)
		return site->args[0];
	if (group->module) {
		address = sp_module_function(group->hold->module, site->symbol, site->args[0],
					     site->args[SP_FUNCTION_SIZE]);
		if (!address)
			sp_attach_fail(
				c, site,
				"the loaded module has no such function, so it is another build",
				-ENOENT);
		return address;
	}
	length = strlen(site->symbol);
	sprint_symbol(found, address);
	if (!strncmp(found, site->symbol, length) && !strncmp(found + length, "+0x0/", 5))
		return address;
	sp_fail(c, "cannot attach %s: this kernel has %s where %s should be", site->point, found,
		site->symbol);
	sp_advise(c, "the module was built for another build of the kernel; build it again");
	sp_blame(c, -(int)site->place);
	return 0;
}

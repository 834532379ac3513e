// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Lets exceptions pass return probes. An unwinder cannot get past the address that the kernel puts
 * in place of a probed call's own, and would abort the program. So uprobes in the unwinder put the
 * true addresses back as it starts, and hook the calls again once it knows where it will land.
 *
 * The kernel's list of calls is only read. To the kernel, those that never return were left by longjmp.
 */
#include <linux/uaccess.h>

#include "kernel/compat.h"
#include "kernel/families.h"
#include "kernel/processor.h"
#include "kernel/uprobe.h"

#ifdef CONFIG_UPROBES

enum { BREAKPOINT = 0xcc, PATIENCE_MS = 2000 };

static struct return_instance *calls_in_progress(void)
{
	return current->utask && !sp_has_shadow_stack() ? current->utask->return_instances : NULL;
}

static bool address_swap(const struct return_instance *call, unsigned long from, unsigned long to)
{
	return call->stack >= task_pt_regs(current)->sp && sp_user_word(call->stack) == from &&
	       !copy_to_user((void __user *)call->stack, &to, sp_user_word_size());
}

static bool is_still_probed(const struct return_instance *call)
{
	u8 byte;

	return !get_user(byte, (u8 __user *)call->func) && byte == BREAKPOINT;
}

/* Returns the address that was in their place, or 0. */
static unsigned long calls_unhook(bool even_probed)
{
	unsigned long trampoline = 0;

	for (const struct return_instance *call = calls_in_progress(); call; call = call->next) {
		unsigned long address = trampoline ? 0 : sp_user_word(call->stack);

		if (address != call->orig_ret_vaddr && sp_is_trampoline(address))
			trampoline = address;
		if (trampoline && (even_probed || !is_still_probed(call)))
			address_swap(call, trampoline, call->orig_ret_vaddr);
	}
	return trampoline;
}

static void unwinding_starts(void)
{
	unsigned long trampoline = calls_unhook(true);

	if (trampoline && !sp_trampoline_keep(trampoline))
		sp_session_lose(SP_LOSS_USER_RETURN, current->utask->depth);
}

static void unwinding_lands(void)
{
	unsigned long trampoline = sp_trampoline_take();

	for (const struct return_instance *call = calls_in_progress(); call && trampoline;
	     call = call->next)
		address_swap(call, call->orig_ret_vaddr, trampoline);
}

/* Even a task that no site is for may have inherited hooked calls. */
static bool unwinder_hit(const struct sp_site **sites, const struct sp_site **end)
{
	if (!calls_in_progress())
		return false;
	if ((*sites)->args[SP_UPROBE_OPTIONS] & SP_UPROBE_LANDS)
		unwinding_lands();
	else
		unwinding_starts();
	return true;
}

static void unwinder_attach(struct sp_ctx *c, const struct sp_group *group)
{
	sp_frames_start(c, group->sites);
	sp_uprobes_attach(c, group, unwinder_hit);
}

/* Calls that another tracer still probes are left to it. */
static void farewell_run(void)
{
	calls_unhook(false);
}

static struct sp_visits farewells = SP_VISITS(farewells, farewell_run);

/* The task may be freeing what this reads, so the answer is only a hint. */
static bool may_have_calls(const struct task_struct *task)
{
	const struct uprobe_task *own = READ_ONCE(task->utask);
	unsigned int depth;

	return own && !copy_from_kernel_nofault(&depth, &own->depth, sizeof(depth)) && depth;
}

/* The return probes have gone by now, but their hooks would outlast the script, and this help. */
static void unwinder_detach(const struct sp_group *group)
{
	struct task_struct *process, *task;
	unsigned int missed = 0;
	struct sp_ctx *c;

	rcu_read_lock();
	for_each_process_thread(process, task)
		if (sp_task_is_watched(task) && may_have_calls(task))
			missed += !sp_visit_send(&farewells, task, true);
	rcu_read_unlock();
	missed += sp_visits_end(&farewells, msecs_to_jiffies(PATIENCE_MS));
	sp_uprobes_detach(group);
	sp_frames_stop();
	if (!missed)
		return;
	c = sp_report_enter(NULL);
	sp_record_c(
		c, SP_RECORD_WARNING,
		"%u stopped or blocked threads still have return probes' addresses on their stacks, which an exception could not get past",
		missed);
	sp_report_leave(c);
}

const struct sp_family sp_family_unwinder = { .attach = unwinder_attach,
					      .detach = unwinder_detach };

#endif

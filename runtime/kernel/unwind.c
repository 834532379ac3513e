// SPDX-License-Identifier: GPL-2.0-or-later
/* Where a probe is, and the calls that led there. */
#include <asm/irq_regs.h>
#include <linux/module.h>
#include <linux/sched/task_stack.h>

#include "core/intern.h"
#include "kernel/event.h"
#include "kernel/processor.h"
#include "kernel/stack.h"

static const struct pt_regs *probe_regs(struct sp_ctx *c)
{
	return c->site->frame ? (const struct pt_regs *)c->regs : NULL;
}

sp_long sp_probe_address(struct sp_ctx *c)
{
	const struct pt_regs *regs = probe_regs(c);

	if (!regs || c->site->frame == SP_FRAME_EXACT)
		return regs ? instruction_pointer((struct pt_regs *)regs) : 0;
	return sp_hit_address(regs, c->site->frame);
}

sp_long sp_user_mode(struct sp_ctx *c)
{
	return c->site->frame == SP_FRAME_EXACT && probe_regs(c) &&
	       user_mode((struct pt_regs *)probe_regs(c));
}

const char *sp_site_module(struct sp_ctx *c)
{
	for (sp_u32 i = 0; i < sp_script.group_count; i++) {
		const struct sp_group *group = &sp_script.groups[i];

		if (group->module && c->site >= group->sites &&
		    c->site < group->sites + group->count)
			return group->module;
	}
	return "";
}

sp_long sp_interrupted_address(void)
{
	struct pt_regs *regs = in_hardirq() ? get_irq_regs() : NULL;

	return regs ? instruction_pointer(regs) : 0;
}

static sp_u32 kernel_unwind(struct sp_ctx *c, sp_ulong *frames, sp_u32 most)
{
	if (sp_user_mode(c))
		return 0;
	return probe_regs(c) ? sp_frames_of_hit(c, frames, most) :
			       sp_frames_of_task(current, frames, most);
}

sp_u32 sp_unwind(struct sp_ctx *c, enum sp_space space, sp_long most)
{
	sp_ulong *frames = sp_context_of(c)->frames;

	if (most < 1 || most > sp_script.limits.frames)
		most = sp_script.limits.frames;
	return space == SP_USER ? sp_user_unwind(c, frames, most) : kernel_unwind(c, frames, most);
}

const char *sp_stack_text(struct sp_ctx *c, char *spare, enum sp_space space, sp_long most)
{
	return sp_intern(spare, sp_context_of(c)->frames, sp_unwind(c, space, most));
}

sp_long sp_stack_frame(struct sp_ctx *c, enum sp_space space, sp_long level)
{
	if (level >= 0 && level < sp_script.limits.frames &&
	    level < sp_unwind(c, space, level + 1) && sp_context_of(c)->frames[level])
		return sp_context_of(c)->frames[level];
	sp_fail(c, "the stack has no level %lld", level);
	return 0;
}

/* Idle tasks have no number to be found by, but all share the first task's struct pid. */
static bool task_is_real(struct task_struct *task)
{
	struct pid *pid;
	pid_t tid;

	if (get_kernel_nofault(tid, &task->pid) || get_kernel_nofault(pid, &task->thread_pid))
		return false;
	return tid ? sp_task_find(tid) == (sp_long)task : pid == init_task.thread_pid;
}

/* A task and its stack are both freed through RCU, so neither goes while it is being read. */
const char *sp_task_stack_text(struct sp_ctx *c, char *spare, sp_long address)
{
	struct task_struct *task = (struct task_struct *)address;
	sp_ulong *frames = sp_context_of(c)->frames;
	sp_u32 count = 0;

	if (task == current)
		return sp_stack_text(c, spare, SP_KERNEL, 0);
	rcu_read_lock();
	if (!task_is_real(task) || !refcount_read(&task->stack_refcount))
		sp_fail(c, "no living task is at 0x%llx", address);
	else if (IS_ENABLED(CONFIG_SMP) && READ_ONCE(task->on_cpu))
		sp_fail(c, "task %d is on a CPU, so its stack cannot be read", task->pid);
	else
		count = sp_frames_of_task(task, frames, sp_script.limits.frames);
	rcu_read_unlock();
	return sp_intern(spare, frames, count);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* What the signal.* probes cannot read out of structures. */
#include <linux/pid.h>
#include <linux/ptrace.h>
#include <linux/sched/task_stack.h>

#include "abi/library.h"

sp_long sp_signal_target(sp_long number)
{
	struct task_struct *task;

	if (number <= 0 || number > INT_MAX || !pid_alive(current))
		return 0;
	rcu_read_lock();
	task = pid_task(find_vpid(number), PIDTYPE_PID);
	rcu_read_unlock();
	return (sp_long)task;
}

sp_long sp_signal_registers(void)
{
	return (sp_long)task_pt_regs(current);
}

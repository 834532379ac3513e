// SPDX-License-Identifier: GPL-2.0-or-later
/* The primitives of abi/library.h that look at the current task, the CPU and the clocks. */
#include <linux/compat.h>
#include <linux/cred.h>
#include <linux/jiffies.h>
#include <linux/pid_namespace.h>
#include <linux/ptrace.h>
#include <linux/sched.h>
#include <linux/sched/clock.h>
#include <linux/sched/task_stack.h>
#include <linux/timex.h>

#include "kernel/clock.h"
#include "kernel/event.h"
#include "kernel/platform.h"
#include "kernel/processor.h"

pid_t sp_runner;
kuid_t sp_loader;

sp_long sp_pid(void)
{
	return current->tgid;
}

sp_long sp_tid(void)
{
	return current->pid;
}

sp_long sp_parent_pid(void)
{
	pid_t pid;

	rcu_read_lock();
	pid = pid_alive(current) ? rcu_dereference(current->real_parent)->tgid : 0;
	rcu_read_unlock();
	return pid;
}

sp_long sp_runner_pid(void)
{
	return sp_runner;
}

sp_long sp_loader_uid(void)
{
	return __kuid_val(sp_loader);
}

sp_long sp_uid(sp_bool effective)
{
	return __kuid_val(effective ? current_euid() : current_uid());
}

sp_long sp_gid(sp_bool effective)
{
	return __kgid_val(effective ? current_egid() : current_gid());
}

/* The compiler keeps MAXSTRINGLEN at least this large. */
void sp_execname(char *to)
{
	memcpy(to, current->comm, TASK_COMM_LEN);
	to[TASK_COMM_LEN - 1] = '\0';
}

sp_long sp_task(void)
{
	return (sp_long)current;
}

sp_long sp_task_find(sp_long tid)
{
	struct task_struct *task;

	if (tid != (pid_t)tid)
		return 0;
	rcu_read_lock();
	task = pid_task(find_pid_ns(tid, &init_pid_ns), PIDTYPE_PID);
	rcu_read_unlock();
	return (sp_long)task;
}

sp_long sp_cpu(void)
{
	return raw_smp_processor_id();
}

sp_long sp_cpus_online(void)
{
	return num_online_cpus();
}

sp_long sp_wall_ns(void)
{
	return sp_clock_read(ktime_get_real_fast_ns);
}

sp_long sp_monotonic_ns(void)
{
	return sp_clock_read(ktime_get_mono_fast_ns);
}

sp_long sp_cpu_clock(struct sp_ctx *c, sp_long cpu)
{
	if (cpu >= 0 && cpu < nr_cpu_ids && cpu_possible(cpu))
		return cpu_clock(cpu);
	sp_fail(c, "there is no CPU %lld", cpu);
	return 0;
}

sp_long sp_cycles(void)
{
	return get_cycles();
}

sp_long sp_jiffies(void)
{
	return jiffies;
}

sp_long sp_hz(void)
{
	return HZ;
}

/* SplitMix64. The kernel's generators take locks, which a handler may have interrupted. */
sp_ulong sp_random(void)
{
	static atomic64_t state;
	u64 value = atomic64_add_return(0x9e3779b97f4a7c15ULL, &state) + get_cycles();

	value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
	value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
	return value ^ (value >> 31);
}

sp_long sp_user_register(struct sp_ctx *c, sp_long index)
{
	if (current->flags & PF_KTHREAD) {
		sp_fail(c, "a kernel thread has no user registers");
		return 0;
	}
	return ((const sp_long *)task_pt_regs(current))[index];
}

sp_long sp_this_cpu(sp_long offset)
{
	return (sp_long)(per_cpu_offset(raw_smp_processor_id()) + offset);
}

int sp_user_long_size(void)
{
	return sp_task_is_32() || in_compat_syscall() ? sizeof(u32) : sizeof(long);
}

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

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * perf events. A site has one on each CPU, or for a process one on each of its
 * threads, which their children inherit. abi/perf.h lists a site's arguments.
 */
#include "abi/perf.h"

#include <linux/cpu.h>
#include <linux/namei.h>
#include <linux/perf_event.h>
#include <linux/sched/signal.h>

#include "kernel/compat.h"
#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/hotplug.h"

enum { ANCESTORS_MOST = 32, THREADS_SPARE = 64 };

struct source {
	const struct sp_site *site;
	struct path program;
	bool per_cpu;
	unsigned int count;
	struct perf_event **events; /* by CPU if per_cpu */
	int lapse;		    /* why a CPU that came on line got no event */
	u64 released;		    /* what events that are gone had counted */
};

static struct source *sources;
static unsigned int source_count;
static atomic_t arrivals; /* of CPUs */
static DEFINE_MUTEX(events_mutex);

/* A script on NMIs cannot take the task's lock, and compares the pointers without following them. */
static bool task_runs(struct task_struct *task, const struct path *program)
{
	struct mm_struct *mm = READ_ONCE(task->mm);
	struct inode *inode;
	struct file *file;

	return mm &&
	       !copy_from_kernel_nofault(&file, (void __force *)&mm->exe_file, sizeof(file)) &&
	       file && !copy_from_kernel_nofault(&inode, &file->f_inode, sizeof(inode)) &&
	       inode == d_inode(program->dentry);
}

static bool task_descends(struct task_struct *task, const struct path *program)
{
	bool found = false;

	rcu_read_lock();
	for (int i = 0; i < ANCESTORS_MOST && !found && task->pid > 1 && pid_alive(task); i++) {
		found = task_runs(task, program);
		task = rcu_dereference(task->real_parent);
	}
	rcu_read_unlock();
	return found;
}

static void sample_taken(struct perf_event *event, struct perf_sample_data *data,
			 struct pt_regs *regs)
{
	const struct source *source = event->overflow_handler_context;
	u64 since = sp_perf_time(event) - event->tstamp;
	const sp_ulong args[] = {
		[SP_SAMPLE_PERIOD] = event->hw.last_period,
		[SP_SAMPLE_IP] = instruction_pointer(regs),
		[SP_SAMPLE_ADDRESS] = data->sample_flags & PERF_SAMPLE_ADDR ? data->addr : 0,
		[SP_SAMPLE_ENABLED] = event->total_time_enabled + since,
		[SP_SAMPLE_RUNNING] = event->total_time_running + since,
	};
	unsigned long flags;
	struct sp_context *context = sp_event_enter(&flags);

	if (!context)
		return;
	context->ctx.regs = (const sp_ulong *)regs;
	context->ctx.args = args;
	if (!source->program.dentry || task_descends(current, &source->program))
		sp_event_run(context, source->site, source->site->handler);
	sp_event_leave(context, flags);
}

static struct perf_event *event_create(struct source *source, int cpu, struct task_struct *task)
{
	const sp_long *args = source->site->args;
	struct perf_event_attr attr = {
		.size = sizeof(attr),
		.type = args[SP_PERF_TYPE],
		.config = args[SP_PERF_CONFIG],
		.sample_period = abs(args[SP_PERF_RATE]),
		.freq = args[SP_PERF_RATE] < 0,
		.inherit = task != NULL,
		/* The kernel swaps the events of related tasks, and only this swaps their counts back. */
		.inherit_stat = task != NULL,
	};

	return perf_event_create_kernel_counter(&attr, cpu, task,
						args[SP_PERF_RATE] ? sample_taken : NULL, source);
}

static void event_release(struct source *source, unsigned int index)
{
	struct perf_event *event = source->events[index];
	u64 enabled, running;

	if (!event)
		return;
	WRITE_ONCE(source->events[index], NULL);
	/* @perf may be reading it. */
	if (source->site->args[SP_PERF_COUNTER])
		synchronize_rcu();
	source->released += perf_event_read_value(event, &enabled, &running);
	perf_event_release_kernel(event);
}

static bool cpu_is_steady(int cpu, int since)
{
	bool is_steady;

	cpus_read_lock();
	is_steady = cpu_online(cpu) && atomic_read(&arrivals) == since;
	cpus_read_unlock();
	return is_steady;
}

/* A CPU that goes off line takes its events with it, so one that comes back needs new ones. */
static int cpus_cover(struct source *source)
{
	int cpu, error = 0, since = atomic_read(&arrivals);

	for_each_online_cpu(cpu) {
		struct perf_event *event = source->events[cpu];

		if (event && READ_ONCE(event->state) >= PERF_EVENT_STATE_INACTIVE)
			continue;
		event_release(source, cpu);
		event = event_create(source, cpu, NULL);
		if (!IS_ERR(event))
			smp_store_release(&source->events[cpu], event);
		/* That is also the answer for a CPU that has just gone, and may be back by now. */
		else if (PTR_ERR(event) != -ENODEV || cpu_is_steady(cpu, since))
			error = PTR_ERR(event);
	}
	return error;
}

/* Creating an event takes the hotplug lock, so it cannot be done in the callback itself. */
static void cpus_recover(struct work_struct *work)
{
	/* Waits for the CPU to be all the way up. */
	cpus_read_lock();
	cpus_read_unlock();
	mutex_lock(&events_mutex);
	for (unsigned int i = 0; i < source_count; i++)
		if (sources[i].per_cpu && sources[i].events)
			sources[i].lapse = cpus_cover(&sources[i]) ?: sources[i].lapse;
	mutex_unlock(&events_mutex);
}

static DECLARE_WORK(recovery, cpus_recover);

static void cpu_came(unsigned int cpu)
{
	atomic_inc(&arrivals);
	schedule_work(&recovery);
}

static struct sp_follower follower = { .came = cpu_came };

/* With no @tasks, only counts. */
static unsigned int tasks_find(const struct source *source, pid_t pid, struct task_struct **tasks,
			       unsigned int most)
{
	struct task_struct *process, *task;
	unsigned int count = 0;

	rcu_read_lock();
	for_each_process_thread(process, task) {
		if (count == most ||
		    !((pid && task->tgid == pid) ||
		      (source->program.dentry && task_descends(task, &source->program))))
			continue;
		if (tasks)
			tasks[count] = get_task_struct(task);
		count++;
	}
	rcu_read_unlock();
	return count;
}

static int tasks_cover(struct source *source, pid_t pid)
{
	unsigned int count = tasks_find(source, pid, NULL, UINT_MAX) + THREADS_SPARE;
	struct task_struct **tasks = sp_os_alloc(count * sizeof(*tasks));
	int error = 0;

	source->events = sp_os_alloc(count * sizeof(*source->events));
	if (!tasks || !source->events)
		error = -ENOMEM;
	count = error ? 0 : tasks_find(source, pid, tasks, count);
	for (unsigned int i = 0; i < count; i++) {
		struct perf_event *event = event_create(source, -1, tasks[i]);

		if (!IS_ERR(event))
			source->events[source->count++] = event;
		else if (PTR_ERR(event) != -ESRCH)
			error = PTR_ERR(event);
		put_task_struct(tasks[i]);
	}
	sp_os_free(tasks);
	return error || source->count ? error : -ESRCH;
}

static const char *refusal(int error)
{
	switch (error) {
	case -ENOENT:
	case -ENODEV:
	case -EOPNOTSUPP:
		return "this machine does not have that event; a virtual one often has only perf.sw.*";
	case -ESRCH:
		return "there is no such process; give -c or -x, or name one that is running";
	case -EINVAL:
		return "the kernel does not accept that event, or that rate";
	default:
		return "the kernel refused the event";
	}
}

static void source_attach(struct sp_ctx *c, struct source *source)
{
	const struct sp_site *site = source->site;
	sp_long process = site->args[SP_PERF_PROCESS];
	int error = site->symbol ? kern_path(site->symbol, LOOKUP_FOLLOW, &source->program) : 0;

	if (error) {
		sp_attach_fail(c, site, "that program is not on this machine", error);
		return;
	}
	/* Runs of a program may start at any time, so its samples are picked out of all. */
	source->per_cpu = process == SP_PERF_ALL || (site->symbol && site->args[SP_PERF_RATE]);
	if (source->per_cpu) {
		source->events = sp_os_alloc(nr_cpu_ids * sizeof(*source->events));
		source->count = source->events ? nr_cpu_ids : 0;
		error = source->events ? cpus_cover(source) : -ENOMEM;
	} else {
		error = tasks_cover(source, process == SP_PERF_TARGET ? sp_session_setup()->target :
									process);
	}
	if (error)
		sp_attach_fail(c, site, refusal(error), error);
}

/* Hotplug is followed first, so that no CPU can come unseen. */
static void perf_attach(struct sp_ctx *c, const struct sp_group *group)
{
	sp_cpus_follow(c, group->sites, &follower);
	mutex_lock(&events_mutex);
	sources = sp_os_alloc(group->count * sizeof(*sources));
	if (!sources)
		sp_attach_fail_memory(c, group->sites);
	for (; source_count < group->count && !c->failed; source_count++) {
		sources[source_count].site = &group->sites[source_count];
		source_attach(c, &sources[source_count]);
	}
	mutex_unlock(&events_mutex);
}

/* The sources stay, since end probes may read their totals. */
static void perf_detach(const struct sp_group *group)
{
	sp_cpus_unfollow(&follower);
	cancel_work_sync(&recovery);
	mutex_lock(&events_mutex);
	for (unsigned int i = 0; i < source_count; i++) {
		for (unsigned int each = 0; each < sources[i].count; each++)
			event_release(&sources[i], each);
		if (sources[i].program.dentry)
			path_put(&sources[i].program);
	}
	mutex_unlock(&events_mutex);
	/* A software event that was found before its release may still be on its way to the handler. */
	synchronize_rcu();
	for (unsigned int i = 0; i < source_count; i++)
		sp_session_warn_lapse(sources[i].site, sources[i].lapse);
}

static void perf_free(void)
{
	for (unsigned int i = 0; i < source_count; i++)
		sp_os_free(sources[i].events);
	sp_os_free(sources);
}

const struct sp_family sp_family_perf = { .attach = perf_attach,
					  .detach = perf_detach,
					  .free = perf_free };

static u64 source_total(struct source *source)
{
	u64 total, enabled, running;

	mutex_lock(&events_mutex);
	total = source->released;
	for (unsigned int i = 0; i < source->count; i++)
		if (source->events[i])
			total += perf_event_read_value(source->events[i], &enabled, &running);
	mutex_unlock(&events_mutex);
	return total;
}

/* A child's event carries the same source as the one that it inherited. */
static struct perf_event *event_here(const struct source *source)
{
	struct perf_event *event;

	if (source->per_cpu)
		return smp_load_acquire(&source->events[raw_smp_processor_id()]);
	for (int i = 0; i < SP_PERF_CONTEXTS; i++) {
		struct perf_event_context *context = sp_perf_context(i);

		if (!context)
			continue;
		list_for_each_entry_rcu(event, &context->event_list, event_entry, true)
			for (unsigned int each = 0; each < source->count; each++)
				if ((event->parent ?: event) == READ_ONCE(source->events[each]))
					return event;
	}
	return NULL;
}

/* perf_event_read_local() is not exported. With interrupts masked, this is all that it does. */
sp_long sp_perf_read(struct sp_ctx *c, sp_long number)
{
	struct source *source = sources;
	struct perf_event *event;

	while (source != sources + source_count && source->site->args[SP_PERF_COUNTER] != number)
		source++;
	if (source != sources + source_count && sp_ctx_may_sleep(c))
		return source_total(source);
	event = source != sources + source_count ? event_here(source) : NULL;
	if (!event) {
		sp_fail(c, "the perf counter does not count this task");
		sp_advise(c,
			  "test pid() first, or leave .process out of the counter's probe point");
		return 0;
	}
	if (event->oncpu == raw_smp_processor_id())
		event->pmu->read(event);
	return local64_read(&event->count);
}

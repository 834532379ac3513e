// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * What a script may do to the machine.
 *
 * Sending a signal and printing both take locks that the event's own code may
 * hold. So an event handler leaves its request in its CPU's queue, and an
 * irq_work carries it out once interrupts are enabled. A report acts at once.
 */
#include <linux/kernel.h>
#include <linux/pid.h>
#include <linux/sched/signal.h>

#include "kernel/platform.h"
#include "kernel/stack.h"
#include "kernel/wake.h"

/* The kernel's log cuts a longer line anyway. */
enum { QUEUE_BYTES = 16 << 10, LINE_MOST = 1024 };

enum request_kind { REQUEST_SIGNAL, REQUEST_LINE, REQUEST_STACK };

struct request {
	enum request_kind kind;
	int number; /* the signal, the log's level, or the thread that the stack is of */
	struct pid *thread;
	size_t size; /* of the data, which is a line or a stack's frames */
	char name[TASK_COMM_LEN];
};

struct queue {
	struct irq_work work;
	size_t used;
	char bytes[QUEUE_BYTES] __aligned(sizeof(long));
};

static struct queue *queues;

static size_t request_size(const struct request *request)
{
	return sizeof(*request) + ALIGN(request->size, sizeof(long));
}

static void signal_send(struct pid *thread, int signal)
{
	struct task_struct *task;

	rcu_read_lock();
	task = pid_task(thread, PIDTYPE_PID);
	if (task)
		send_sig(signal, task, 1);
	rcu_read_unlock();
}

static void request_run(const struct request *request, const void *data)
{
	switch (request->kind) {
	case REQUEST_SIGNAL:
		signal_send(request->thread, request->number);
		put_pid(request->thread);
		break;
	case REQUEST_LINE:
		/* printk() finds the level in the text that it has formatted. */
		printk("%c%d%.*s\n", KERN_SOH_ASCII, request->number, (int)request->size,
		       (const char *)data);
		break;
	case REQUEST_STACK:
		pr_warn("Stack of %.*s (%d):\n", TASK_COMM_LEN, request->name, request->number);
		for (size_t i = 0; i < request->size / sizeof(void *); i++)
			pr_warn(" %pS\n", ((void *const *)data)[i]);
		break;
	}
}

/*
 * Events are kept out meanwhile, since their handlers could add requests for ever. On PREEMPT_RT
 * this is a thread, and a signal's lock may sleep. There the end of the queue stops them.
 */
static void queue_run(struct irq_work *work)
{
	struct queue *queue = container_of(work, struct queue, work);
	struct sp_mask mask = sp_os_mask();

	for (size_t at = 0; at < queue->used;) {
		const struct request *request = (const struct request *)(queue->bytes + at);

		if (IS_ENABLED(CONFIG_PREEMPT_RT))
			sp_os_unmask(mask);
		request_run(request, request + 1);
		if (IS_ENABLED(CONFIG_PREEMPT_RT))
			mask = sp_os_mask();
		at += request_size(request);
	}
	queue->used = 0;
	sp_os_unmask(mask);
}

static bool request_make(struct sp_ctx *c, const struct request *request, const void *data)
{
	struct queue *queue;

	if (sp_ctx_may_sleep(c)) {
		request_run(request, data);
		return true;
	}
	queue = &queues[raw_smp_processor_id()];
	if (request_size(request) > QUEUE_BYTES - queue->used) {
		sp_fail(c, "too many signals and log lines are waiting on this CPU");
		sp_advise(c, "they may take %d bytes until interrupts are next enabled",
			  QUEUE_BYTES);
		return false;
	}
	if (!sp_irq_work_queue(&queue->work)) {
		sp_fail(c, "a CPU that is going off line can send no signal or log line");
		return false;
	}
	memcpy(queue->bytes + queue->used, request, sizeof(*request));
	memcpy(queue->bytes + queue->used + sizeof(*request), data, request->size);
	queue->used += request_size(request);
	return true;
}

void sp_deferral_start(struct sp_ctx *c)
{
	sp_ctx_may_sleep(c);
	queues = sp_os_alloc(nr_cpu_ids * sizeof(*queues));
	if (!queues)
		sp_fail(c, "out of memory for signals and log lines");
	for (unsigned int cpu = 0; queues && cpu < nr_cpu_ids; cpu++)
		init_irq_work(&queues[cpu].work, queue_run);
}

void sp_deferral_stop(void)
{
	for (unsigned int cpu = 0; queues && cpu < nr_cpu_ids; cpu++)
		irq_work_sync(&queues[cpu].work);
	sp_os_free(queues);
}

void sp_raise(struct sp_ctx *c, sp_long signal)
{
	struct request request = { .kind = REQUEST_SIGNAL, .number = signal };

	if (!valid_signal(signal)) {
		sp_fail(c, "there is no signal %lld", signal);
		return;
	}
	/* The task still has its own reference, so giving this one back frees nothing. */
	request.thread = get_pid(task_pid(current));
	if (!request_make(c, &request, ""))
		put_pid(request.thread);
}

void sp_printk(struct sp_ctx *c, sp_long level, const char *message)
{
	struct request request = { .kind = REQUEST_LINE,
				   .number = level,
				   .size = strnlen(message, LINE_MOST) };

	if (level < LOGLEVEL_EMERG || level > LOGLEVEL_DEBUG)
		sp_fail(c, "the log has no level %lld; its levels are 0 to 7", level);
	else
		request_make(c, &request, message);
}

void sp_dump_stack(struct sp_ctx *c)
{
	struct request request = { .kind = REQUEST_STACK,
				   .number = current->pid,
				   .size = sp_unwind(c, SP_KERNEL, 0) * sizeof(sp_ulong) };

	sp_execname(request.name);
	request_make(c, &request, sp_context_of(c)->frames);
}

/* By the clock, since udelay() trusts a calibration that a virtual machine may have skipped. */
void sp_delay(struct sp_ctx *c, sp_long count, sp_long microseconds_each)
{
	sp_long step = USEC_PER_MSEC / microseconds_each;

	for (; count > 0 && !c->failed; count -= step) {
		sp_ulong until = sp_os_now() + min(count, step) * microseconds_each * NSEC_PER_USEC;

		while (sp_os_now() < until)
			cpu_relax();
		sp_spend(c, 1);
		sp_ctx_breathe(c);
	}
}

/* The buffer takes no lock, and ends the line itself. */
void sp_ftrace(const char *message)
{
	__trace_puts(_THIS_IP_, *message ? message : "\n", max_t(int, strlen(message), 1));
}

void sp_panic(const char *message)
{
	panic("%s", message);
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* core/platform.h in the kernel. */
#include <linux/cred.h>
#include <linux/delay.h>
#include <linux/hrtimer.h>
#include <linux/kthread.h>
#include <linux/mm.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>
#include <linux/workqueue.h>

#include "core/heap.h"
#include "kernel/clock.h"
#include "kernel/event.h"
#include "kernel/platform.h"
#include "kernel/wake.h"

DECLARE_WAIT_QUEUE_HEAD(sp_runner_queue);
bool sp_runner_wanted;

static long memory_get(void *size)
{
	return (long)kvzalloc(*(sp_ulong *)size, GFP_KERNEL | __GFP_NOWARN | __GFP_RETRY_MAYFAIL);
}

/* A power of two is aligned to its size, and anything from vmalloc to a page. */
void *sp_os_alloc(sp_ulong size)
{
	if (size > INT_MAX)
		return NULL;
	if (size < PAGE_SIZE)
		size = roundup_pow_of_two(max_t(sp_ulong, size, L1_CACHE_BYTES));
	/* Reclaiming memory takes more stack than a report that is deep in calls has left. */
	if (sp_task_stack_left() < THREAD_SIZE / 2)
		return (void *)work_on_cpu(WORK_CPU_UNBOUND, memory_get, &size);
	return (void *)memory_get(&size);
}

void sp_os_free(void *memory)
{
	kvfree(memory);
}

void *sp_os_alloc_rings(sp_ulong size)
{
	return vmalloc_user(size);
}

void sp_os_free_rings(void *memory)
{
	vfree(memory);
}

void sp_os_nap(void)
{
	schedule_timeout_killable(1);
}

static DEFINE_MUTEX(report_mutex);

void sp_os_report_lock(void)
{
	mutex_lock(&report_mutex);
}

void sp_os_report_unlock(void)
{
	mutex_unlock(&report_mutex);
}

static struct task_struct *timer_thread;
static void (*timer_thread_run)(void);
/* The time since this is by how much the thread has worked for longer than it has rested. */
static u64 timer_thread_even;

/* The thread goes before all others, so as to be on time. One that seldom rests takes its turn. */
void sp_os_yield(void)
{
	if (current == READ_ONCE(timer_thread) &&
	    sp_os_now() - timer_thread_even > NSEC_PER_SEC / 2)
		set_user_nice(current, 0);
	cond_resched();
}

static void timer_thread_rested(u64 since)
{
	u64 now = sp_os_now(), worked = min_t(u64, since - timer_thread_even, NSEC_PER_SEC);

	timer_thread_even = now - (worked - min(worked, now - since));
	if (timer_thread_even == now)
		set_user_nice(current, MIN_NICE);
}

static int timer_thread_main(void *unused)
{
	timer_thread_even = sp_os_now();
	set_user_nice(current, MIN_NICE);
	timer_thread_run();
	while (sp_os_timer_thread_sleep(sp_os_now() + NSEC_PER_SEC))
		;
	return 0;
}

int sp_os_timer_thread_start(void (*run)(void))
{
	timer_thread_run = run;
	timer_thread = kthread_run(timer_thread_main, NULL, "spile-timer");
	return PTR_ERR_OR_ZERO(timer_thread);
}

void sp_os_timer_thread_stop(void)
{
	kthread_stop(timer_thread);
	WRITE_ONCE(timer_thread, NULL);
}

static DECLARE_WAIT_QUEUE_HEAD(timer_queue);
static bool timer_woken;

void sp_os_timer_thread_wake(void)
{
	WRITE_ONCE(timer_woken, true);
	wake_up(&timer_queue);
}

sp_bool sp_os_timer_thread_sleep(sp_ulong until)
{
	u64 since;
	DEFINE_WAIT(wait);

	sp_os_yield();
	since = sp_os_now();
	for (;;) {
		ktime_t left = until - sp_os_now();

		prepare_to_wait(&timer_queue, &wait, TASK_IDLE);
		if (left <= 0 || kthread_should_stop() || xchg(&timer_woken, false))
			break;
		schedule_hrtimeout(&left, HRTIMER_MODE_REL);
	}
	finish_wait(&timer_queue, &wait);
	timer_thread_rested(since);
	return !kthread_should_stop();
}

sp_u32 sp_os_cpus(void)
{
	return nr_cpu_ids;
}

sp_ulong sp_os_memory(void)
{
	return (sp_ulong)totalram_pages() << PAGE_SHIFT;
}

/* The raw clock, since the adjusted one can step back by a little as its rate changes. */
sp_ulong sp_os_now(void)
{
	return sp_clock_read(ktime_get_raw_fast_ns);
}

sp_bool sp_os_killed(void)
{
	return fatal_signal_pending(current);
}

void sp_os_delay(sp_long microseconds)
{
	udelay(microseconds);
}

void sp_os_relax(void)
{
	cpu_relax();
}

/* Handlers run anywhere, even inside the scheduler, so every wake-up goes through an irq_work. */
static void runner_wake(struct irq_work *work)
{
	wake_up_interruptible(&sp_runner_queue);
}

static DEFINE_IRQ_WORK(runner_irq_work, runner_wake);

void sp_os_wake_runner(void)
{
	WRITE_ONCE(sp_runner_wanted, true);
	sp_irq_work_queue(&runner_irq_work);
}

static bool is_grower_due;

static void grower_run(struct work_struct *work)
{
	sp_wake_take(&is_grower_due);
	sp_heap_refill();
}

static DECLARE_WORK(grower_work, grower_run);

/* Unbound, since the CPU that drains the pool may be too busy with events to refill it. */
static struct workqueue_struct *grower_queue;

bool sp_platform_init(void)
{
	sp_loader = current_uid();
	sp_stack_room_init();
	grower_queue = alloc_workqueue("spile-grower", WQ_UNBOUND | WQ_HIGHPRI, 1);
	return grower_queue;
}

static void grower_wake(struct irq_work *work)
{
	queue_work(grower_queue, &grower_work);
}

static DEFINE_IRQ_WORK(grower_irq_work, grower_wake);

void sp_os_wake_grower(void)
{
	sp_wake_send(&grower_irq_work, &is_grower_due);
}

void sp_platform_quiesce(void)
{
	sp_deferral_stop();
	sp_user_namespace_drop();
	irq_work_sync(&runner_irq_work);
	irq_work_sync(&grower_irq_work);
	destroy_workqueue(grower_queue);
}

int sp_os_vsnprintf(char *to, sp_ulong size, const char *format, va_list args)
{
	return vsnprintf(to, size, format, args);
}

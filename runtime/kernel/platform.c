// SPDX-License-Identifier: GPL-2.0-or-later
/* core/platform.h in the kernel. */
#include <linux/cred.h>
#include <linux/delay.h>
#include <linux/hrtimer.h>
#include <linux/irq_work.h>
#include <linux/kthread.h>
#include <linux/mm.h>
#include <linux/sched/signal.h>
#include <linux/sched/task_stack.h>
#include <linux/slab.h>
#include <linux/uaccess.h>
#include <linux/vmalloc.h>
#include <linux/workqueue.h>

#include "core/heap.h"
#include "kernel/event.h"
#include "kernel/platform.h"

DECLARE_WAIT_QUEUE_HEAD(sp_runner_queue);
bool sp_runner_wanted;

/* A power of two is aligned to its size, and anything from vmalloc to a page. */
void *sp_os_alloc(sp_ulong size)
{
	if (size > INT_MAX)
		return NULL;
	if (size < PAGE_SIZE)
		size = roundup_pow_of_two(max_t(sp_ulong, size, L1_CACHE_BYTES));
	return kvzalloc(size, GFP_KERNEL | __GFP_NOWARN | __GFP_RETRY_MAYFAIL);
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

void sp_os_yield(void)
{
	cond_resched();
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

static int timer_thread_main(void *unused)
{
	timer_thread_run();
	while (sp_os_timer_thread_sleep(sp_os_now() + NSEC_PER_SEC))
		;
	return 0;
}

int sp_os_timer_thread_start(void (*run)(void))
{
	timer_thread_run = run;
	timer_thread = kthread_run(timer_thread_main, NULL, "spile-timer");
	if (IS_ERR(timer_thread))
		return PTR_ERR(timer_thread);
	set_user_nice(timer_thread, MIN_NICE);
	return 0;
}

void sp_os_timer_thread_stop(void)
{
	kthread_stop(timer_thread);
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
	DEFINE_WAIT(wait);

	cond_resched();
	for (;;) {
		ktime_t left = until - sp_os_now();

		prepare_to_wait(&timer_queue, &wait, TASK_IDLE);
		if (left <= 0 || kthread_should_stop() || xchg(&timer_woken, false))
			break;
		schedule_hrtimeout(&left, HRTIMER_MODE_REL);
	}
	finish_wait(&timer_queue, &wait);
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
	return ktime_get_raw_fast_ns();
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

/*
 * Modules cannot ask where the interrupt stacks are. The smallest of them is
 * two pages, so there a handler may use one page below where it first asks.
 */
sp_long sp_os_stack_left(struct sp_ctx *c)
{
	struct sp_context *context = sp_context_of(c);
	unsigned long here = (unsigned long)__builtin_frame_address(0);
	unsigned long base = (unsigned long)task_stack_page(current);

	if (here - base < THREAD_SIZE)
		return here - base;
	if (c->depth == 1)
		context->stack_floor = here - (in_nmi() ? PAGE_SIZE : PAGE_SIZE + PAGE_SIZE / 2);
	return here - context->stack_floor;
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
	irq_work_queue(&runner_irq_work);
}

static void grower_run(struct work_struct *work)
{
	sp_heap_refill();
}

static DECLARE_WORK(grower_work, grower_run);

/* Unbound, since the CPU that drains the pool may be too busy with events to refill it. */
static struct workqueue_struct *grower_queue;

bool sp_platform_init(void)
{
	sp_loader = current_uid();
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
	irq_work_queue(&grower_irq_work);
}

void sp_platform_quiesce(void)
{
	sp_deferral_stop();
	sp_user_namespace_drop();
	irq_work_sync(&runner_irq_work);
	irq_work_sync(&grower_irq_work);
	destroy_workqueue(grower_queue);
}

sp_bool sp_os_read(enum sp_space space, void *to, sp_ulong address, sp_ulong size)
{
	if (space == SP_USER)
		return !copy_from_user_nofault(to, (const void __user *)(unsigned long)address,
					       size);
	return !copy_from_kernel_nofault(to, (const void *)(unsigned long)address, size);
}

/* copy_to_kernel_nofault() is not exported. */
sp_bool sp_os_write(sp_ulong address, const void *from, sp_ulong size)
{
	void *to = (void *)(unsigned long)address;

	if (address < TASK_SIZE_MAX)
		return false;
	pagefault_disable();
	if (size == sizeof(u64))
		__put_kernel_nofault(to, from, u64, fault);
	else if (size == sizeof(u32))
		__put_kernel_nofault(to, from, u32, fault);
	else if (size == sizeof(u16))
		__put_kernel_nofault(to, from, u16, fault);
	else
		__put_kernel_nofault(to, from, u8, fault);
	pagefault_enable();
	return true;
fault:
	pagefault_enable();
	return false;
}

int sp_os_vsnprintf(char *to, sp_ulong size, const char *format, va_list args)
{
	return vsnprintf(to, size, format, args);
}

struct sp_mask sp_os_mask(void)
{
	struct sp_mask mask = { .was_busy = true };
	struct sp_context *context;

	raw_local_irq_save(mask.flags);
	context = raw_cpu_read(sp_cpu_context);
	if (context) {
		mask.was_busy = context->busy;
		context->busy = true;
	}
	barrier();
	return mask;
}

void sp_os_unmask(struct sp_mask mask)
{
	barrier();
	if (!mask.was_busy)
		raw_cpu_read(sp_cpu_context)->busy = false;
	raw_local_irq_restore(mask.flags);
}

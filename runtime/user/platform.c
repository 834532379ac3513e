// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * core/platform.h in a process, for --runtime=user. Every handler there is a
 * report, so there is nothing to mask and arrays grow as they need to.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include "user/platform.h"

enum { CACHE_LINE = 64, NS_PER_S = 1000000000 };

static int runner_event = -1;

int sp_user_init(void)
{
	runner_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	return runner_event;
}

void *sp_os_alloc(sp_ulong size)
{
	void *memory;

	return posix_memalign(&memory, CACHE_LINE, size) ? NULL : memset(memory, 0, size);
}

void sp_os_free(void *memory)
{
	free(memory);
}

void *sp_os_alloc_rings(sp_ulong size)
{
	return calloc(1, size);
}

void sp_os_free_rings(void *memory)
{
	free(memory);
}

void sp_os_nap(void)
{
	usleep(500);
}

void sp_os_yield(void)
{
	/* A process can be preempted anywhere. */
}

static pthread_mutex_t report_mutex = PTHREAD_MUTEX_INITIALIZER;

void sp_os_report_lock(void)
{
	pthread_mutex_lock(&report_mutex);
}

void sp_os_report_unlock(void)
{
	pthread_mutex_unlock(&report_mutex);
}

static struct {
	pthread_t thread;
	pthread_mutex_t mutex;
	pthread_cond_t changed;
	sp_bool stop, woken;
	void (*run)(void);
} timer = { .mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER };

static void *timer_thread_main(void *unused)
{
	timer.run();
	return NULL;
}

int sp_os_timer_thread_start(void (*run)(void))
{
	timer.run = run;
	return pthread_create(&timer.thread, NULL, timer_thread_main, NULL);
}

void sp_os_timer_thread_stop(void)
{
	pthread_mutex_lock(&timer.mutex);
	timer.stop = 1;
	pthread_cond_signal(&timer.changed);
	pthread_mutex_unlock(&timer.mutex);
	pthread_join(timer.thread, NULL);
}

void sp_os_timer_thread_wake(void)
{
	pthread_mutex_lock(&timer.mutex);
	timer.woken = 1;
	pthread_cond_signal(&timer.changed);
	pthread_mutex_unlock(&timer.mutex);
}

sp_bool sp_os_timer_thread_sleep(sp_ulong until)
{
	struct timespec deadline = { (time_t)(until / NS_PER_S), (long)(until % NS_PER_S) };
	sp_bool stop;

	pthread_mutex_lock(&timer.mutex);
	while (!timer.stop && !timer.woken &&
	       pthread_cond_clockwait(&timer.changed, &timer.mutex, CLOCK_MONOTONIC, &deadline) !=
		       ETIMEDOUT)
		;
	stop = timer.stop;
	timer.woken = 0;
	pthread_mutex_unlock(&timer.mutex);
	return !stop;
}

sp_u32 sp_os_cpus(void)
{
	return sp_user_cpus;
}

sp_u32 sp_user_cpus;

sp_ulong sp_os_memory(void)
{
	return (sp_ulong)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

sp_ulong sp_os_now(void)
{
	return sp_monotonic_ns();
}

sp_bool sp_os_killed(void)
{
	return 0;
}

sp_bool sp_os_runner_is_dying(void)
{
	return 0;
}

void sp_os_delay(sp_long microseconds)
{
	usleep(microseconds);
}

void sp_os_relax(void)
{
	sched_yield();
}

sp_long sp_os_stack_left(struct sp_ctx *c)
{
	/* Beyond what the kernel needs: the C library's frames are large. */
	enum { LIBRARY_STACK = 64 * 1024 };
	static __thread void *base;

	if (!base) {
		pthread_attr_t attributes;
		size_t size;

		if (pthread_getattr_np(pthread_self(), &attributes))
			return 0;
		pthread_attr_getstack(&attributes, &base, &size);
		pthread_attr_destroy(&attributes);
	}
	return (char *)__builtin_frame_address(0) - (char *)base - LIBRARY_STACK;
}

void sp_os_wake_runner(void)
{
	eventfd_write(runner_event, 1);
}

void sp_os_wake_grower(void)
{
	/* A report fills the pool itself when it runs low. */
}

/* Going through the kernel turns a bad address into an error instead of a crash. */
sp_bool sp_os_read(enum sp_space space, void *to, sp_ulong address, sp_ulong size)
{
	struct iovec local = { to, size }, remote = { (void *)address, size };

	return process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == (ssize_t)size;
}

sp_bool sp_os_write(sp_ulong address, const void *from, sp_ulong size)
{
	struct iovec local = { (void *)from, size }, remote = { (void *)address, size };

	return process_vm_writev(getpid(), &local, 1, &remote, 1, 0) == (ssize_t)size;
}

sp_bool sp_os_write_user(sp_ulong address, const void *from, sp_ulong size)
{
	return sp_os_write(address, from, size);
}

int sp_user_long_size(void)
{
	return sizeof(long);
}

int sp_os_vsnprintf(char *to, sp_ulong size, const char *format, va_list args)
{
	return vsnprintf(to, size, format, args);
}

struct sp_mask sp_os_mask(void)
{
	return (struct sp_mask){ 0 };
}

void sp_os_unmask(struct sp_mask mask)
{
}

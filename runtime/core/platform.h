/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What the core asks of the place where it runs. kernel/ and user/ each
 * supply these, and the task and time primitives of abi/library.h.
 */
#ifndef SPILE_CORE_PLATFORM_H
#define SPILE_CORE_PLATFORM_H

#include "abi/script.h"

/* These may sleep. Memory comes zeroed, and aligned to a cache line. */
void *sp_os_alloc(sp_ulong size);
void sp_os_free(void *memory);
void *sp_os_alloc_rings(sp_ulong size);
void sp_os_free_rings(void *memory);
void sp_os_nap(void);
void sp_os_yield(void);
/* Lets one handler at a time run in process context. */
void sp_os_report_lock(void);
void sp_os_report_unlock(void);
/* A thread for timers that run in process context. */
int sp_os_timer_thread_start(void (*run)(void));
void sp_os_timer_thread_stop(void);
/* Sleeps that thread until a time of sp_os_now(), or a wake-up. Returns false once it must end. */
sp_bool sp_os_timer_thread_sleep(sp_ulong until);
void sp_os_timer_thread_wake(void);

/* These work in any context. */
sp_u32 sp_os_cpus(void);
sp_ulong sp_os_memory(void);
sp_ulong sp_os_now(void);
sp_bool sp_os_killed(void);
sp_bool sp_os_runner_is_dying(void);
void sp_os_delay(sp_long microseconds);
void sp_os_relax(void);
sp_long sp_os_stack_left(struct sp_ctx *c);
void sp_os_wake_runner(void);
/* Has sp_heap_refill() called soon, in a context that may sleep. */
void sp_os_wake_grower(void);
sp_bool sp_os_read(enum sp_space space, void *to, sp_ulong address, sp_ulong size);
/* These write 1, 2, 4 or 8 bytes. */
sp_bool sp_os_write(sp_ulong address, const void *from, sp_ulong size);
sp_bool sp_os_write_user(sp_ulong address, const void *from, sp_ulong size);
int sp_os_vsnprintf(char *to, sp_ulong size, const char *format, __builtin_va_list args)
	SP_PRINTF(3, 0);

/*
 * Keeps interrupts and event handlers off this CPU, so that a lock taken
 * meanwhile is never waited for on top of its holder. Calls may nest.
 */
struct sp_mask {
	unsigned long flags;
	sp_bool was_busy;
};

struct sp_mask sp_os_mask(void);
void sp_os_unmask(struct sp_mask mask);

/* For short, bounded holds that never nest in a cycle. The caller is masked. */
static inline void sp_spin_lock(int *lock)
{
	while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
		while (__atomic_load_n(lock, __ATOMIC_RELAXED))
			sp_os_relax();
}

static inline void sp_spin_unlock(int *lock)
{
	__atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

/* The same, for a caller that may not be masked. */
static inline struct sp_mask sp_spin_lock_masking(int *lock)
{
	struct sp_mask mask = sp_os_mask();

	sp_spin_lock(lock);
	return mask;
}

static inline void sp_spin_unlock_masking(int *lock, struct sp_mask mask)
{
	sp_spin_unlock(lock);
	sp_os_unmask(mask);
}

#define sp_container_of(pointer, type, member) \
	((type *)((char *)(pointer) - __builtin_offsetof(type, member)))

#endif

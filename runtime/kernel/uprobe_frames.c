// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The kernel keeps a list of each task's probed calls, with no room for a consumer's data. This is
 * a list beside it, kept by the same rules: a call that lies deeper in the stack than the present
 * one was left by longjmp, a child inherits the list, and exec and exit end it.
 */
#include <linux/hashtable.h>
#include <linux/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>
#include <linux/uprobes.h>

#include "kernel/areas.h"
#include "kernel/uprobe.h"

#ifdef CONFIG_UPROBES

/* Only calls that the kernel failed to hook can make this list the longer one. */
enum { FRAMES_MOST = 2 * MAX_URETPROBE_DEPTH };

struct frame {
	struct frame *outer;
	const void *key;
	unsigned long stack;
	size_t size;
	sp_long data[];
};

/* Only the task itself touches its frames, or its parent before it first runs. */
struct caller {
	struct hlist_node node;
	const struct task_struct *task;
	struct frame *top;
	unsigned int count;
	unsigned long trampoline; /* while an exception is on its way */
	struct rcu_head rcu;
};

static DEFINE_HASHTABLE(callers, 10);
static DEFINE_SPINLOCK(callers_lock);
static unsigned int users;

static struct caller *caller_find(const struct task_struct *task)
{
	struct caller *caller;

	rcu_read_lock();
	hash_for_each_possible_rcu(callers, caller, node, (unsigned long)task)
		if (caller->task == task)
			break;
	rcu_read_unlock();
	return caller;
}

static struct caller *caller_new(const struct task_struct *task, gfp_t flags)
{
	struct caller *caller = kzalloc(sizeof(*caller), flags | __GFP_NOWARN);

	if (!caller)
		return NULL;
	caller->task = task;
	spin_lock(&callers_lock);
	hash_add_rcu(callers, &caller->node, (unsigned long)task);
	spin_unlock(&callers_lock);
	return caller;
}

static struct frame *frame_pop(struct caller *caller)
{
	struct frame *frame = caller->top;

	caller->top = frame->outer;
	caller->count--;
	return frame;
}

static void frames_drop_below(struct caller *caller, unsigned long stack)
{
	while (caller->top && caller->top->stack < stack)
		kfree(frame_pop(caller));
}

static void caller_free(struct caller *caller)
{
	if (!caller)
		return;
	while (caller->top)
		kfree(frame_pop(caller));
	spin_lock(&callers_lock);
	hash_del_rcu(&caller->node);
	spin_unlock(&callers_lock);
	kfree_rcu(caller, rcu);
}

unsigned long sp_user_word(unsigned long address)
{
	unsigned long word;

	if (sp_user_word_size() == sizeof(u32))
		return get_user(word, (u32 __user *)address) ? 0 : word;
	return get_user(word, (unsigned long __user *)address) ? 0 : word;
}

bool sp_is_trampoline(unsigned long address)
{
	struct mm_struct *mm = current->mm;
	struct sp_area area = {};
	bool is_read;

	if (!address || !PAGE_ALIGNED(address))
		return false;
	mmap_read_lock(mm);
	is_read = sp_area_read(mm, vma_lookup(mm, address), &area);
	mmap_read_unlock(mm);
	return is_read && sp_area_is_trampoline(&area);
}

bool sp_trampoline_keep(unsigned long address)
{
	struct caller *caller = caller_find(current) ?: caller_new(current, GFP_KERNEL);

	if (caller)
		caller->trampoline = address;
	return caller;
}

unsigned long sp_trampoline_take(void)
{
	struct caller *caller = caller_find(current);
	unsigned long address = caller ? caller->trampoline : 0;

	if (caller)
		caller->trampoline = 0;
	return address;
}

unsigned long sp_return_address(unsigned long stack)
{
	unsigned long address = sp_user_word(stack);

	for (const struct return_instance *call = current->utask->return_instances; call;
	     call = call->next)
		if (call->stack == stack && sp_is_trampoline(address))
			return call->orig_ret_vaddr;
	return address;
}

void *sp_frame_push(const void *key, unsigned long stack, size_t size)
{
	struct caller *caller = caller_find(current) ?: caller_new(current, GFP_KERNEL);
	struct frame *frame;

	if (!caller)
		return NULL;
	frames_drop_below(caller, stack);
	/* A tail call finds its return address replaced already, and a call after longjmp does not. */
	if (caller->top && caller->top->stack == stack && !sp_is_trampoline(sp_user_word(stack)))
		frames_drop_below(caller, stack + 1);
	frame = caller->count < FRAMES_MOST ?
			kmalloc(sizeof(*frame) + size, GFP_KERNEL | __GFP_NOWARN) :
			NULL;
	if (!frame)
		return NULL;
	*frame = (struct frame){ caller->top, key, stack, size };
	caller->top = frame;
	caller->count++;
	return frame->data;
}

/* A 32-bit function may take arguments off the stack as it returns. */
static unsigned long stack_before_return(const struct caller *caller, unsigned long stack)
{
	unsigned long nearest = stack;

	for (const struct frame *frame = caller->top; frame && frame->stack <= stack;
	     frame = frame->outer)
		nearest = frame->stack;
	return nearest;
}

void *sp_frame_take(const void *key, unsigned long stack)
{
	struct caller *caller = caller_find(current);
	const struct frame *frame;

	if (!caller)
		return NULL;
	if (sp_user_word_size() == sizeof(u32))
		stack = stack_before_return(caller, stack);
	frames_drop_below(caller, stack);
	frame = caller->top;
	while (frame && frame->stack == stack && frame->key != key)
		frame = frame->outer;
	if (!frame || frame->stack != stack)
		return NULL;
	while (caller->top != frame)
		kfree(frame_pop(caller));
	return frame_pop(caller)->data;
}

void sp_frame_free(void *data)
{
	if (data)
		kfree((char *)data - offsetof(struct frame, data));
}

static void task_forked(void *data, struct task_struct *parent, struct task_struct *child)
{
	const struct caller *original =
		child->utask && child->utask->return_instances ? caller_find(parent) : NULL;
	struct caller *copy = original && original->top ? caller_new(child, GFP_ATOMIC) : NULL;
	struct frame **last = copy ? &copy->top : NULL;

	for (const struct frame *frame = original ? original->top : NULL; frame;
	     frame = frame->outer) {
		struct frame *twin = last ? kmemdup(frame, sizeof(*frame) + frame->size,
						    GFP_ATOMIC | __GFP_NOWARN) :
					    NULL;

		if (!twin) {
			sp_session_lose(SP_LOSS_USER_RETURN, 1);
			continue;
		}
		twin->outer = NULL;
		*last = twin;
		last = &twin->outer;
		copy->count++;
	}
}

static void task_replaced(void *data, struct task_struct *task, pid_t old,
			  struct linux_binprm *program)
{
	caller_free(caller_find(task));
}

static void task_ended(void *data, struct task_struct *task)
{
	caller_free(caller_find(task));
}

/* The tap that frees a task's frames is there for longer than any that makes them. */
static struct sp_tap taps[] = { { "sched_process_exit", task_ended },
				{ "sched_process_exec", task_replaced },
				{ "sched_process_fork", task_forked } };

void sp_frames_start(struct sp_ctx *c, const struct sp_site *site)
{
	if (users++)
		return;
	for (size_t i = 0; i < ARRAY_SIZE(taps); i++)
		sp_tap_attach(c, site, &taps[i]);
}

void sp_frames_stop(void)
{
	struct hlist_node *next;
	struct caller *caller;
	unsigned int bucket;

	if (--users)
		return;
	for (size_t i = ARRAY_SIZE(taps); i--;)
		sp_tap_detach(&taps[i]);
	tracepoint_synchronize_unregister();
	hash_for_each_safe(callers, bucket, next, caller, node)
		caller_free(caller);
}

#endif

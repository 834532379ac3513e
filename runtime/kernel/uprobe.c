// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Probes in the code of programs and libraries. The sites at one place in a file share a uprobe,
 * whose filter keeps the breakpoint out of the processes that none of them is for.
 * abi/process.h describes a site's arguments.
 */
#include "kernel/uprobe.h"

#include <linux/sort.h>
#include <linux/workqueue.h>

#include "kernel/compat.h"
#include "kernel/families.h"
#include "kernel/images.h"

#ifdef CONFIG_UPROBES

/* A return site's part of a call's frame. */
struct share {
	sp_long entered;
	sp_long saved[];
};

struct stop {
	struct uprobe_consumer consumer;
	const struct sp_site **sites, **end; /* in the script's order */
	size_t frame_size;		     /* 0 if no return needs to know of its entry */
	sp_uprobe_action *action;
	struct sp_uprobe uprobe;
	loff_t semaphore;
	bool armed;
};

struct uprobes {
	const struct sp_site **sites;
	struct stop *stops;
	u32 count, attached;
	bool has_frames;
	struct work_struct work;
	int error; /* of the first stop that is not attached */
};

static bool site_is_return(const struct sp_site *site)
{
	return site->args[SP_UPROBE_OPTIONS] & SP_UPROBE_RETURN;
}

static size_t share_size(const struct sp_site *site)
{
	if (!site_is_return(site) || (!site->entry && !site->callers))
		return 0;
	return sizeof(struct share) + ALIGN(site->entry_size, sizeof(sp_long));
}

static bool stop_wants(const struct stop *stop, struct task_struct *task, struct mm_struct *mm)
{
	for (const struct sp_site **site = stop->sites; site != stop->end; site++)
		if (sp_subject_wants((*site)->subject, task, mm))
			return true;
	return false;
}

/* A task that is still being forked may be about to join the target's line. */
static bool owner_is_wanted(const struct stop *stop, struct task_struct *task, struct mm_struct *mm)
{
	return task && (READ_ONCE(task->__state) == TASK_NEW || stop_wants(stop, task, mm));
}

/* After vfork two processes share the memory, and either may be the one that is wanted. */
static bool memory_is_wanted(const struct stop *stop, struct mm_struct *mm)
{
	struct task_struct *task __maybe_unused, *process __maybe_unused;
	bool wanted = mm == current->mm && stop_wants(stop, current, mm);

	rcu_read_lock();
#ifdef CONFIG_MEMCG
	wanted = wanted || owner_is_wanted(stop, rcu_dereference(mm->owner), mm);
#else
	for_each_process_thread(process, task)
		wanted = wanted || (READ_ONCE(task->mm) == mm && owner_is_wanted(stop, task, mm));
#endif
	rcu_read_unlock();
	return wanted;
}

static bool stop_filter(struct uprobe_consumer *consumer, SP_UPROBE_FILTER_ARGS(mm))
{
	const struct stop *stop = container_of(consumer, struct stop, consumer);

	return memory_is_wanted(stop, mm) && sp_file_is_unchanged(*stop->sites);
}

static noinline bool caller_is_listed(const struct sp_site *site, const struct pt_regs *regs,
				      sp_ulong bias)
{
	sp_long options = site->args[SP_UPROBE_OPTIONS];
	unsigned long base = ((const unsigned long *)regs)[(u8)(options >> SP_UPROBE_BASE_SHIFT)];
	unsigned long address = sp_return_address(base + (options >> SP_UPROBE_OFFSET_SHIFT));

	for (const sp_long *caller = site->callers; *caller; caller++)
		if (*caller + bias == address)
			return true;
	return false;
}

static __always_inline bool site_run(const struct sp_site *site, sp_handler_fn *handler,
				     const struct pt_regs *regs, sp_ulong bias, void *saved)
{
	sp_ulong words[SP_HIT_WORDS] = { [SP_HIT_BIAS] = bias };
	unsigned long flags;
	struct sp_context *context;
	bool handled;

	sp_images_await();
	context = sp_event_enter(&flags);
	if (!context)
		return false;
	context->ctx.regs = (const sp_ulong *)regs;
	context->ctx.args = words;
	context->ctx.entry = saved;
	handled = sp_event_run(context, site, handler);
	sp_event_leave(context, flags);
	return handled;
}

/* Gives null, and counts the loss, unless the return will be seen. */
static char *return_await(const struct stop *stop, const struct pt_regs *regs)
{
	bool is_hooked = current->utask->depth < MAX_URETPROBE_DEPTH;
	char *frame = is_hooked && stop->frame_size ?
			      sp_frame_push(stop, regs->sp, stop->frame_size) :
			      NULL;

	if ((!is_hooked || (stop->frame_size && !frame)) && sp_is_running())
		sp_session_lose(SP_LOSS_USER_RETURN, 1);
	return frame;
}

/* A child has inherited the breakpoint, or another tracer has placed it. */
static noinline int stop_decline(const struct stop *stop)
{
	return memory_is_wanted(stop, current->mm) ? 0 : UPROBE_HANDLER_REMOVE;
}

static int stop_hit(struct uprobe_consumer *consumer, struct pt_regs *regs SP_UPROBE_COOKIE)
{
	const struct stop *stop = container_of(consumer, struct stop, consumer);
	sp_ulong bias = instruction_pointer(regs) - (*stop->sites)->args[SP_UPROBE_ADDRESS];
	char *frame;

	if (unlikely(!stop_wants(stop, current, current->mm)))
		return stop_decline(stop);
	frame = consumer->ret_handler ? return_await(stop, regs) : NULL;
	for (const struct sp_site **at = stop->sites; at != stop->end; at++) {
		const struct sp_site *site = *at;
		struct share *share = (struct share *)frame;
		bool runs = (stop->end - stop->sites == 1 ||
			     sp_subject_wants(site->subject, current, current->mm)) &&
			    (likely(!site->callers) || caller_is_listed(site, regs, bias));

		if (!site_is_return(site)) {
			if (runs)
				site_run(site, site->handler, regs, bias, NULL);
		} else if (frame && share_size(site)) {
			share->entered = runs && (!site->entry || site_run(site, site->entry, regs,
									   bias, share->saved));
			frame += share_size(site);
		}
	}
	return 0;
}

static int stop_act(struct uprobe_consumer *consumer, struct pt_regs *regs SP_UPROBE_COOKIE)
{
	const struct stop *stop = container_of(consumer, struct stop, consumer);

	return stop->action(stop->sites, stop->end) ? 0 : stop_decline(stop);
}

static int stop_returned(struct uprobe_consumer *consumer, unsigned long function,
			 struct pt_regs *regs SP_UPROBE_COOKIE)
{
	const struct stop *stop = container_of(consumer, struct stop, consumer);
	sp_ulong bias = function - (*stop->sites)->args[SP_UPROBE_ADDRESS];
	char *frame = stop->frame_size ? sp_frame_take(stop, regs->sp - sp_user_word_size()) : NULL;
	size_t offset = 0;

	for (const struct sp_site **at = stop->sites; at != stop->end; at++) {
		const struct sp_site *site = *at;
		struct share *share = frame ? (struct share *)(frame + offset) : NULL;

		if (site_is_return(site) && (!share_size(site) || (share && share->entered)) &&
		    sp_subject_wants(site->subject, current, current->mm))
			site_run(site, site->handler, regs, bias, share ? share->saved : NULL);
		offset += share_size(site);
	}
	sp_frame_free(frame);
	return 0;
}

static struct inode *site_inode(const struct sp_site *site)
{
	return site->subject->code->open->inode;
}

static int place_compare(const struct sp_site *a, const struct sp_site *b)
{
	sp_long first = a->args[SP_UPROBE_OFFSET], second = b->args[SP_UPROBE_OFFSET];

	if (site_inode(a) != site_inode(b))
		return site_inode(a) < site_inode(b) ? -1 : 1;
	return (first > second) - (first < second);
}

static int site_compare(const void *left, const void *right)
{
	const struct sp_site *const *a = left, *const *b = right;

	return place_compare(*a, *b) ?: (int)((*a)->index - (*b)->index);
}

static const char *refusal_text(int error)
{
	switch (error) {
	case -ENOTSUPP:
	case -ENOEXEC:
		return "the kernel cannot probe the instruction there";
	case -EIO:
		return "its file is on a file system that uprobes cannot use";
	case -EINVAL:
		return "the kernel refused; another tracer may have a probe there with a different semaphore";
	default:
		return "the kernel refused a uprobe there";
	}
}

static int stop_arm(struct stop *stop, bool armed)
{
	int error = 0;

	if (armed && !stop->armed)
		error = sp_uprobe_register(&stop->uprobe, stop->semaphore, &stop->consumer);
	else if (!armed && stop->armed)
		sp_uprobe_unregister(&stop->uprobe, &stop->consumer);
	stop->armed = armed && !error;
	return error;
}

static void stop_prepare(struct sp_ctx *c, struct uprobes *own, struct stop *stop)
{
	const struct sp_site *first = *stop->sites;

	stop->consumer.handler = stop->action ? stop_act : stop_hit;
	stop->consumer.filter = stop_filter;
	for (const struct sp_site **site = stop->sites; site != stop->end; site++) {
		stop->semaphore = stop->semaphore ?: (*site)->args[SP_UPROBE_SEMAPHORE];
		stop->frame_size += share_size(*site);
		if (site_is_return(*site))
			stop->consumer.ret_handler = stop_returned;
	}
	if (stop->frame_size && !own->has_frames) {
		own->has_frames = true;
		sp_frames_start(c, first);
	}
	stop->uprobe = (struct sp_uprobe){ site_inode(first), first->args[SP_UPROBE_OFFSET] };
}

static void stops_attach(struct work_struct *work)
{
	struct uprobes *own = container_of(work, struct uprobes, work);

	for (; own->attached < own->count; own->attached++) {
		own->error = stop_arm(&own->stops[own->attached], true);
		if (own->error)
			break;
		cond_resched();
	}
}

static void stops_detach(struct work_struct *work)
{
	struct uprobes *own = container_of(work, struct uprobes, work);

	for (u32 i = 0; i < own->attached; i++) {
		stop_arm(&own->stops[i], false);
		cond_resched();
	}
	sp_uprobes_wait();
}

/*
 * A task that is being killed cannot reach another's pages. The kernel would then leave its
 * breakpoints in them, and leak the uprobes, so this is done by a worker and not by the runner.
 */
static void stops_change(struct uprobes *own, work_func_t change)
{
	INIT_WORK(&own->work, change);
	queue_work(system_unbound_wq, &own->work);
	flush_work(&own->work);
}

void sp_uprobes_attach(struct sp_ctx *c, const struct sp_group *group, sp_uprobe_action *action)
{
	struct uprobes *own = group->hold->data = sp_os_alloc(sizeof(*own));
	const struct sp_site **next, **end;

	sp_subjects_bind(c, group);
	for (u32 i = 0; i < group->count && !c->failed; i++)
		sp_file_check_code(c, &group->sites[i]);
	if (c->failed)
		return;
	if (own) {
		own->sites = sp_os_alloc(group->count * sizeof(const struct sp_site *));
		own->stops = sp_os_alloc(group->count * sizeof(*own->stops));
	}
	if (!own || !own->sites || !own->stops) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	for (u32 i = 0; i < group->count; i++)
		own->sites[i] = &group->sites[i];
	sort(own->sites, group->count, sizeof(const struct sp_site *), site_compare, NULL);
	for (next = own->sites, end = next + group->count; next != end && !c->failed;) {
		struct stop *stop = &own->stops[own->count++];

		stop->action = action;
		stop->sites = next;
		while (next != end && !place_compare(*stop->sites, *next))
			next++;
		stop->end = next;
		stop_prepare(c, own, stop);
	}
	if (!c->failed)
		stops_change(own, stops_attach);
	if (own->error)
		sp_attach_fail(c, *own->stops[own->attached].sites, refusal_text(own->error),
			       own->error);
}

/* A call that is still to return does so through the kernel's own trampoline, and finds no consumer. */
void sp_uprobes_detach(const struct sp_group *group)
{
	struct uprobes *own = group->hold->data;

	if (own) {
		stops_change(own, stops_detach);
		if (own->has_frames)
			sp_frames_stop();
		sp_os_free(own->sites);
		sp_os_free(own->stops);
	}
	sp_os_free(own);
	sp_subjects_release();
}

static void uprobes_attach(struct sp_ctx *c, const struct sp_group *group)
{
	sp_uprobes_attach(c, group, NULL);
}

static int uprobes_arm(const struct sp_group *group)
{
	struct uprobes *own = group->hold->data;
	bool any_left = false;
	int error = 0;

	for (struct stop *stop = own->stops; stop != own->stops + own->attached && !error; stop++) {
		bool armed = false;

		for (const struct sp_site **site = stop->sites; site != stop->end; site++)
			armed |= sp_gate_is_armed((*site)->gate);
		any_left |= stop->armed && !armed;
		error = stop_arm(stop, armed);
		cond_resched();
	}
	/* Before any consumer is registered again. */
	if (any_left)
		sp_uprobes_wait();
	return error;
}

const struct sp_family sp_family_uprobe = { .attach = uprobes_attach,
					    .arm = uprobes_arm,
					    .detach = sp_uprobes_detach };

#endif

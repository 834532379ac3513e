// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * System calls. Two tracepoints serve all the sites, which are found by the call's number.
 *
 * A return is reported only for an entry that was seen, which leaves a record. The record holds
 * what the registers no longer say after exec or sigreturn, and the values of @entry.
 * abi/calls.h describes a site's arguments.
 */
#include "kernel/syscall.h"

#include <asm/syscall.h>
#include <asm/unistd.h>
#include <linux/compat.h>
#include <linux/tracepoint.h>

#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/process.h"
#include "kernel/processor.h"

DEFINE_PER_CPU(struct sp_call *, sp_call_now);

struct stop {
	const struct sp_site *site;
	union sp_call_form form;
	struct stop *next;
	u32 offset; /* of its share of the record */
	u8 options;
};

struct share {
	struct sp_call call;
	sp_long entered;
	sp_long saved[];
};

struct record {
	const struct stop *stops;
	char shares[];
};

/* The last number stands for all that are unknown. */
struct calls {
	struct stop *chains[2][SP_CALL_NUMBERS + 1];
	bool awaited[2][SP_CALL_NUMBERS + 1];
	struct sp_pending pending;
	struct tracepoint *enter, *exit;
	bool enter_attached, exit_attached;
	u32 count;
	struct stop stops[];
};

static const u8 registers[SP_CALL_ARGS] = { SP_CALL_REGISTERS };

static unsigned long number_index(unsigned long number)
{
	return min_t(unsigned long, number, SP_CALL_NUMBERS);
}

static __always_inline bool stop_is_for_task(const struct stop *stop)
{
	return likely(!(stop->options & SP_CALL_SUBJECT)) ||
	       sp_subject_wants(stop->site->subject, current, current->mm);
}

static void call_unreadable(struct sp_ctx *c)
{
	sp_warn(c, "missed a 32-bit system call whose arguments were not in memory");
}

static void call_unwritable(struct sp_ctx *c)
{
	sp_fail(c, "this argument of a 32-bit system call is in no register, and cannot be set");
}

static __always_inline bool call_load(struct sp_call *call, const struct stop *stop,
				      const struct pt_regs *regs, long number, bool narrow)
{
	call->number = number;
	if (unlikely(narrow))
		return sp_call_load_32(call, stop->form, regs);
	call->long_size = call->time_size = sizeof(long);
#pragma GCC unroll 6
	for (int i = 0; i < SP_CALL_ARGS; i++)
		call->args[i] = ((const unsigned long *)regs)[registers[i]];
	return true;
}

static __always_inline bool call_run(struct sp_context *context, const struct stop *stop,
				     sp_handler_fn *handler, struct sp_call *call)
{
	context->ctx.args = call->args;
	raw_cpu_write(sp_call_now, call);
	return sp_event_run(context, stop->site, handler);
}

static noinline void call_run_writing(struct sp_context *context, const struct stop *stop,
				      struct sp_call *call, struct pt_regs *regs)
{
	struct sp_call before = *call;

	call_run(context, stop, stop->site->handler, call);
	for (int i = 0; i < SP_CALL_ARGS; i++) {
		if (call->args[i] == before.args[i])
			continue;
		if (call->long_size == sizeof(long))
			((unsigned long *)regs)[registers[i]] = call->args[i];
		else if (!sp_call_store_32(stop->form, regs, i, call->args[i]))
			sp_event_run(context, stop->site, call_unwritable);
	}
}

static noinline void return_await(struct sp_context *context, struct calls *own,
				  const struct stop *stops, long number, bool narrow)
{
	const struct pt_regs *regs = (const struct pt_regs *)context->ctx.regs;
	struct record *record = NULL;

	for (const struct stop *stop = stops; stop; stop = stop->next) {
		struct share *share;
		bool selected = sp_call_selects(stop->form, regs) && stop_is_for_task(stop);

		if (!(stop->options & SP_CALL_RETURN) || (!selected && !record))
			continue;
		if (!record) {
			record = sp_pending_claim(&own->pending);
			if (!record) {
				sp_context_lose(context, SP_LOSS_RETURN);
				return;
			}
			record->stops = stop;
		}
		share = (struct share *)(record->shares + stop->offset);
		context->ctx.entry = share->saved;
		share->entered = selected && call_load(&share->call, stop, regs, number, narrow);
		if (selected && !share->entered)
			sp_event_run(context, stop->site, call_unreadable);
		else if (selected && stop->site->entry)
			share->entered = call_run(context, stop, stop->site->entry, &share->call);
	}
}

static void call_entered(void *data, struct pt_regs *regs, long number)
{
	struct calls *own = data;
	bool narrow = sp_call_is_32();
	const struct stop *stops = own->chains[narrow][number_index(number)];
	struct sp_context *context;
	struct sp_call call;
	unsigned long flags;

	context = stops ? sp_event_enter(&flags) : NULL;
	if (!context)
		return;
	context->ctx.regs = (const sp_ulong *)regs;
	for (const struct stop *stop = stops; stop; stop = stop->next) {
		if (stop->options & SP_CALL_RETURN || !stop_is_for_task(stop) ||
		    (narrow && !sp_call_selects(stop->form, regs)))
			continue;
		if (!call_load(&call, stop, regs, number, narrow))
			sp_event_run(context, stop->site, call_unreadable);
		else if (unlikely(stop->options & SP_CALL_WRITES))
			call_run_writing(context, stop, &call, regs);
		else
			call_run(context, stop, stop->site->handler, &call);
	}
	if (own->awaited[narrow][number_index(number)])
		return_await(context, own, stops, number, narrow);
	raw_cpu_write(sp_call_now, NULL);
	sp_event_leave(context, flags);
}

static void call_left(void *data, struct pt_regs *regs, long result)
{
	struct calls *own = data;
	unsigned long number = number_index(syscall_get_nr(current, regs)), flags;
	struct sp_context *context;
	struct record *record;

	/* sigreturn leaves no number, and each kind of exec leaves that of the new program's execve. */
	if (!own->awaited[sp_call_is_32()][number] && number != SP_CALL_NUMBERS &&
	    number != (sp_call_is_32() ? SP_NR_32(execve) : __NR_execve))
		return;
	record = sp_pending_find(&own->pending);
	if (!record)
		return;
	context = sp_event_enter(&flags);
	for (const struct stop *stop = record->stops; stop; stop = stop->next) {
		struct share *share = (struct share *)(record->shares + stop->offset);

		if (!(stop->options & SP_CALL_RETURN) || !share->entered || !context)
			continue;
		context->ctx.regs = (const sp_ulong *)regs;
		context->ctx.entry = share->saved;
		call_run(context, stop, stop->site->handler, &share->call);
	}
	if (context) {
		raw_cpu_write(sp_call_now, NULL);
		sp_event_leave(context, flags);
	}
	sp_pending_release(&own->pending, record);
}

static void stop_add(struct calls *own, const struct sp_site *site, bool narrow, long number,
		     union sp_call_form form)
{
	struct stop *stop = &own->stops[own->count++];

	*stop = (struct stop){ site, form, own->chains[narrow][number],
			       .options = site->args[SP_CALL_OPTIONS] };
	own->chains[narrow][number] = stop;
}

static void site_add(struct calls *own, const struct sp_site *site)
{
	long number = site->args[SP_CALL_NUMBER];
	union sp_call_form none = {};

	for (long i = 0; number == SP_CALL_ANY && i < 2L * (SP_CALL_NUMBERS + 1); i++)
		stop_add(own, site, i % 2, i / 2, none);
	if (number >= 0)
		stop_add(own, site, false, number, none);
	for (int i = 0; i < SP_CALL_FORMS; i++) {
		union sp_call_form form = { site->args[SP_CALL_FORM + i] };

		if (form.exists)
			stop_add(own, site, true, form.number, form);
	}
}

static bool never_returns(bool narrow, long number)
{
	return narrow ? number == SP_NR_32(exit) || number == SP_NR_32(exit_group) :
			number == __NR_exit || number == __NR_exit_group;
}

/* Returns the most that the shares of one call's record take. */
static unsigned long shares_place(struct calls *own)
{
	unsigned long most = 0;

	for (long i = 0; i < 2L * (SP_CALL_NUMBERS + 1); i++) {
		unsigned long size = 0;

		for (struct stop *stop = own->chains[i % 2][i / 2]; stop; stop = stop->next) {
			stop->offset = size;
			if (stop->options & SP_CALL_RETURN)
				size += sizeof(struct share) +
					ALIGN(stop->site->entry_size, sizeof(sp_long));
		}
		own->awaited[i % 2][i / 2] = size && !never_returns(i % 2, i / 2);
		most = max(most, size);
	}
	return most;
}

static void tracepoint_visit(struct tracepoint *tracepoint, void *data)
{
	struct calls *own = data;

	if (!strcmp(tracepoint->name, "sys_enter"))
		own->enter = tracepoint;
	else if (!strcmp(tracepoint->name, "sys_exit"))
		own->exit = tracepoint;
}

/* The way out is watched first and longest, so that no record is left behind while both are. */
static int calls_arm(struct calls *own, bool armed)
{
	int error = 0;

	if (armed && own->pending.owners && !own->exit_attached) {
		error = tracepoint_probe_register(own->exit, call_left, own);
		own->exit_attached = !error;
	}
	if (armed && !error && !own->enter_attached) {
		error = tracepoint_probe_register(own->enter, call_entered, own);
		own->enter_attached = !error;
	}
	if (armed || !(own->enter_attached || own->exit_attached))
		return error;
	if (own->enter_attached)
		tracepoint_probe_unregister(own->enter, call_entered, own);
	if (own->exit_attached)
		tracepoint_probe_unregister(own->exit, call_left, own);
	own->enter_attached = own->exit_attached = false;
	tracepoint_synchronize_unregister();
	sp_pending_clear(&own->pending);
	return 0;
}

/* All the sites share the two tracepoints. */
static int syscall_arm(const struct sp_group *group)
{
	bool armed = false;

	for (u32 i = 0; i < group->count; i++)
		armed |= sp_gate_is_armed(group->sites[i].gate);
	return calls_arm(group->hold->data, armed);
}

static void syscall_attach(struct sp_ctx *c, const struct sp_group *group)
{
	unsigned long stops = 0, shares = 0;
	struct calls *own;
	int error;

	sp_subjects_bind(c, group);
	if (c->failed)
		return;
	for (u32 i = 0; i < group->count; i++)
		stops += group->sites[i].args[SP_CALL_NUMBER] == SP_CALL_ANY ?
				 2 * (SP_CALL_NUMBERS + 1) :
				 1 + SP_CALL_FORMS;
	own = group->hold->data = sp_os_alloc(struct_size(own, stops, stops));
	/* Backwards, so that each chain is in the script's order. */
	for (u32 i = group->count; own && i--;)
		site_add(own, &group->sites[i]);
	shares = own ? shares_place(own) : 0;
	if (!own || (shares && !sp_pending_init(&own->pending, sizeof(struct record) + shares))) {
		sp_attach_fail_memory(c, group->sites);
		return;
	}
	for_each_kernel_tracepoint(tracepoint_visit, own);
	if (!own->enter || !own->exit) {
		sp_attach_fail(c, group->sites, "the kernel has no tracepoints on system calls",
			       -ENOENT);
		return;
	}
	error = calls_arm(own, true);
	if (error)
		sp_attach_fail(c, group->sites, "the kernel refused the tracepoint", error);
}

static void syscall_detach(const struct sp_group *group)
{
	struct calls *own = group->hold->data;

	if (own) {
		calls_arm(own, false);
		sp_pending_free(&own->pending);
	}
	sp_os_free(own);
	sp_subjects_release();
}

const struct sp_family sp_family_syscall = { .attach = syscall_attach,
					     .arm = syscall_arm,
					     .detach = syscall_detach };

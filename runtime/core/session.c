// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/session.h"
#include "core/context.h"
#include "core/resources.h"
#include "core/shard.h"

#define HURRY_NS 1000000000ULL
#define NO_MEMORY (-12) /* the kernel's -ENOMEM */

int sp_state;

static struct {
	struct sp_setup setup;
	struct sp_surroundings surroundings;
	sp_u32 attached; /* groups whose attach was called */
	sp_ulong errors, suppressed_errors, lost[SP_LOSS_SLOTS];
	sp_u32 hurried;
	sp_ulong hurried_since;
	sp_bool failed, aborted, has_reader;
} session;

static int state_get(void)
{
	return __atomic_load_n(&sp_state, __ATOMIC_ACQUIRE);
}

static sp_bool state_move(int from, int to)
{
	return __atomic_compare_exchange_n(&sp_state, &from, to, 0, __ATOMIC_SEQ_CST,
					   __ATOMIC_SEQ_CST);
}

void sp_exit(void)
{
	if (state_move(SP_STATE_STARTING, SP_STATE_STOPPING) ||
	    state_move(SP_STATE_RUNNING, SP_STATE_STOPPING))
		sp_os_wake_runner();
}

sp_bool sp_session_count_error(sp_bool in_handler)
{
	sp_ulong errors;

	if (in_handler && sp_script.suppress_errors) {
		__atomic_fetch_add(&session.suppressed_errors, 1, __ATOMIC_RELAXED);
		return 0;
	}
	errors = __atomic_add_fetch(&session.errors, 1, __ATOMIC_RELAXED);
	if (!in_handler || errors > (sp_ulong)sp_script.limits.errors) {
		__atomic_store_n(&session.failed, 1, __ATOMIC_RELEASE);
		sp_exit();
	}
	return 1;
}

sp_bool sp_session_failed(void)
{
	return __atomic_load_n(&session.failed, __ATOMIC_ACQUIRE);
}

void sp_session_abort(void)
{
	__atomic_store_n(&session.aborted, 1, __ATOMIC_RELAXED);
	sp_exit();
}

sp_bool sp_session_interrupted(void)
{
	return __atomic_load_n(&session.aborted, __ATOMIC_RELAXED) || sp_os_runner_is_dying();
}

sp_bool sp_session_aborted(void)
{
	return sp_session_interrupted() || sp_os_killed();
}

void sp_session_set_reader(sp_bool present)
{
	__atomic_store_n(&session.has_reader, present, __ATOMIC_RELAXED);
}

sp_bool sp_session_has_reader(void)
{
	return __atomic_load_n(&session.has_reader, __ATOMIC_RELAXED);
}

void sp_session_hurry(void)
{
	if (!__atomic_load_n(&session.hurried, __ATOMIC_RELAXED))
		__atomic_store_n(&session.hurried_since, sp_os_now(), __ATOMIC_RELAXED);
	__atomic_fetch_add(&session.hurried, 1, __ATOMIC_RELEASE);
}

void sp_session_unhurry(void)
{
	__atomic_fetch_sub(&session.hurried, 1, __ATOMIC_RELAXED);
}

sp_bool sp_session_awaits_reader(void)
{
	if (!sp_session_has_reader() || sp_session_aborted())
		return 0;
	return !__atomic_load_n(&session.hurried, __ATOMIC_ACQUIRE) ||
	       sp_os_now() < __atomic_load_n(&session.hurried_since, __ATOMIC_RELAXED) + HURRY_NS;
}

const struct sp_setup *sp_session_setup(void)
{
	return &session.setup;
}

sp_bool sp_session_set_up(const struct sp_setup *setup)
{
	if (sp_contexts)
		return 0;
	session.setup = *setup;
	session.setup.remote_uri[sizeof(setup->remote_uri) - 1] = '\0';
	return sp_resources_alloc(setup->ring_size);
}

sp_bool sp_session_surround(const struct sp_surroundings *surroundings)
{
	struct sp_surroundings *own = &session.surroundings;

	if (state_get() != SP_STATE_LOADED)
		return 0;
	*own = *surroundings;
	own->module[sizeof(own->module) - 1] = '\0';
	own->zone[sizeof(own->zone) - 1] = '\0';
	return 1;
}

const struct sp_surroundings *sp_surroundings(struct sp_ctx *c)
{
	if (!*session.surroundings.module)
		sp_fail(c, "this spile-run is too old to give a script its name and time zone");
	return &session.surroundings;
}

void *sp_session_setting(sp_ulong index, enum sp_type *type, sp_ulong *size)
{
	const struct sp_global *g;

	if (state_get() != SP_STATE_LOADED || index >= sp_script.settable_count)
		return SP_NULL;
	g = sp_script.settable[index];
	*type = g->type;
	*size = g->type == SP_TYPE_STRING ? sp_script.limits.string_size : (sp_long)sizeof(sp_long);
	return g->master;
}

void sp_attach_fail(struct sp_ctx *c, const struct sp_site *site, const char *why, int error)
{
	sp_fail(c, "cannot attach %s: %s (error %d)", site->point, why, error);
	if (error == NO_MEMORY)
		sp_advise(c, "the kernel is short of memory; free some, or probe less");
	sp_blame(c, -(int)site->place);
}

void sp_attach_fail_memory(struct sp_ctx *c, const struct sp_site *site)
{
	sp_attach_fail(c, site, "out of memory", NO_MEMORY);
}

void sp_session_warn_lapse(const struct sp_site *site, int error)
{
	struct sp_ctx *c;

	if (!error)
		return;
	c = sp_report_enter(SP_NULL);
	sp_record_c(
		c, SP_RECORD_WARNING,
		"%s missed the events of a CPU that came on line: the kernel refused it there (error %d)",
		site->point, error);
	sp_report_leave(c);
}

static void session_attach(void)
{
	struct sp_ctx *c = sp_report_enter(SP_NULL);

	while (session.attached < sp_script.group_count && !c->failed) {
		const struct sp_group *group = &sp_script.groups[session.attached++];

		if (group->family->attach)
			group->family->attach(c, group);
	}
	sp_report_leave(c);
}

static void session_detach(void)
{
	while (session.attached) {
		const struct sp_group *group = &sp_script.groups[--session.attached];

		if (group->family->detach)
			group->family->detach(group);
	}
}

static void session_move_globals(void (*move)(struct sp_ctx *c, const struct sp_global *g))
{
	struct sp_ctx *c = sp_report_enter(SP_NULL);

	for (sp_u32 i = 0; i < sp_script.global_count; i++)
		move(c, sp_script.globals[i]);
	sp_report_leave(c);
}

/* Probes are placed first, so that they are all live the moment the begin handlers finish. */
sp_bool sp_session_begin(void)
{
	const struct sp_group *end = sp_script.groups + sp_script.group_count, *group;

	if (!sp_contexts || !state_move(SP_STATE_LOADED, SP_STATE_STARTING))
		return 0;
	session_attach();
	for (group = sp_script.groups; group != end; group++)
		if (group->family->begin)
			group->family->begin(group);
	session_move_globals(sp_shards_scatter);
	if (state_move(SP_STATE_STARTING, SP_STATE_RUNNING))
		for (group = sp_script.groups; group != end; group++)
			if (group->family->start)
				group->family->start(group);
	sp_os_wake_runner();
	return 1;
}

void sp_session_lose(enum sp_loss cause, sp_ulong count)
{
	__atomic_fetch_add(&session.lost[cause], count, __ATOMIC_RELAXED);
}

static void session_count_losses(sp_ulong *lost)
{
	for (int cause = 0; cause < SP_LOSS_SLOTS; cause++)
		lost[cause] = __atomic_load_n(&session.lost[cause], __ATOMIC_RELAXED);
	for (sp_u32 i = 0; i < sp_context_count; i++)
		for (int cause = 0; cause < SP_LOSS_CAUSES; cause++)
			lost[cause] +=
				__atomic_load_n(&sp_contexts[i]->lost[cause], __ATOMIC_RELAXED);
}

/*
 * Only losses that cost time, and so point to a script that harms the machine,
 * count against MAXSKIPPED. The rest are reported and the script goes on.
 */
static sp_bool session_skipped_too_many(const sp_ulong *lost)
{
	return !sp_script.suppress_errors &&
	       lost[SP_LOSS_LOCK_WAIT] > (sp_ulong)sp_script.limits.skipped;
}

static void session_check_skipped(void)
{
	sp_ulong lost[SP_LOSS_SLOTS];
	struct sp_ctx *c;

	session_count_losses(lost);
	if (!session_skipped_too_many(lost))
		return;
	c = sp_report_enter(SP_NULL);
	sp_fail(c, "Skipped too many probes");
	sp_advise(c, "more than %lld events were skipped; raise -DMAXSKIPPED=N or -DMAXTRYLOCK=N",
		  sp_script.limits.skipped);
	sp_report_leave(c);
}

void sp_session_end(void)
{
	const struct sp_group *end = sp_script.groups + sp_script.group_count, *group;
	struct sp_ctx *c;

	sp_exit();
	if (!state_move(SP_STATE_STOPPING, SP_STATE_ENDING))
		return;
	/* A report may be waiting for the reader. Detaching would wait for it too, unkillably. */
	sp_os_report_lock();
	sp_os_report_unlock();
	session_detach();
	session_check_skipped();
	session_move_globals(sp_shards_gather);
	for (group = sp_script.groups; group != end; group++)
		if (group->family->end)
			group->family->end(group);
	c = sp_report_enter(SP_NULL);
	sp_timing_report(c);
	sp_report_leave(c);
	state_move(SP_STATE_ENDING, SP_STATE_DONE);
	sp_os_wake_runner();
}

void sp_session_abandon(void)
{
	sp_session_abort();
	session_detach();
	__atomic_store_n(&sp_state, SP_STATE_DONE, __ATOMIC_RELEASE);
}

void sp_session_free(void)
{
	for (sp_u32 i = 0; i < sp_script.group_count; i++)
		if (sp_script.groups[i].family->free)
			sp_script.groups[i].family->free();
	sp_resources_free();
}

static void session_watermark(struct sp_status *status)
{
	status->watermark = sp_os_now();
	status->watermark_ring = 0;
	/* Pairs with the exchange in ring_open(). */
	__atomic_thread_fence(__ATOMIC_SEQ_CST);
	for (sp_u32 i = 0; i < sp_context_count; i++) {
		struct sp_ring *ring = &sp_contexts[i]->ring;
		sp_ulong stamp;

		if (!__atomic_load_n(&ring->open, __ATOMIC_ACQUIRE))
			continue;
		/* Possibly the previous handler's stamp, which is just as safe a bound. */
		stamp = __atomic_load_n(&ring->stamp, __ATOMIC_RELAXED);
		if (stamp < status->watermark) {
			status->watermark = stamp;
			status->watermark_ring = i;
		}
	}
}

void sp_session_status(struct sp_status *status)
{
	*status = (struct sp_status){ .state = state_get() };
	if (!sp_contexts)
		return;
	status->rings = sp_context_count;
	status->ring_size = sp_contexts[0]->ring.size;
	status->errors = __atomic_load_n(&session.errors, __ATOMIC_RELAXED);
	status->suppressed_errors = __atomic_load_n(&session.suppressed_errors, __ATOMIC_RELAXED);
	session_count_losses(status->lost);
	if (session_skipped_too_many(status->lost))
		sp_exit();
	session_watermark(status);
}

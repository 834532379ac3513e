// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Arms and disarms sites as their gates move; see abi/gate.h. Arming is done at once. Disarming
 * waits until a gate has stayed closed for a while, so a condition that changes often loses no
 * event, and does not keep the kernel patching its code.
 *
 * This family's group comes last, so it begins after the begin handlers and is detached first.
 */
#include <linux/workqueue.h>

#include "kernel/event.h"
#include "kernel/families.h"
#include "kernel/wake.h"

enum { PERIOD_MS = 250, PATIENCE = 1, PATIENCE_LAGGING = 8 };

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define for_each_gate(gate)                          \
	for (struct sp_gate *gate = sp_script.gates; \
	     gate != sp_script.gates + sp_script.gate_count; gate++)
// NOLINTEND(bugprone-macro-parentheses)

/* Taken inside the lock of reports. */
static DEFINE_MUTEX(arming_mutex);
static bool attached, is_opening_due;

struct refusal {
	const struct sp_site *site;
	int error;
};

static void gates_opened(struct work_struct *work);
static void gates_review(struct work_struct *work);
static DECLARE_WORK(opening, gates_opened);
static DECLARE_DELAYED_WORK(review, gates_review);

static void opening_queue(struct irq_work *work)
{
	queue_work(system_highpri_wq, &opening);
}

static DEFINE_IRQ_WORK(opening_irq_work, opening_queue);

void sp_gate_move(struct sp_ctx *c, struct sp_gate *gate, sp_bool open)
{
	WRITE_ONCE(gate->open, open);
	if (!open)
		return;
	WRITE_ONCE(gate->patience, gate->lags ? PATIENCE_LAGGING : PATIENCE);
	/* Pairs with the barrier in gate_darken(). */
	smp_mb();
	if (!READ_ONCE(gate->dark) || sp_context_of(c)->report)
		return;
	if (gate->lags)
		sp_context_lose(sp_context_of(c), SP_LOSS_ARMING);
	sp_wake_send(&opening_irq_work, &is_opening_due);
}

static bool gate_is_wanted(const struct sp_gate *gate)
{
	return READ_ONCE(gate->open) || READ_ONCE(gate->patience);
}

/* Either this sees the gate open, or whoever opens it sees that it is dark. */
static bool gate_darken(struct sp_gate *gate)
{
	WRITE_ONCE(gate->dark, true);
	/* Pairs with the barrier in sp_gate_move(). */
	smp_mb();
	if (gate_is_wanted(gate)) {
		WRITE_ONCE(gate->dark, false);
		return false;
	}
	WRITE_ONCE(gate->disarmed, true);
	return true;
}

static const struct sp_site *group_first_gated(const struct sp_group *group)
{
	for (u32 i = 0; i < group->count; i++)
		if (group->sites[i].gate)
			return &group->sites[i];
	return NULL;
}

static struct refusal groups_arm(void)
{
	struct refusal refusal = { NULL };

	for (u32 i = 0; i < sp_script.group_count && !refusal.error; i++) {
		refusal.site = group_first_gated(&sp_script.groups[i]);
		if (refusal.site)
			refusal.error = sp_script.groups[i].family->arm(&sp_script.groups[i]);
	}
	return refusal;
}

static struct refusal gates_follow(bool may_disarm)
{
	struct refusal refusal = { NULL };
	bool changed = false;

	mutex_lock(&arming_mutex);
	for_each_gate(gate) {
		int patience = READ_ONCE(gate->patience);

		if (gate->disarmed && gate_is_wanted(gate)) {
			WRITE_ONCE(gate->disarmed, false);
			changed = true;
		} else if (!gate->disarmed && may_disarm && !READ_ONCE(gate->open)) {
			if (patience)
				cmpxchg(&gate->patience, patience, patience - 1);
			else
				changed |= gate_darken(gate);
		}
	}
	if (attached && changed)
		refusal = groups_arm();
	for_each_gate(gate)
		WRITE_ONCE(gate->dark, gate->disarmed);
	/* Even with all disarmed, since a CPU that is going off line can open a gate and wake no one. */
	if (attached)
		queue_delayed_work(system_unbound_wq, &review, msecs_to_jiffies(PERIOD_MS));
	mutex_unlock(&arming_mutex);
	return refusal;
}

static void refusal_report(struct sp_ctx *c, struct refusal refusal)
{
	if (refusal.error && !c->failed)
		sp_attach_fail(c, refusal.site, "the kernel refused to follow its condition",
			       refusal.error);
}

static void gates_follow_alone(bool may_disarm)
{
	struct refusal refusal = gates_follow(may_disarm);
	struct sp_ctx *c;

	if (!refusal.error)
		return;
	c = sp_report_enter(NULL);
	refusal_report(c, refusal);
	sp_report_leave(c);
}

static void gates_opened(struct work_struct *work)
{
	sp_wake_take(&is_opening_due);
	gates_follow_alone(false);
}

static void gates_review(struct work_struct *work)
{
	gates_follow_alone(true);
}

void sp_gates_arm(struct sp_ctx *c)
{
	for_each_gate(gate) {
		if (!READ_ONCE(gate->open) || !READ_ONCE(gate->dark))
			continue;
		refusal_report(c, gates_follow(false));
		return;
	}
}

/* Everything was attached armed, so that a place that cannot be probed is known at the start. */
static void gates_begin(const struct sp_group *group)
{
	struct sp_ctx *c = sp_report_enter(NULL);

	attached = READ_ONCE(sp_state) == SP_STATE_STARTING;
	sp_script.gates_set(c);
	for_each_gate(gate)
		if (gate->lags)
			gate->patience = PATIENCE_LAGGING;
	refusal_report(c, gates_follow(true));
	sp_report_leave(c);
}

/* A handler that was still running may queue more, which finds nothing attached. */
static void gates_free(void)
{
	irq_work_sync(&opening_irq_work);
	cancel_work_sync(&opening);
	cancel_delayed_work_sync(&review);
}

static void gates_detach(const struct sp_group *group)
{
	mutex_lock(&arming_mutex);
	attached = false;
	mutex_unlock(&arming_mutex);
	gates_free();
}

const struct sp_family sp_family_gates = { .begin = gates_begin,
					   .detach = gates_detach,
					   .free = gates_free };

// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Reading the clock twice would cost more than a small handler, so overload is
 * first estimated from samples. Only exact figures stop the script.
 */
#include "core/overload.h"
#include "core/context.h"

/* Firmware or a hypervisor may stop a CPU for any length of time, so no one reading is enough. */
static sp_long cycles_believed(sp_long cycles)
{
	sp_long most = sp_script.limits.overload_threshold / 3 + 1;

	return cycles < most ? cycles : most;
}

/* No option suppresses this error, no catch sees it, and it hides none of the handler's own. */
static void overload_stop(struct sp_ctx *c, const struct sp_site *blamed)
{
	const struct sp_site *running = c->site;

	if (!sp_is_running())
		return;
	if (c->failed)
		sp_error_deliver(c);
	c->failed = 0;
	sp_fail(c, "probe overhead exceeded threshold in %s", blamed->point);
	sp_advise(
		c,
		"handlers took too large a share of a CPU; probe less, or pass -DSTP_NO_OVERLOAD");
	c->user_place = blamed->place;
	c->site = SP_NULL;
	sp_error_deliver(c);
	c->site = running;
	sp_abort(c);
}

/*
 * A newcomer takes over the least suspect's place and count. So no count is
 * too high by more than an eighth of the whole, and no costlier probe is ever left out.
 */
static void suspect_charge(struct sp_suspect *suspects, const struct sp_site *site, sp_long cycles)
{
	struct sp_suspect *own = suspects;

	for (struct sp_suspect *each = suspects; each != suspects + SP_SUSPECTS; each++) {
		sp_bool is_same = each->site && each->site->place == site->place;

		if (is_same || each->cycles < own->cycles)
			own = each;
		if (is_same)
			break;
	}
	own->cycles += cycles;
	own->site_lead += own->site == site ? cycles : -cycles;
	if (!own->site || own->site->place != site->place || own->site_lead < 0) {
		own->site = site;
		own->site_lead = cycles;
	}
}

static const struct sp_site *suspect_worst(const struct sp_suspect *suspects)
{
	const struct sp_suspect *worst = suspects;

	for (const struct sp_suspect *each = suspects; each != suspects + SP_SUSPECTS; each++)
		if (each->cycles > worst->cycles)
			worst = each;
	return worst->site;
}

void sp_overload_note(struct sp_ctx *c, sp_long now, sp_long cycles)
{
	struct sp_overload *own = &sp_context_of(c)->overload;
	sp_bool is_exact = own->is_suspect || sp_script.timing;
	sp_bool is_over;

	if (is_exact) {
		own->start += cycles - cycles_believed(cycles);
		own->cycles += cycles_believed(cycles);
		suspect_charge(own->suspects, c->site, cycles_believed(cycles));
	} else {
		own->cycles += cycles * SP_TIMED_PERIOD;
	}
	is_over = now - own->start > sp_script.limits.overload_interval;
	if (own->cycles <= sp_script.limits.overload_threshold) {
		if (!is_over)
			return;
		own->is_suspect = 0;
	} else if (!is_exact) {
		own->is_suspect = 1;
	} else if (!is_over) {
		overload_stop(c, suspect_worst(own->suspects));
	}
	own->start = now;
	own->cycles = 0;
	__builtin_memset(own->suspects, 0, sizeof(own->suspects));
}

void sp_overload_look(struct sp_ctx *c)
{
	struct sp_overload *own = &sp_context_of(c)->overload;
	sp_long now = sp_cycles();

	own->run_cycles =
		own->slice_start ? own->run_cycles + cycles_believed(now - own->slice_start) : 0;
	own->slice_start = now;
	if (own->run_cycles <= sp_script.limits.overload_threshold)
		return;
	overload_stop(c, c->site);
	sp_abort(c);
}

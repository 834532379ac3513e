// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * function("f") also takes the inlined copies of f, many of which have lost some variable. One
 * such copy should not fail the script, so it is left out, unless that would leave nothing.
 */
#include "sema/passes.h"
#include "sema/scope.h"

struct tally {
	int kept, dropped;
	const char *reason;
	bool has_warned;
};

static void problem_take(struct expr *expr, void *data)
{
	struct expr **problem = data;

	*problem = *problem ? *problem : expr_find_problem(expr);
}

static bool is_dispensable(const struct handler *handler)
{
	vec_each(site, handler->sites)
		if (!site->is_dispensable)
			return false;
	return handler->sites.count;
}

/* Returns what a handler needs and its sites lack, or null. */
static const char *handler_lack(struct script *script, const struct handler *handler)
{
	function_list reached = { 0 };
	struct expr *problem = NULL;

	if (script->settings.skip_bad_variables || !is_dispensable(handler))
		return NULL;
	stmt_walk(handler->body.stmt, problem_take, &problem);
	functions_reached(script, handler->body.callees, &reached);
	vec_each(function, reached)
		stmt_walk(function->body.stmt, problem_take, &problem);
	return problem ? problem->problem->message : NULL;
}

static const char *site_lack(const struct handler *handler, const struct site *site,
			     const char *lack)
{
	if (site->is_dispensable && handler->body.effects & EFFECT_ARGUMENTS)
		return "an inlined copy has no arguments by number";
	return lack;
}

/* By the point as the user wrote it. */
static struct tally *tally_of(GHashTable **tallies, const struct site *site)
{
	const char *key = arena_printf("%p %u %p", (void *)site->loc.source, site->loc.offset,
				       (const void *)site->loc.expansion);

	if (!names_get(*tallies, key))
		names_put(tallies, key, arena_alloc(sizeof(struct tally)));
	return names_get(*tallies, key);
}

static bool site_stays(struct tally *tally, const struct site *site, const char *lack,
		       bool is_reported)
{
	if (!lack || (!tally->kept && is_reported))
		return true;
	if (!tally->kept) {
		diag_error(site->loc, "%s", lack);
		diag_hint("use the parameters' names, which -L lists");
	} else if (!tally->has_warned) {
		diag_warning(site->loc, "%d inlined cop%s left out: %s", tally->dropped,
			     tally->dropped == 1 ? "y is" : "ies are", tally->reason);
		diag_hint(
			"test for a variable with @defined, or add .call to probe only the calls");
	}
	tally->has_warned = true;
	return !tally->kept;
}

/* register() has both effects, and makes sense anywhere. */
static void arguments_check(const struct handler *handler)
{
	vec_each(site, handler->sites) {
		if ((handler->body.effects & (EFFECT_ARGUMENTS | EFFECT_REGISTERS)) !=
			    EFFECT_ARGUMENTS ||
		    !site->spot || site->is_dispensable ||
		    (site->spot->starts_function && !site->spot->is_inlined))
			continue;
		diag_warning(
			site->loc,
			"arguments by number are right only where a called function starts, which %s is not",
			site->point);
		diag_hint("use the parameters' names, which -L lists");
		return;
	}
}

void sites_dispense(struct script *script)
{
	g_autoptr(GHashTable) tallies = NULL;
	const char **lacks = arena_alloc(script->handlers.count * sizeof(*lacks));
	handler_list kept = { 0 };
	int dropped = 0;

	vec_each(handler, script->handlers) {
		arguments_check(handler);
		lacks[handler_at] = handler_lack(script, handler);
		vec_each(site, handler->sites)
			dropped += site_lack(handler, site, lacks[handler_at]) != NULL;
	}
	if (!dropped)
		return;
	vec_each(handler, script->handlers) {
		vec_each(site, handler->sites) {
			const char *lack = site_lack(handler, site, lacks[handler_at]);
			struct tally *tally = tally_of(&tallies, site);

			tally->kept += !lack;
			tally->dropped += lack != NULL;
			tally->reason = tally->reason ? tally->reason : lack;
		}
	}
	vec_each(handler, script->handlers) {
		site_list sites = handler->sites;

		handler->sites = (site_list){ 0 };
		vec_each(site, sites)
			if (site_stays(tally_of(&tallies, site), site,
				       site_lack(handler, site, lacks[handler_at]),
				       lacks[handler_at]))
				vec_push(&handler->sites, site);
		if (handler->sites.count || !sites.count)
			vec_push(&kept, handler);
	}
	script->handlers = kept;
	script_analyse(script);
}

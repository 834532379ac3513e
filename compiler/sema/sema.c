// SPDX-License-Identifier: GPL-2.0-or-later
/* The steps of pass 2, in order. */
#include "sema/sema.h"

#include "sema/scope.h"
#include "sema/types.h"

static void probes_elaborate(struct script *script)
{
	/* The list grows, since using a library file brings in its probes. */
	vec_each(probe, *symbols_probes()) {
		binding_list bindings = bindings_prune(points_resolve(probe, &script->settings));

		vec_each(binding, bindings)
			binding_elaborate(script, binding);
	}
}

/* -G may set a global that nothing uses. */
static void globals_declare(unit_list units)
{
	vec_each(unit, units)
		vec_each(decl, unit->globals)
			global_find(unit, decl->head.name, true);
}

/* A probe on "never" has had its say in the types, and needs no code. */
static void handlers_prune(struct script *script)
{
	handler_list kept = { 0 };

	vec_each(handler, script->handlers) {
		handler->id = kept.count;
		if (handler->attachment->runtime)
			vec_push(&kept, handler);
	}
	script->handlers = kept;
}

static void script_check(struct script *script)
{
	script_analyse(script);
	problems_report(script, EXPR_INVALID);
	script_optimise(script);
	sites_dispense(script);
	entry_probes_add(script);
	problems_report(script, EXPR_UNAVAILABLE);
	loops_check(script);
	handlers_settle(script);
	handlers_share(script);
	script_analyse(script);
	types_infer(script);
	if (!diag_error_count())
		unassigned_check(script);
	types_settle(script);
}

struct script *script_elaborate(unit_list units, const struct settings *settings)
{
	struct script *script = arena_new(struct script, *settings);

	show_install();
	if (settings->origins)
		empty_probes_fill(units);
	symbols_open(script, units);
	probes_elaborate(script);
	globals_declare(units);
	perf_counters_check();
	if (!script->handlers.count && !diag_error_count()) {
		diag_error(LOC_NONE, "the script has no probe that can run");
		diag_hint("%s", symbols_probes()->count ?
					"none of its optional probe points exists" :
					"add one, as in 'probe begin { ... }'");
	}
	script_check(script);
	if (diag_error_count())
		return NULL;
	if (!settings->no_automatic_print)
		automatic_prints_add(script);
	if (settings->scrapes)
		scrape_add(script);
	handlers_settle(script);
	handlers_prune(script);
	script_analyse(script);
	identities_mark(script);
	gates_find(script);
	storage_plan(script);
	/* Now that it is known which globals are shared. */
	effects_analyse(script);
	return diag_error_count() ? NULL : script;
}

// SPDX-License-Identifier: GPL-2.0-or-later
/* $$vars, $$parms, $$locals, $$return, $$args and $$result: which variables each shows. */
#include <string.h>

#include "sema/scope.h"

static const struct summary {
	const char *name;
	bool has_parameters, has_locals, is_typed;
} summaries[] = {
	{ "$$vars", true, true },	 { "$$parms", true }, { "$$locals", false, true },
	{ "$$args", true, false, true }, { "$$return" },      { "$$result", false, false, true },
};

/* Whether the family leaves the parameters and the result to DWARF. */
static bool lacks_parameters(const struct site *site, const struct context *context)
{
	vec_each(variable, context->variables)
		if (!variable.text && !variable.is_extra)
			return context->missing;
	return context->missing || site->binary ||
	       (site->spot && (!site->spot->starts_function || site->spot->is_inlined));
}

static struct shown shown_find(struct scope *scope, const struct summary *summary, struct loc loc)
{
	const struct context *context = scope_context(scope);
	const struct site *site = scope->visit->site;
	bool lacks = lacks_parameters(site, context);
	bool is_own = context->is_user_marker && summary->has_parameters;
	const struct spot *spot =
		!is_own && (lacks || summary->has_locals) ? scope_spot(scope, loc) : NULL;
	struct shown shown = { .is_result = !summary->has_parameters && !summary->has_locals };
	context_variable_list all = { 0 };

	vec_each(variable, context->variables)
		vec_push(&all, variable);
	source_variables_add(&all, scope, site, spot, loc);
	shown.is_incomplete = spot ? lacks && !spot->routine : context->missing != NULL;
	vec_each(variable, all) {
		if (variable.text || variable.is_extra ||
		    !(variable.is_parameter ? summary->has_parameters :
		      variable.is_local	    ? summary->has_locals :
					      shown.is_result))
			continue;
		vec_push(&shown.variables, variable);
		shown.has_dwarf |= variable_at >= context->variables.count;
	}
	return shown;
}

/* A return probe then keeps a number for each parameter, in place of a whole string. */
static struct expr *values_format(struct scope *scope, struct shown shown, struct loc loc)
{
	GString *format = g_string_new(NULL);
	expr_list values = { 0 };

	vec_each(variable, shown.variables) {
		struct expr *value =
			expr_elaborate(scope, expr_text(EXPR_CONTEXT, loc, variable.name));
		const struct c_type *type = variable.place.type;

		g_string_append_printf(format, "%s%s=", format->len ? " " : "",
				       variable.name + !scope_context(scope)->is_user_marker);
		if (expr_find_problem(value)) {
			g_string_append(format, type && type->kind == C_RECORD ? "{...}" : "?");
			continue;
		}
		g_string_append(format, type ? "%#x" : "%s");
		vec_push(&values, value);
	}
	if (!format->len && shown.is_incomplete)
		g_string_append_c(format, '?');
	return print_new(loc, true, arena_finish(format), values);
}

static struct expr *locals_objection(struct scope *scope, struct loc loc)
{
	const struct spot *spot = scope_spot(scope, loc);

	if (!spot)
		return expr_unavailable(loc, "$$parms has the parameters",
					"%s has no local variables", scope->visit->site->point);
	if (spot->routine)
		return NULL;
	return expr_unavailable(
		loc, spot->binary->dwarf ? "build its file with -g" : spot->binary->no_dwarf,
		"local variables need DWARF, and there is none for %s", spot->function);
}

struct expr *summary_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *named = parsed->kind == EXPR_PRETTY ? operand(parsed, 0) : parsed;
	const struct summary *summary = NULL;
	struct expr *objection;
	enum detail detail;
	struct shown shown;
	bool returning;

	for (size_t i = 0; named->kind == EXPR_CONTEXT && i < G_N_ELEMENTS(summaries); i++)
		summary = strcmp(named->text, summaries[i].name) ? summary : &summaries[i];
	if (!summary || !scope->visit || !scope->visit->site->family->context)
		return NULL;
	returning = scope->visit->site->is_return && !scope->at_entry;
	if (!summary->has_parameters && !summary->has_locals && !returning)
		return NULL;
	objection = summary->has_locals && !summary->has_parameters ?
			    locals_objection(scope, parsed->loc) :
			    NULL;
	if (objection)
		return objection;
	shown = shown_find(scope, summary, parsed->loc);
	detail = named != parsed   ? parsed->text[1] ? DETAIL_NESTED : DETAIL_MEMBERS :
		 summary->is_typed ? DETAIL_VALUES :
				     DETAIL_HEX;
	if (detail == DETAIL_HEX && !shown.has_dwarf)
		return values_format(scope, shown, parsed->loc);
	if (returning && !shown.is_result)
		return entry_elaborate(scope, parsed, true);
	return pretty_variables(scope, shown, detail, parsed->loc);
}

// SPDX-License-Identifier: GPL-2.0-or-later
#include "author/trial_script.h"

#include <string.h>

/* Printing a value is what keeps the code behind it from being dropped unseen. */
static struct expr *print_make(char type, struct expr *value)
{
	struct expr *print = expr_text(EXPR_APPLY, value->loc, "printf");

	expr_add(print, expr_text(EXPR_STRING, value->loc, type == 's' ? "%s" : "%d"));
	expr_add(print, value);
	return print;
}

string_list trial_uses(const struct trial *trial)
{
	const char *text = trial->uses;
	string_list words = { 0 };

	for (size_t length; text && (length = strcspn(text, " ")); text += length + 1)
		vec_push(&words, arena_strndup(text, length));
	return words;
}

static struct expr *call_make(const struct trial *trial)
{
	struct parameter head = trial->function->head;
	struct expr *call = expr_text(EXPR_APPLY, head.loc, head.name);
	string_list uses = trial_uses(trial);

	/* Until the types are known, variables that are never assigned take on whichever fit. */
	for (int i = 0; !trial->uses && i < trial->function->parameters.count; i++)
		expr_add(call, expr_text(EXPR_NAME, head.loc, arena_printf("#%d", i)));
	vec_each(use, uses) {
		if (use[1] == '=')
			return print_make(*use, call);
		expr_add(call, *use == 's' ? expr_text(EXPR_STRING, head.loc, "a") :
					     expr_number(head.loc, 1));
	}
	return call;
}

static struct probe_decl *probe_make(const struct trial *trial)
{
	struct loc loc = trial->alias ? trial->name.loc : trial->function->head.loc;
	struct probe_decl *probe = arena_new(
		struct probe_decl, loc, trial->alias ? trial->alias->unit : trial->function->unit,
		.body = stmt_block(loc));
	struct point point = trial->alias ? trial->name : (struct point){ loc };
	string_list variables = trial->alias ? trial_uses(trial) : (string_list){ 0 };

	if (trial->function) {
		vec_push(&point.components, ((struct component){ loc, "begin" }));
		stmt_add(probe->body, stmt_of(call_make(trial)));
	}
	vec_each(use, variables)
		stmt_add(probe->body,
			 stmt_of(print_make(*use, expr_text(EXPR_NAME, loc, use + 1))));
	vec_push(&probe->points, point);
	return probe;
}

unit_list trial_units(trial_list chosen)
{
	struct unit *unit = arena_new(struct unit, source_new("<check>", "", 0, true));
	unit_list units = { 0 };

	vec_each(trial, chosen)
		vec_push(&unit->probes, probe_make(trial));
	vec_push(&units, unit);
	return units;
}

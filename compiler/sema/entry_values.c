// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Values that DWARF gives as what a register held when the function was called. A debugger looks
 * for them in the caller's frame, which seldom has them. Here a probe on the function's first
 * instruction notes the register, in tapset/linux/entry_values.stp, so it is right for any caller.
 */
#include <string.h>

#include "probes/process.h"
#include "sema/passes.h"
#include "sema/scope.h"
#include "target/dwarf/routine.h"

#define READER "__entry_value"

struct request {
	struct probe_decl *probe;
	binding_list bindings; /* empty if the entry cannot be probed */
	bool is_added;
};

static VEC(struct request *) requests;

static void component_add(component_list *components, const char *name, struct expr *argument,
			  struct loc loc)
{
	vec_push(components, ((struct component){ loc, name, argument }));
}

static struct point entry_point(const struct site *site, const struct routine *host, struct loc loc)
{
	struct point point = { .loc = loc, .quiet = true };
	const struct index *home = host->binary->home;
	Dwarf_Addr address = host->entry;

	for (int i = 0; site->subject && i < site->subject->components.count; i++) {
		struct component component = site->subject->components.at[i];

		if (!i && site->subject->pid)
			component.argument = expr_number(loc, site->subject->pid);
		if (!i || !strcmp(component.name, "library"))
			component_add(&point.components, component.name, component.argument, loc);
	}
	if (home)
		component_add(&point.components, home->module ? "module" : "kernel",
			      home->module ? expr_text(EXPR_STRING, loc, home->path) : NULL, loc);
	if (home && home->module)
		address -= elf_text_start(host->binary->elf);
	component_add(&point.components, "statement", expr_number(loc, (gint64)address), loc);
	return point;
}

static struct request *request_new(struct scope *scope, const struct routine *host,
				   struct expr *word, struct loc loc)
{
	struct expr *note = expr_apply("__entry_note", loc, expr_number(loc, requests.count),
				       expr_op(EXPR_BINARY, OP_ADD, loc, register_value(SP_REG_SP),
					       expr_number(loc, sizeof(gint64))));
	struct probe_decl *probe = arena_new(struct probe_decl, loc, scope->unit);

	expr_add(note, word);
	vec_push(&probe->points, entry_point(scope->visit->site, host, loc));
	probe->body = stmt_of(note);
	return arena_new(struct request, probe, points_resolve(probe, &scope->script->settings));
}

/* A function that starts with a loop would note each turn's value. */
static bool is_entered_once(const struct routine *host)
{
	return host->binary->home || !routine_may_jump_to(host, host->entry);
}

struct expr *entry_value_call(struct scope *scope, const struct spot *spot, struct expr *word,
			      struct expr *frame, struct loc loc)
{
	static GHashTable *numbers;
	const struct routine *host = spot->routine ? spot->routine->host : NULL;
	const char *key;
	int number;

	if (!host || word->kind != EXPR_NATIVE || !is_entered_once(host))
		return NULL;
	if (!scope)
		return frame;
	key = arena_printf("%p %s %p", (const void *)host, word->text,
			   (const void *)scope->visit->site->subject);
	if (!names_get(numbers, key)) {
		struct request *request = request_new(scope, host, word, loc);

		vec_push(&requests, request);
		names_put(&numbers, key, GINT_TO_POINTER(requests.count));
	}
	number = GPOINTER_TO_INT(names_get(numbers, key)) - 1;
	return requests.at[number]->bindings.count ?
		       expr_elaborate(scope,
				      expr_apply(READER, loc, expr_number(loc, number), frame)) :
		       NULL;
}

static void reads_collect(struct expr *expr, void *data)
{
	expr_list *reads = data;

	vec_each(each, expr->operands)
		reads_collect(each, data);
	if (expr->kind != EXPR_CALL || strcmp(expr->function->decl->head.name, READER) != 0 ||
	    operand(expr, 0)->kind != EXPR_NUMBER ||
	    (guint64)operand(expr, 0)->number >= (guint64)requests.count)
		return;
	vec_each(known, *reads)
		if (operand(known, 0)->number == operand(expr, 0)->number)
			return;
	vec_push(reads, expr);
}

/* As with a return probe, a call that began before the script is passed over, and is no error. */
static void handler_guard(struct script *script, struct handler *handler, struct expr *read)
{
	struct scope scope = { script, requests.at[operand(read, 0)->number]->probe->unit,
			       &handler->body };
	struct stmt *block = stmt_block(handler->loc);
	struct loc loc = read->loc;
	struct expr *test = expr_apply("__entry_is_noted", loc, operand(read, 0), operand(read, 1));

	stmt_add(block, stmt_next_unless(expr_elaborate(&scope, test), loc));
	stmt_add(block, handler->body.stmt);
	handler->body.stmt = block;
}

void entry_probes_add(struct script *script)
{
	expr_list all = { 0 };

	if (!requests.count)
		return;
	vec_each(function, script->functions)
		stmt_walk(function->body.stmt, reads_collect, &all);
	vec_each(handler, script->handlers) {
		expr_list own = { 0 };

		stmt_walk(handler->body.stmt, reads_collect, &own);
		vec_each(read, own) {
			handler_guard(script, handler, read);
			vec_push(&all, read);
		}
	}
	vec_each(read, all) {
		struct request *request = requests.at[operand(read, 0)->number];

		for (int i = 0; !request->is_added && i < request->bindings.count; i++)
			binding_elaborate(script, request->bindings.at[i]);
		request->is_added = true;
	}
	functions_finish();
	script_analyse(script);
}

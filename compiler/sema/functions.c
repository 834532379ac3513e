// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Calls and functions. A function is elaborated once, unless it uses $variables:
 * then each handler that calls it gets its own copy.
 */
#include <string.h>

#include "sema/scope.h"
#include "target/binary.h"

enum { EARLY_DEPTH_MAX = 8 };

static GHashTable *shared, *site_users, *wrappers;
static function_list waiting;
static int function_count;

struct site_search {
	struct unit *unit;
	GHashTable *visited;
	overload_list *queue;
};

static bool callees_queue(const struct expr *expr, const void *data)
{
	const struct site_search *search = data;
	overload_list callees = { 0 };

	if (expr->kind == EXPR_APPLY)
		callees = overloads_find(search->unit, expr->text);
	vec_each(callee, callees)
		if (g_hash_table_add(search->visited, (void *)callee))
			vec_push(search->queue, callee);
	return false;
}

static bool expr_uses_site(const struct expr *expr, const void *data)
{
	static const char *const operators[] = { "@entry", "@var", "@kregister", "@probewrite",
						 NULL };

	return expr->kind == EXPR_CONTEXT ||
	       (expr->kind == EXPR_AT && g_strv_contains(operators, expr->text)) ||
	       callees_queue(expr, data);
}

static bool decl_uses_site(const struct function_decl *decl)
{
	g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
	overload_list queue = { 0 };
	void *known;

	if (!site_users)
		site_users = g_hash_table_new(NULL, NULL);
	vec_push(&queue, decl);
	vec_each(each, queue) {
		struct site_search search = { each->unit, visited, &queue };

		if (g_hash_table_lookup_extended(site_users, each, NULL, &known) ?
			    known != NULL :
			    stmt_any(each->body, expr_uses_site, &search)) {
			g_hash_table_insert(site_users, (void *)decl, (void *)decl);
			return true;
		}
	}
	vec_each(each, queue)
		g_hash_table_insert(site_users, (void *)each, NULL);
	return false;
}

bool route_takes_arguments(const struct route *route)
{
	g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
	overload_list queue = { 0 };

	for (; route; route = route->outer) {
		struct site_search search = { route->decl->unit, visited, &queue };

		stmt_any(route->decl->body, callees_queue, &search);
		stmt_any(route->decl->epilogue, callees_queue, &search);
	}
	vec_each(each, queue) {
		if (each->embedded && each->embedded->pragmas & PRAGMA_ARGUMENTS)
			return true;
		stmt_any(each->body, callees_queue,
			 &(struct site_search){ each->unit, visited, &queue });
	}
	return false;
}

static bool stmt_has_next(const struct stmt *stmt)
{
	if (!stmt)
		return false;
	vec_each(inner, stmt->block)
		if (stmt_has_next(inner))
			return true;
	return stmt->kind == STMT_NEXT || stmt_has_next(stmt->body) ||
	       stmt_has_next(stmt->otherwise);
}

static bool decl_passes(const struct function_decl *decl)
{
	return decl->embedded ? strstr(decl->embedded->code, "STAP_NEXT") != NULL :
				stmt_has_next(decl->body);
}

static struct function *function_new(struct scope *scope, const struct function_decl *decl,
				     struct loc loc, bool uses_site)
{
	struct function *function = arena_new(struct function, decl, function_count++);
	struct loc user = loc_user(loc);

	function->passes = decl_passes(decl);
	function->result = (struct variable){ VARIABLE_LOCAL, decl->head.name, decl->head.loc };
	function->body.origin = user.source ? user : scope->body->origin;
	vec_each(parameter, decl->parameters) {
		if (names_get(function->body.names, parameter.name)) {
			diag_error(parameter.loc, "two parameters are named '%s'", parameter.name);
			diag_hint("rename one");
		}
		vec_push(&function->parameters, local_add(&function->body, VARIABLE_PARAMETER,
							  parameter.name, parameter.loc));
	}
	function->pending = arena_new(struct scope, scope->script, decl->unit, &function->body,
				      function, uses_site ? scope->visit : NULL,
				      uses_site && scope->at_entry, uses_site && scope->beneath);
	vec_push(&waiting, function);
	unit_include(decl->unit);
	return function;
}

/* @decls is an overload and those that it may pass to. Each caller's list may be another. */
static struct function *chain_of(struct scope *scope, overload_list decls, struct loc loc)
{
	struct function *next = NULL;
	bool uses_site = false;

	for (int i = decls.count; i--;) {
		GHashTable **table;
		struct function *function;
		const char *key;

		uses_site = uses_site || (scope->visit && decl_uses_site(decls.at[i]));
		table = uses_site ? &scope->visit->functions : &shared;
		key = arena_printf("%p %d %d %d", (const void *)decls.at[i], next ? next->id : -1,
				   uses_site && scope->at_entry, uses_site && scope->beneath);
		function = names_get(*table, key);
		if (!function) {
			function = function_new(scope, decls.at[i], loc, uses_site);
			function->fallback = next;
			names_put(table, key, function);
		}
		next = function;
	}
	if (uses_site)
		scope->visit->depends = true;
	return next;
}

static struct expr *call_new(struct function *function, struct loc loc, expr_list arguments)
{
	struct expr *call = expr_with(expr_new(EXPR_CALL, loc), arguments);

	call->function = function;
	return call;
}

struct expr *call_made(struct scope *scope, const struct function_decl *decl, struct loc loc,
		       expr_list arguments)
{
	return call_new(chain_of(scope, (overload_list){ &decl, 1 }, loc), loc, arguments);
}

static struct expr *call_unknown(const struct expr *parsed, overload_list all)
{
	struct nearest nearest = { .wanted = parsed->text };
	string_list forms = { 0 };

	if (!all.count) {
		functions_offer(&nearest);
		print_functions_offer(&nearest);
		return expr_invalid(
			parsed->loc,
			nearest_hint(&nearest,
				     "--dump-functions lists the library's, and -I adds a tapset"),
			"unknown function '%s'", parsed->text);
	}
	vec_each(decl, all) {
		string_list names = { 0 };

		vec_each(parameter, decl->parameters)
			vec_push(&names, parameter.name);
		vec_push(&forms, arena_printf("%s(%s)", parsed->text,
					      names.count ? names_join(names) : ""));
	}
	return expr_invalid(parsed->loc, arena_printf("call it as %s", names_join(forms)),
			    "'%s' does not take %d argument%s", parsed->text,
			    parsed->operands.count, parsed->operands.count == 1 ? "" : "s");
}

static struct expr *guru_objection(const struct scope *scope, const struct function_decl *decl,
				   struct loc loc)
{
	if (!decl->embedded || scope->script->settings.guru)
		return NULL;
	if (!decl->unit->source->library)
		return expr_invalid(decl->embedded->loc,
				    "pass -g, if you trust this C with the kernel",
				    "embedded C needs guru mode");
	if (decl->embedded->pragmas & PRAGMA_GURU && !scope->unit->source->library)
		return expr_invalid(loc, "pass -g, if you accept that it can harm the machine",
				    "'%s' needs guru mode", decl->head.name);
	return NULL;
}

static struct expr *lines_objection(const struct function_decl *decl, struct loc loc)
{
	struct index *kernel;

	if (!decl->embedded || !(decl->embedded->pragmas & PRAGMA_KERNEL_LINES))
		return NULL;
	kernel = index_of_kernel();
	if (!kernel || home_has_debuginfo(kernel) || binary_dwarf(binary_of_home(kernel)))
		return NULL;
	return expr_invalid(loc, binary_of_home(kernel)->no_dwarf,
			    "%s() needs the kernel's debug information", decl->head.name);
}

struct expr *call_elaborate(struct scope *scope, const struct expr *parsed)
{
	overload_list all = overloads_find(scope->unit, parsed->text), tried = { 0 };

	vec_each(decl, all) {
		struct expr *objection;

		if (decl->parameters.count != parsed->operands.count)
			continue;
		if (tried.count && !decl_passes(tried.at[tried.count - 1])) {
			diag_warning(decl->head.loc,
				     "this '%s' never runs, since an earlier one has no 'next'",
				     parsed->text);
			break;
		}
		objection = guru_objection(scope, decl, parsed->loc);
		if (!objection)
			objection = lines_objection(decl, parsed->loc);
		if (objection)
			return objection;
		vec_push(&tried, decl);
	}
	if (!tried.count)
		return call_unknown(parsed, all);
	return call_new(chain_of(scope, tried, parsed->loc), parsed->loc,
			exprs_elaborate(scope, parsed->operands));
}

/* An embedded expression becomes a function, given those parameters of its own that it names. */
static struct function_decl *wrapper_new(const struct scope *scope, const struct embedded *embedded)
{
	struct embedded *body = arena_copy(embedded, sizeof(*embedded));
	struct function_decl *decl =
		arena_new(struct function_decl, .unit = scope->unit, .embedded = body);

	decl->head =
		(struct parameter){ embedded->loc, "embedded",
				    embedded->pragmas & PRAGMA_STRING ? TYPE_STRING : TYPE_LONG };
	body->code = arena_printf("STAP_RETURN((%s\n));", embedded->code);
	for (int i = 0; scope->function && i < scope->function->parameters.count; i++) {
		struct parameter parameter = scope->function->decl->parameters.at[i];

		if (strstr(embedded->code, arena_printf("STAP_ARG_%s", parameter.name)))
			vec_push(&decl->parameters, parameter);
	}
	return decl;
}

struct expr *embedded_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct function_decl *decl;
	expr_list arguments = { 0 };
	struct expr *objection;

	if (!wrappers)
		wrappers = g_hash_table_new(NULL, NULL);
	decl = g_hash_table_lookup(wrappers, parsed->embedded);
	if (!decl) {
		decl = wrapper_new(scope, parsed->embedded);
		g_hash_table_insert(wrappers, parsed->embedded, decl);
	}
	/* A library's macro may put its C into a user's script. */
	objection = parsed->loc.source->library && !(parsed->embedded->pragmas & PRAGMA_GURU) ?
			    NULL :
			    guru_objection(scope, decl, parsed->loc);
	if (objection)
		return objection;
	vec_each(parameter, decl->parameters)
		vec_push(&arguments,
			 expr_elaborate(scope, expr_text(EXPR_NAME, parsed->loc, parameter.name)));
	return call_made(scope, decl, parsed->loc, arguments);
}

static variable_list pragma_globals(const struct function_decl *decl, string_list names)
{
	variable_list globals = { 0 };

	vec_each(name, names) {
		struct variable *variable = global_find(decl->unit, name, false);

		if (variable) {
			vec_push(&globals, variable);
			continue;
		}
		diag_error(decl->embedded->loc, "a pragma names '%s', which is not a global", name);
		diag_hint("declare it with 'global %s'", name);
	}
	return globals;
}

static void function_elaborate(struct function *function)
{
	const struct function_decl *decl = function->decl;
	struct scope *scope = function->pending;
	struct loc origin;

	if (!scope)
		return;
	function->pending = NULL;
	origin = diag_set_origin(function->body.origin);
	if (decl->embedded) {
		function->reads = pragma_globals(decl, decl->embedded->reads);
		function->writes = pragma_globals(decl, decl->embedded->writes);
		vec_each(variable, function->writes)
			variable->assigned = true;
		function->returns_value = strstr(decl->embedded->code, "STAP_RET") ||
					  strstr(decl->embedded->code, "__retvalue");
	} else {
		function->body.stmt = stmt_elaborate(scope, decl->body);
	}
	diag_set_origin(origin);
}

static const struct c_type *function_c_type(struct function *function)
{
	static int depth;

	if (++depth <= EARLY_DEPTH_MAX)
		function_elaborate(function);
	depth--;
	return function->result.mixes_c_types ? NULL : function->result.c_type;
}

const struct c_type *expr_c_type(const struct expr *value)
{
	return value->kind == EXPR_CALL ? function_c_type(value->function) : value->c_type;
}

void functions_finish(void)
{
	vec_each(function, waiting)
		function_elaborate(function);
	waiting = (function_list){ 0 };
}

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Elaboration: copying parsed code into a tree in which every name is bound.
 *
 * A mistake does not stop it. It becomes a node that holds the problem, so that
 * @defined can ask about an expression without anything being reported.
 */
#ifndef SPILE_SEMA_SCOPE_H
#define SPILE_SEMA_SCOPE_H

#include "sema/points.h"
#include "sema/symbols.h"
#include "target/spot.h"

/* One site, while its handler is being made. */
struct visit {
	struct site *site;
	struct handler *handler;
	const struct route *route;
	struct context context;
	bool has_context;
	const struct spot *spot; /* once it has been asked for */
	bool depends;		 /* the handler may differ at another site */
	GHashTable *functions;	 /* those that use the site, by their declarations */
	GHashTable *variables;	 /* that DWARF gave, by their uses */
};

struct scope {
	struct script *script;
	struct unit *unit; /* of the code being copied */
	struct body *body;
	struct function *function; /* null in a handler */
	struct visit *visit;	   /* null in a function that is shared by all sites */
	bool at_entry;		   /* inside @entry */
	bool beneath;	/* inside a marker's binding, which sees the site's own variables */
	bool is_asking; /* inside @defined, so no one will read a hint */
	int loops;
};

#define expr_invalid(loc, hint, ...) expr_problem(EXPR_INVALID, problem_new(loc, __VA_ARGS__), hint)
#define expr_unavailable(loc, hint, ...) \
	expr_problem(EXPR_UNAVAILABLE, problem_new(loc, __VA_ARGS__), hint)

/* elaborate.c */
/* Makes the handlers for a binding's sites, and adds them to the script. */
void binding_elaborate(struct script *script, struct binding binding);
/* @implied is for a parameter in a return probe, where no @entry is written. */
struct expr *entry_elaborate(struct scope *scope, const struct expr *parsed, bool implied);

/* callers.c. The parsed code that a callee's handler starts with, or null. */
struct stmt *callers_check(const struct site *site);

/* source_variables.c. A parsed call that gives where the current process has a file. */
struct expr *user_bias_call(const struct binary *binary, struct loc loc);

/* functions.c */
struct expr *call_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *embedded_elaborate(struct scope *scope, const struct expr *parsed);
/* A call to a function that the compiler has made up. */
struct expr *call_made(struct scope *scope, const struct function_decl *decl, struct loc loc,
		       expr_list arguments);
/* That of an elaborated value, or null. For a call, it is that of the pointers that are returned. */
const struct c_type *expr_c_type(const struct expr *value);
/* Whether any function that a handler's parsed code may call takes arguments by number. */
bool route_takes_arguments(const struct route *route);
/* Elaborates the bodies of the functions that have been called so far. */
void functions_finish(void);

/* statements.c */
struct stmt *stmt_elaborate(struct scope *scope, const struct stmt *parsed);

/* expressions.c */
struct expr *expr_elaborate(struct scope *scope, const struct expr *parsed);
expr_list exprs_elaborate(struct scope *scope, expr_list parsed);

/* variables.c */
struct expr *name_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *index_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *in_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *assign_elaborate(struct scope *scope, const struct expr *parsed);
/* Something to assign to. With @slices, keys may be wildcards. */
struct expr *target_elaborate(struct scope *scope, const struct expr *parsed, bool slices);
struct variable *local_add(struct body *body, enum variable_kind kind, const char *name,
			   struct loc loc);
void variable_note_c_type(struct variable *variable, const struct expr *value);
/* Whether parsed code assigns to a name. */
bool stmt_assigns(const struct stmt *parsed, const char *name);
/* Whether a parsed a[i], a[i][j] or plain a starts with a global's name. */
bool expr_names_global(struct scope *scope, const struct expr *parsed);
struct expr *expr_variable(struct variable *variable, struct loc loc);

/* fold.c. Works out an operator whose operands are constants, and otherwise returns @expr. */
struct expr *expr_fold(struct expr *expr);
/* As above, for a binary operator whose operands may also be strings. */
struct expr *texts_fold(struct expr *expr, gint64 string_size);

enum verdict { VERDICT_FALSE = -1, VERDICT_OPEN, VERDICT_TRUE };

/* Whether @defined or its like settles a condition, so that the other branch need not make sense. */
enum verdict condition_verdict(const struct expr *parsed, const struct expr *condition);

/* operators.c */
struct expr *operator_elaborate(struct scope *scope, const struct expr *parsed);

/* aggregates.c */
bool extractor_named(const char *name, enum sp_extractor *extractor);
const char *extractor_name(enum sp_extractor extractor);
bool expr_is_histogram(const struct expr *parsed);
struct expr *extractor_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *histogram_elaborate(struct scope *scope, const struct expr *parsed);

/* context.c */
const struct context *scope_context(struct scope *scope);
/* What a script sees at a site, for when no handler is being made. */
struct context site_context(struct site *site);
/* $name, ->, [] on a pointer, @cast and &. */
struct expr *context_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *context_assign(struct scope *scope, const struct expr *parsed);

/* source_variables.c. What DWARF adds to a context. spile's own tapset sees none of it. */
/* The site's place in its binary, which may have no DWARF, or null. */
const struct spot *scope_spot(struct scope *scope, struct loc loc);
/* The program or library that the site is in, or null. */
struct binary *scope_program(struct scope *scope, struct loc loc);
/* @name has its $. Returns null if the site sees no such variable. */
const struct context_variable *source_variable_find(struct scope *scope, const char *name,
						    struct loc loc);
struct expr *source_enumerator(struct scope *scope, const struct expr *name);
/* Adds the result, parameters and locals that are not there yet. A listing has no @scope. */
void source_variables_add(context_variable_list *variables, struct scope *scope,
			  const struct site *site, const struct spot *spot, struct loc loc);
/* Where a variable can be read that cannot be at the site, or null. */
const char *source_variable_hint(const struct spot *spot, const char *name);
struct place global_place(struct scope *scope, const struct source_variable *variable,
			  const char *subject, struct loc loc);
struct place shared_member_place(struct scope *scope, const struct source_variable *member,
				 struct loc loc);

/* entry_values.c */
struct expr *entry_value_call(struct scope *scope, const struct spot *spot, struct expr *word,
			      struct expr *frame, struct loc loc);

/* owners.c */
/* The kernel or a module, or else a program, a library or headers. */
struct owner {
	struct index *home;
	struct binary *binary;
	const char *headers; /* the kernel's, which are compiled only if all else fails */
};

typedef VEC(struct owner) owner_list;

/* Those that the last argument of @cast or @var names, or with none the site's. Returns a problem. */
struct expr *owners_find(struct scope *scope, struct loc loc, const struct expr *modules,
			 owner_list *owners);
/* Returns null unless it has DWARF that code at @loc may use. */
struct binary *owner_binary(struct owner owner, struct loc loc);
const char *owner_title(struct owner owner);
/* How to get the DWARF of the first of them that has none, or null. */
const char *owners_lack(owner_list owners, struct loc loc);

/* cast.c */
/* Returns the problem, or null. With no @modules it looks where the probe point is. */
struct expr *type_find(struct scope *scope, const struct expr *name, const struct expr *modules,
		       const struct c_type **type);
struct expr *cast_elaborate(struct scope *scope, const struct expr *parsed);

/* at_var.c. For an @var that is none of the site's own variables. */
struct place at_var_place(struct scope *scope, const struct expr *parsed);
struct expr *at_var_address(struct scope *scope, const struct expr *parsed);

/* summary.c. Returns null unless @parsed is $$vars or one of its like. */
struct expr *summary_elaborate(struct scope *scope, const struct expr *parsed);

/* pretty.c */
enum detail { DETAIL_HEX, DETAIL_VALUES, DETAIL_MEMBERS, DETAIL_NESTED };

struct shown {
	context_variable_list variables;
	bool is_result, is_incomplete;
	bool has_dwarf; /* some of them come from there */
};

struct expr *pretty_place(struct scope *scope, struct place place, enum detail detail,
			  struct loc loc);
struct expr *pretty_variables(struct scope *scope, struct shown shown, enum detail detail,
			      struct loc loc);

/* formats.c. Returns null if @parsed does not call a print function. */
struct expr *print_elaborate(struct scope *scope, const struct expr *parsed);
struct expr *print_new(struct loc loc, bool to_string, const char *format, expr_list values);
void print_functions_offer(struct nearest *nearest);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The elaborated script: its handlers, and the functions and globals that they
 * reach. Pass 2 builds it, and the emitter only reads it.
 */
#ifndef SPILE_SEMA_SCRIPT_H
#define SPILE_SEMA_SCRIPT_H

#include "abi/limits.h"
#include "probes/family.h"

/* What the command line says about the script. */
struct settings {
	bool guru, unoptimised, skip_bad_variables, no_automatic_print;
	bool user_runtime, timing, suppress_errors, bulk;
	bool origins, scrapes;	 /* for --format and --metrics */
	struct sp_limits limits; /* nesting is 0 unless it was given */
	gint64 map_entries;	 /* MAXMAPENTRIES, or 0 */
	GHashTable *defines;	 /* the value of each -D, by name */
	string_list module_info;
	string_list described; /* what -d names */
};

enum access {
	ACCESS_READ = 1 << 0,
	ACCESS_ADD = 1 << 1, /* <<<, or ++ and += with the result unused */
	ACCESS_SET = 1 << 2,
	ACCESS_CHANGE = 1 << 3,	    /* any other write */
	ACCESS_LIST = 1 << 4,	    /* by foreach, which reads it too */
	ACCESS_EMBEDDED = 1 << 5,   /* by embedded C, which knows only of one table */
	ACCESS_ANY_CPU = 1 << 6,    /* the first key is something other than cpu() */
	ACCESS_ANY_THREAD = 1 << 7, /* the same for tid(), and then a bit for each further key */
	ACCESS_ANY_KEY = (ACCESS_ANY_THREAD << SP_MAX_KEYS) - ACCESS_ANY_CPU,
	ACCESS_WRITE = ACCESS_ADD | ACCESS_SET | ACCESS_CHANGE,
};

/* Things that must have one type are joined into a set, whose root holds the type. */
struct slot {
	struct slot *parent;
	enum value_type type;
	struct loc loc; /* what settled it */
};

enum variable_kind {
	VARIABLE_LOCAL,
	VARIABLE_PARAMETER,
	VARIABLE_SAVED, /* carries a value from a function's entry to its return */
	VARIABLE_GLOBAL,
};

/* See abi/gate.h. */
struct gate {
	int id;
	struct expr *condition;
	bool timers_only, moved_by_events;
	const struct handler *last_writer;
};

typedef VEC(struct gate *) gate_list;

struct global {
	const struct global_decl *decl;
	int id;
	int keys; /* -1 until a use shows it */
	struct loc keys_loc, shape_loc;
	struct slot key_slots[SP_MAX_KEYS];
	enum value_type key_types[SP_MAX_KEYS];
	bool is_aggregate;
	struct sp_shape shape;
	gate_list gates; /* that read it */
	guint accesses;	 /* enum access, of all the code */

	/* The storage plan */
	enum sp_storage storage;
	const char *reason;
	gint64 size;
	int thread_key, stripe_table;
	bool latest;
	bool read_by_events, collected;
};

struct variable {
	enum variable_kind kind;
	const char *name;
	struct loc loc;
	struct slot slot;
	enum value_type type;
	const struct c_type *c_type; /* of the pointers assigned to it */
	bool mixes_c_types;
	bool assigned;		/* anywhere in the text, even in code that is then dropped */
	int reads, writes;	/* in the code that is left */
	enum identity identity; /* at the place that identities_mark() has reached */
	bool is_passed;		/* by some call that it has seen */
	struct global *global;
};

typedef VEC(struct variable *) variable_list;
typedef VEC(struct function *) function_list;

/* Code with variables of its own. */
struct body {
	struct stmt *stmt;
	variable_list locals;
	GHashTable *names;
	struct loc origin; /* the user's line that led here */
	guint effects;
	function_list callees;
};

struct function {
	const struct function_decl *decl;
	int id;
	struct body body;
	variable_list parameters;
	struct variable result;
	struct function *fallback; /* the overload that "next" passes to */
	bool passes;		   /* it has a "next" */
	bool returns_value;
	variable_list reads, writes; /* globals that its embedded C names */
	struct scope *pending;	     /* until its body is elaborated */

	int mark, height;
	int frame, descent; /* bytes of stack: its own, and with the calls that make no check */
	bool on_path, recursive;
	bool counts_depth, spends;
	/* Whether some caller works on the masters of sharded globals, and some on its own shards. */
	bool runs_direct, runs_sharded;
};

struct need {
	struct variable *variable;
	guint access;
	bool read_lock, write_lock, collect;
};

struct handler {
	int id;
	struct loc loc;
	struct body body;
	site_list sites;
	const struct attachment *attachment; /* that of each site has the same phase */
	struct handler *entry;		     /* runs on entry, for a return probe's @entry */
	variable_list saved;
	expr_list refusals; /* the negated conditions of its probe points, which it tests first */
	struct gate *gate;
	gate_list moved_gates;

	VEC(struct need) needs; /* in the order of locking */
	bool direct, locks_shard, locks_stripe, locks_all_stripes;
};

typedef VEC(struct handler *) handler_list;

struct script {
	struct settings settings;
	handler_list handlers;	 /* entry handlers too */
	function_list functions; /* those that handlers reach, callees first */
	variable_list globals;	 /* in the order of first use */
	VEC(struct embedded *) embedded;
	gate_list gates;
	int marks;
};

static inline bool variable_is_array(const struct variable *variable)
{
	return variable->global && variable->global->keys > 0;
}

static inline bool global_is_sharded(const struct global *global)
{
	return global->storage == SP_STORAGE_SHARDED || global->storage == SP_STORAGE_PER_CPU;
}

/* With those of its entry handler. */
static inline guint handler_effects(const struct handler *handler)
{
	return handler->body.effects | (handler->entry ? handler->entry->body.effects : 0);
}

/* A whole histogram is not a value, so it can stand nowhere but in such a print. */
static inline bool expr_prints_histogram(const struct expr *expr)
{
	return expr->kind == EXPR_PRINT && expr->operands.count == 1 &&
	       operand(expr, 0)->kind == EXPR_HISTOGRAM && operand(expr, 0)->operands.count == 1;
}

static inline bool embedded_is_freestanding(const struct embedded *embedded)
{
	return embedded->pragmas & PRAGMA_FREESTANDING;
}

/* Its string outlives the script, so it is handed back by address and not copied. */
static inline bool function_is_lasting(const struct function *function)
{
	const struct embedded *embedded = function->decl->embedded;

	return embedded && embedded->pragmas & PRAGMA_LASTING &&
	       embedded_is_freestanding(embedded) && !function->passes &&
	       function->result.type == TYPE_STRING;
}

static inline guint function_pragmas(const struct function *function)
{
	return function->decl->embedded ? function->decl->embedded->pragmas : 0;
}

#endif

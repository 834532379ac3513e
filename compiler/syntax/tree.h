/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The tree of a script. The parser makes the first kinds of expression, and
 * elaboration copies them into a tree in which names are bound and context
 * variables have become reads of registers and memory.
 */
#ifndef SPILE_SYNTAX_TREE_H
#define SPILE_SYNTAX_TREE_H

#include "abi/storage.h"
#include "support/diag.h"

enum value_type { TYPE_UNKNOWN, TYPE_LONG, TYPE_STRING, TYPE_STAT };

enum op {
	OP_NONE, /* in an assignment: plain = */
	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_MODULO,
	OP_SHIFT_LEFT,
	OP_SHIFT_RIGHT,
	OP_BIT_AND,
	OP_BIT_OR,
	OP_BIT_XOR,
	OP_CONCAT,
	OP_AND,
	OP_OR,
	OP_EQUAL,
	OP_UNEQUAL,
	OP_LESS,
	OP_LESS_EQUAL,
	OP_GREATER,
	OP_GREATER_EQUAL,
	OP_MATCH,
	OP_MISMATCH,
	OP_SAMPLE, /* <<< */
	OP_PLUS,
	OP_NEGATE,
	OP_NOT,
	OP_COMPLEMENT,
	OP_ADDRESS,
};

/* Beside each kind: its operands. */
enum expr_kind {
	EXPR_NUMBER,
	EXPR_STRING,
	EXPR_UNARY,    /* the value */
	EXPR_BINARY,   /* left, right */
	EXPR_TERNARY,  /* condition, then, else */
	EXPR_ASSIGN,   /* target, value */
	EXPR_STEP,     /* target, of ++ or -- */
	EXPR_WILDCARD, /* a * among keys */

	/* Only before elaboration */
	EXPR_EMBEDDED,
	EXPR_NAME,
	EXPR_CONTEXT, /* $name */
	EXPR_INDEX,   /* base, keys */
	EXPR_MEMBER,  /* base */
	EXPR_PRETTY,  /* the value before $ or $$ */
	EXPR_IN,      /* array, keys */
	EXPR_APPLY,   /* arguments, of name(...) */
	EXPR_AT,      /* arguments, of @name(...) */

	/* Only after it */
	EXPR_VARIABLE,	  /* keys, if it is an array's element */
	EXPR_CONTAINS,	  /* keys */
	EXPR_CALL,	  /* arguments */
	EXPR_PRINT,	  /* values */
	EXPR_EXTRACT,	  /* aggregate */
	EXPR_HISTOGRAM,	  /* aggregate, and a bucket's number if there is one */
	EXPR_MATCH,	  /* text */
	EXPR_LOAD,	  /* address */
	EXPR_NATIVE,	  /* what fills the holes of its C */
	EXPR_UNAVAILABLE, /* context that is missing, which matters only if its value is used */
	EXPR_INVALID,
};

struct expr;
struct stmt;
struct variable;
struct function;
struct c_type;
struct regex;

typedef VEC(struct expr *) expr_list;
typedef VEC(struct stmt *) stmt_list;

enum pragma {
	PRAGMA_PURE = 1 << 0,
	PRAGMA_GURU = 1 << 1,
	PRAGMA_STRING = 1 << 2,
	/* spile's own, described in doc/tapsets.md */
	PRAGMA_FREESTANDING = 1 << 3,
	PRAGMA_TASK = 1 << 4,
	PRAGMA_CPU = 1 << 5,
	PRAGMA_GROUPS = 1 << 6,
	PRAGMA_TOKENS = 1 << 7,
	PRAGMA_LASTING = 1 << 8,
	PRAGMA_STACKS = 1 << 9,
	PRAGMA_USER_NAMES = 1 << 10,
	PRAGMA_REGISTERS = 1 << 11,
	PRAGMA_LAYOUTS = 1 << 12,
	PRAGMA_USER_FILES = 1 << 13,
	PRAGMA_USER_FRAMES = 1 << 14,
	PRAGMA_USER_SYMBOLS = 1 << 15,
	PRAGMA_USER_LINES = 1 << 16,
	PRAGMA_DEMANGLED = 1 << 17,
	PRAGMA_USER_ADDRESS = 1 << 18,
	PRAGMA_OWN_SYMBOL = 1 << 19,
	PRAGMA_KERNEL_LINES = 1 << 20,
	PRAGMA_ARGUMENTS = 1 << 21,
	PRAGMA_THREAD = 1 << 22,
};

/* C between %{ and %}. */
struct embedded {
	struct loc loc;
	const char *code;
	/* From its comments */
	guint pragmas;
	string_list reads, writes; /* names of globals */
};

struct print {
	bool to_string, newline;
	bool is_layout; /* the format is C that gives a layout for sp_describe() */
	const char *delimiter;
	const char *format; /* null until types are known, except for printf */
	const char *signature;
};

struct load {
	bool user;
	int size, shift, width; /* bytes to read, and the bits of them to keep */
	bool is_signed;
};

enum effect {
	EFFECT_FAILS = 1 << 0,
	EFFECT_WRITES_LOCAL = 1 << 1,
	EFFECT_WRITES_GLOBAL = 1 << 2,
	EFFECT_READS_GLOBAL = 1 << 3,
	EFFECT_ACTS = 1 << 4,	   /* prints, or changes something outside the script's variables */
	EFFECT_TASK = 1 << 5,	   /* depends on the task or CPU that was interrupted */
	EFFECT_SHARES = 1 << 6,	   /* touches a global that other handlers may be using */
	EFFECT_JUMPS = 1 << 7,	   /* leaves by return, next, break or continue */
	EFFECT_BORROWS = 1 << 8,   /* takes scratch memory */
	EFFECT_REGISTERS = 1 << 9, /* reads any of the saved registers */
	EFFECT_LAYOUTS = 1 << 10,  /* shows the arguments of a system call */
	EFFECT_USER_CODE = 1 << 11,  /* uses the tables of the files that the process has mapped */
	EFFECT_OWN_SYMBOL = 1 << 12, /* names the probe's address, which may be a user's */
	EFFECT_ARGUMENTS = 1 << 13,  /* takes a function's arguments by number */
	EFFECT_WRITES = EFFECT_WRITES_LOCAL | EFFECT_WRITES_GLOBAL,
};

/* A value that is known to be cpu() or tid(). */
enum identity { IDENTITY_NONE, IDENTITY_CPU, IDENTITY_THREAD };

struct expr {
	enum expr_kind kind;
	enum op op;
	enum value_type type;
	int depth;
	guint effects;	   /* enum effect, of the whole subtree */
	guint own_effects; /* of native C */
	enum identity identity;
	struct loc loc;
	expr_list operands;
	const struct c_type *c_type; /* of the value in the traced program, if it has one */
	union {
		gint64 number;
		const char *
			text; /* a string's bytes, a name, or native C with $0, $1... for operands */
		bool prefix;  /* of a step */
		struct embedded *embedded;
		struct variable *variable;
		struct function *function;
		struct print *print;
		enum sp_extractor extractor;
		struct regex *regex;
		struct load load;
		const struct problem *problem;
	};
};

enum stmt_kind {
	STMT_BLOCK,
	STMT_EXPR,
	STMT_IF,
	STMT_LOOP,
	STMT_FOREACH,
	STMT_TRY,
	STMT_DELETE,
	STMT_RETURN,
	STMT_NEXT,
	STMT_BREAK,
	STMT_CONTINUE,
};

struct foreach {
	struct expr *value; /* may be null */
	expr_list keys;
	struct expr *source; /* an array, a slice of one, or a histogram */
	struct expr *limit;  /* may be null */
	struct sp_order order;
	struct expr *sort_by; /* the @extractor to sort by, before elaboration */
};

struct stmt {
	enum stmt_kind kind;
	int depth;
	guint effects;
	struct loc loc;
	/* Null where a kind has no such part, or leaves it out. */
	struct expr *expr; /* the value, condition, thing deleted or variable of catch */
	struct expr *step; /* of a loop; its first clause is a statement before it */
	struct stmt *body, *otherwise;
	stmt_list block;
	struct foreach *foreach;
};

/* One part of a probe point, such as function("f"). */
struct component {
	struct loc loc;
	const char *name;
	struct expr *argument; /* a number, a string, or null */
};

typedef VEC(struct component) component_list;

struct point {
	struct loc loc;
	component_list components;
	bool optional, sufficient;
	bool quiet; /* optional without being written so */
	struct expr *condition;
};

typedef VEC(struct point) point_list;

struct unit;

struct probe_decl {
	struct loc loc;
	struct unit *unit;
	point_list names; /* empty unless this is an alias */
	point_list points;
	struct stmt *body; /* an alias's prologue; may then be null */
	struct stmt *epilogue;
	gint64 priority;    /* of the aliases of one name, only those with the lowest count */
	bool is_binding;    /* its name is a marker's */
	expr_list formulas; /* a binding's $argN = VALUE, taken out of its body */
};

typedef VEC(const struct probe_decl *) probe_list;

struct parameter {
	struct loc loc;
	const char *name;
	enum value_type type;
};

typedef VEC(struct parameter) parameter_list;

struct function_decl {
	struct parameter head; /* the name and the type of the result */
	struct unit *unit;
	parameter_list parameters;
	gint64 priority;
	bool is_private;
	struct stmt *body;
	struct embedded *embedded;
};

struct global_decl {
	struct parameter head;
	struct unit *unit;
	struct expr *initial;
	gint64 size; /* 0 if none is declared */
	bool wraps, is_private;
};

/* One file. */
struct unit {
	struct source *source;
	VEC(struct probe_decl *) probes, aliases;
	VEC(struct function_decl *) functions;
	VEC(struct global_decl *) globals;
	VEC(struct embedded *) embedded;
};

/* Passes walk the tree by recursion, so its depth is limited. */
enum { TREE_DEPTH_MAX = 2000, POINT_COMPONENTS_MAX = 64 };

struct expr *expr_new(enum expr_kind kind, struct loc loc);
void expr_add(struct expr *expr, struct expr *operand);
struct expr *expr_with(struct expr *expr, expr_list operands);
struct expr *expr_number(struct loc loc, gint64 number);
/* A call as the parser gives it. @second may be null. */
struct expr *expr_apply(const char *name, struct loc loc, struct expr *first, struct expr *second);
struct expr *expr_text(enum expr_kind kind, struct loc loc, const char *text);
/* @second may be null. */
struct expr *expr_op(enum expr_kind kind, enum op op, struct loc loc, struct expr *first,
		     struct expr *second);
/* @first && @second, of which either may be null. */
struct expr *expr_both(struct expr *first, struct expr *second);
/* @kind is EXPR_INVALID or EXPR_UNAVAILABLE. */
struct expr *expr_problem(enum expr_kind kind, struct problem *problem, const char *hint);
/* @effects is enum effect. Either operand may be null. */
struct expr *expr_native(struct loc loc, guint effects, const char *text, struct expr *first,
			 struct expr *second);
/* The first node in an elaborated expression that holds a problem, or null. */
struct expr *expr_find_problem(struct expr *expr);

static inline bool expr_is_problem(const struct expr *expr)
{
	return expr->kind == EXPR_INVALID || expr->kind == EXPR_UNAVAILABLE;
}

static inline struct expr *operand(const struct expr *expr, int index)
{
	return expr->operands.at[index];
}

struct stmt *stmt_new(enum stmt_kind kind, struct loc loc, struct expr *expr, struct stmt *body,
		      struct stmt *otherwise);
struct stmt *stmt_block(struct loc loc);
struct stmt *stmt_of(struct expr *expr);
/* if (!@condition) next */
struct stmt *stmt_next_unless(struct expr *condition, struct loc loc);
/* Null counts as empty. */
bool stmt_is_empty(const struct stmt *stmt);
/* Does nothing with a null @inner. */
void stmt_add(struct stmt *block, struct stmt *inner);
struct embedded *embedded_new(struct loc loc, const char *code);

/* Calls @visit on every outermost expression in a statement, in order. */
void stmt_walk(struct stmt *stmt, void (*visit)(struct expr *expr, void *data), void *data);
/* True if @test holds for the expression or one inside it. */
bool expr_any(const struct expr *expr, bool (*test)(const struct expr *expr, const void *data),
	      const void *data);
bool stmt_any(struct stmt *stmt, bool (*test)(const struct expr *expr, const void *data),
	      const void *data);

const char *op_spelling(enum op op);
bool op_compares(enum op op);
const char *type_name(enum value_type type);

#endif

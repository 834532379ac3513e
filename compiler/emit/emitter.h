/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Turning an expression into C writes whatever can fail or has an effect as
 * statements, and returns the rest as text that is free to evaluate anywhere.
 * So C's own order of evaluation never shows, and scripts run left to right.
 *
 * Strings live in frames, in memory that the context sets aside, and never on
 * the kernel's stack. Each function gets the start of its frame as "s".
 */
#ifndef SPILE_EMIT_EMITTER_H
#define SPILE_EMIT_EMITTER_H

#include "emit/emit.h"

struct value {
	const char *text;
	bool stable; /* no later assignment changes it */
};

/* The function or handler being written. */
struct frame {
	const struct function *function;
	const struct handler *handler;
	bool direct, sharded; /* how it may come to sharded globals */
	GHashTable *locals;   /* the C for each variable */
	gint64 used, size;
	int names;
	const char *on_error, *on_break, *on_continue;
	bool may_lack_locks;
	int line;
};

struct text_table {
	string_list texts;
	GHashTable *numbers;
};

struct emitter {
	const struct script *script;
	struct translation translation;
	GString *out;
	int indent;
	struct frame frame;
	struct text_table formats, places;
	VEC(const struct regex *) regexes;
};

/* writer.c */
void emit_line(struct emitter *e, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Each writes a line, and changes the indent after or before it. */
void emit_open(struct emitter *e, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_close(struct emitter *e, const char *text);
void emit_label(struct emitter *e, const char *label);
void emit_place_comment(struct emitter *e, struct loc loc);
/* Leaves for the nearest catch if the handler has failed. */
void emit_check(struct emitter *e, struct loc loc);
/* Sends output to a new buffer, one level in, until capture_end() returns it. */
GString *capture_begin(struct emitter *e);
const char *capture_end(struct emitter *e, GString *outer);
const char *fresh_name(struct emitter *e, const char *stem);
gint64 frame_take(struct emitter *e, gint64 bytes);
const char *frame_string(struct emitter *e);
int table_number(struct text_table *table, const char *text);
/* Counts from 1, and is negative in the user's own text. */
int place_number(struct emitter *e, struct loc loc);
const char *number_literal(gint64 number);
/* Cut to MAXSTRINGLEN. */
const char *text_literal(const struct emitter *e, const char *text);
const char *type_in_c(enum value_type type);
/* "text" or "number": the member of union sp_value, and the end of the runtime's names. */
const char *type_word(enum value_type type);

/* expr.c */
struct value expr_emit(struct emitter *e, const struct expr *expr);
void expr_emit_unused(struct emitter *e, const struct expr *expr);
/* Evaluates @exprs in order. @later is the effects of what runs before the values are used. */
struct value *exprs_emit(struct emitter *e, expr_list exprs, guint later);
struct value value_keep(struct emitter *e, struct value value, enum value_type type);
struct value arithmetic_emit(struct emitter *e, enum op op, struct value left, struct value right,
			     const struct expr *expr);
/* An array of union sp_value, in which a wildcard is 0. */
const char *values_text(expr_list exprs, const struct value *values);

/* variables.c */
const char *global_name(const char *prefix, const struct variable *variable);
/* The global and the table, which every array function takes. */
const char *array_text(const struct emitter *e, const struct expr *element,
		       const struct value *keys);
const char *slice_text(const struct expr *element, const struct value *keys);
struct value variable_emit(struct emitter *e, const struct expr *expr);
struct value contains_emit(struct emitter *e, const struct expr *expr);
/* A pointer to the struct sp_stat, which is null for a missing element. */
const char *aggregate_text(const struct emitter *e, const struct expr *expr,
			   const struct value *keys);
struct value assignment_emit(struct emitter *e, const struct expr *expr, bool used);
void scalar_set(struct emitter *e, const struct variable *variable, const char *value);
void delete_emit(struct emitter *e, const struct expr *target);

/* print.c */
struct value print_emit(struct emitter *e, const struct expr *expr);
struct value statistic_emit(struct emitter *e, const struct expr *expr);
struct value match_emit(struct emitter *e, const struct expr *expr);

/* stmt.c */
void stmt_emit(struct emitter *e, const struct stmt *stmt);

/* body.c. Those that write a function or a handler return the size of its frame. */
const char *function_name(const struct function *function);
const char *function_prototype(const struct function *function);
/* What "next" does: calls the following overload with the same arguments, or fails. */
void fallback_emit(struct emitter *e, const struct function *function);
/* The labels that "next" and "return" go to. */
void exits_emit(struct emitter *e, const struct function *function);
gint64 function_emit(struct emitter *e, const struct function *function);
gint64 handler_emit(struct emitter *e, const struct handler *handler);
/* Writes the function that works out every gate as the script starts. */
gint64 gates_setter_emit(struct emitter *e);
void locks_emit(struct emitter *e);

/* embedded.c */
void embedded_code_emit(struct emitter *e, const struct embedded *embedded);
gint64 embedded_function_emit(struct emitter *e, const struct function *function);
/* Makes the lines after embedded C count as the generated file's own again. */
const char *embedded_lines_restore(const char *text);

/* globals.c */
bool global_is_emitted(const struct variable *variable);
bool global_is_settable(const struct variable *variable);
void globals_emit(struct emitter *e);

/* tables.c */
void regexes_emit(struct emitter *e);
void descriptor_emit(struct emitter *e, gint64 strings_size, gint64 nesting);
bool script_has_pragma(const struct script *script, enum pragma pragma);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The table of system calls, and the kinds of their arguments. They are read from the
 * library's .calls files, which describe their own form.
 */
#ifndef SPILE_TARGET_CALLS_H
#define SPILE_TARGET_CALLS_H

#include "abi/calls.h"
#include "support/diag.h"

struct call_type {
	const char *name, *c_name;
	enum sp_take take;
	char size; /* its letter in a layout */
	bool is_pointer;
};

struct call_kind {
	const char *name;
	struct loc loc;
	const struct call_type *type;
	char class;	  /* '=' for a choice, '|' for flags, '*' or '?' for a structure, or ' ' */
	const char *body; /* as the runtime takes it, but with names between < and > */
};

struct call_argument {
	const char *name;
	const struct call_kind *kind;
	const struct call_kind *shown; /* in argstr, or null */
	const char *variables;	       /* as written after its =, or null */
};

struct call_form {
	const char *name; /* the kernel's */
	union sp_call_form form;
};

struct call {
	const char *name, *kernel_name, *shown_name;
	struct loc loc;
	gint64 number; /* or SP_CALL_NONE */
	VEC(struct call_form) forms;
	VEC(struct call_argument) arguments;
	const char *entry_code, *return_code;
	int result_format; /* for return_str() */
	bool is_hidden;	   /* it only gives numbers their names */
};

/* Another name for a call, or for its 32-bit forms alone. */
struct call_view {
	const char *name;
	struct loc loc;
	const struct call *call;
	bool narrow;
};

struct call_table {
	VEC(struct call_kind *) kinds;
	VEC(struct call *) calls;
	VEC(struct call_view) views;
	GHashTable *kinds_by_name, *calls_by_name;
};

/* Names a file that is to be read when the table is first needed. */
void call_table_add(const char *path);
const struct call_table *call_table(void);

/* call_kinds.c. @words start with the kind's name. Returns null after reporting a mistake. */
struct call_kind *call_kind_parse(string_list words, struct loc loc);
/* @layout and then every kind that it leads to, each with numbers in place of names. */
string_list call_layouts(const char *layout, struct loc loc);
/* The layout of a call's argstr. */
const char *call_layout(const struct call *call);

#endif

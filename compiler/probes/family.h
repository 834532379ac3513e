/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A probe family: the points that it understands, the sites that they resolve
 * to, and the context variables there. Nothing else switches on the family.
 */
#ifndef SPILE_PROBES_FAMILY_H
#define SPILE_PROBES_FAMILY_H

#include "abi/script.h"
#include "syntax/printer.h"
#include "target/modules.h"
#include "target/place.h"

struct family;
struct handler;
struct context;
struct binary;
struct spot;
struct subject;
struct site;

/* When a handler runs, which decides how it may share globals. */
enum phase {
	PHASE_EVENT,  /* with interrupts masked, on any CPU */
	PHASE_REPORT, /* in process context, while events go on */
	PHASE_QUIET,  /* in process context, before or after all events */
};

/* Sites are grouped by this, and the groups attach and run in this order. */
struct attachment {
	const char *runtime; /* the struct sp_family; null if nothing ever runs */
	int rank;
	enum phase phase;
	bool has_registers;
	bool periodic;	      /* at a rate that the script chose */
	bool hooks_functions; /* through ftrace or kprobes, which an administrator can switch off */
	bool may_sleep;	      /* before its handler starts, and so can wait for tables */
	bool reads_input;     /* from the runner */
	bool disarms;	      /* its runtime family has an arm hook */
	/* How it attaches, for --explain: the same words for all its sites, or else a hook. */
	const char *means;
	const char *(*describe)(const struct site *site);
};

struct site {
	const struct family *family;
	const struct attachment *attachment;
	const char *point; /* with wildcards filled in */
	bool is_return;
	gint64 order; /* within its group */
	const char *symbol;
	gint64 args[SP_SITE_ARGS]; /* for the runtime */
	enum sp_frame frame;
	struct index *home;	       /* the kernel or module that it is in, or null */
	struct binary *binary;	       /* the program or library that it is in, or null */
	const struct spot *spot;       /* that it was made from, or null */
	const struct subject *subject; /* the processes that it is for, in user space */
	VEC(gint64) callers;	       /* if any, its call must return to one of these */
	VEC(struct site *) escorts;    /* that must be attached with it, and have no handler */
	const void *data;
	/* Where one probe meets an event under several names, those that yield more are left out. */
	const char *event;
	int yielding;
	/* An inlined copy that the point did not ask for. It is left out if it lacks a variable. */
	bool is_dispensable;
	bool is_past_prologue; /* though the point asked only for the function */

	/* Filled in by elaboration */
	const struct context *view; /* the variables that a binding shows in place of its own */
	string_list layouts;
	const char *name;
	struct loc loc;
	struct handler *handler;
	const char *lists;   /* the global that it prints automatically, as in abi/views.h */
	string_list metrics; /* those that it prints for --metrics */
};

struct context_variable {
	const char *name; /* with its $ */
	struct place place;
	const char *text; /* a string that is known at compile time, instead of a place */
	bool at_entry;	  /* a parameter, seen from a return probe */
	bool is_parameter;
	/* Or parsed code that gives it: a number of the place's type, or with no type a string. */
	const struct expr *formula;
	struct unit *unit; /* that the formula is from, or null */
	/* For a string that a handler hands back: the library's functions behind = and .= */
	const char *setter, *appender;
	bool is_extra; /* neither a parameter nor the result */
	bool is_local;
};

typedef VEC(struct context_variable) context_variable_list;

typedef VEC(struct site *) site_list;

struct context {
	context_variable_list variables;
	const char *missing; /* why there are none, or not all */
	/* As in SystemTap, $$vars and -L then leave out what DWARF adds, and $$parms keeps each $. */
	bool is_user_marker;
	expr_list words; /* that hold the variables at any site of the family */
	/*
	 * Optional. Finds the site in its binary, whose DWARF may add locals, globals, and the
	 * parameters that are missing here. It costs time, so it is called only for those.
	 */
	const struct spot *(*locate)(const struct site *site);
};

/* A point that has no site of its own, and leads to those of a binding. */
struct stand_in {
	const struct probe_decl *binding;
	const char *point;
	const struct context *view;
};

struct resolution {
	probe_list bindings; /* given to a family that takes them */
	VEC(struct stand_in) stand_ins;
	site_list sites;
	struct problem *problem;	/* why there are no sites */
	VEC(struct problem *) refusals; /* of places that matched, and cannot be probed */
	bool optional;			/* so a costly search for a hint would be wasted */
	bool guru;
	bool is_standard;    /* the point is written in spile's own tapset */
	GHashTable *defines; /* the value of each -D, by name */
};

struct family {
	/* As in "timer.ms(number)". Null ends the list. */
	const char *const *patterns;
	bool in_user_runtime, takes_bindings;
	/* The point's components have the names of one pattern. */
	void (*resolve)(const struct point *point, struct resolution *resolution);
	/* Optional. Called only if the handler asks for context, which the site may need to know. */
	struct context (*context)(struct site *site);
	/* Optional. Picks the attachment once it is known if the handler looks at the current task. */
	void (*settle)(struct site *site, bool uses_task);
	/* Optional. The handler reads registers other than the arguments. */
	void (*keep_registers)(struct site *site);
	/* Optional. The handler takes arguments by number, so it must come before any prologue. */
	void (*rewind)(struct site *site);
	/* Optional. Whether the handler shows the site's arguments as text, and may change them. */
	void (*equip)(struct site *site, bool shows, bool may_write);
};

extern const struct family *const families[];
extern const struct family lifecycle_family, timer_family, profile_family, function_family,
	tracepoint_family, marker_family, perf_family, absolute_family, netfilter_family,
	procfs_family, input_family, watchpoint_family, syscall_family, process_family,
	process_absolute_family, process_life_family, process_syscall_family, process_mark_family,
	process_plt_family;
extern const struct attachment tracepoint_attachment, syscall_attachment;

struct site *site_add(struct resolution *resolution, const struct family *family,
		      const struct attachment *attachment, component_list components);
/* Also puts a module's name in the site's point, in place of a glob or a path. */
void site_set_home(struct site *site, struct index *home);
/* Words that say which module the site is in, with a comma first, or none. */
const char *site_home_text(const struct site *site);
/* The kernel, or the modules that the point's module("...") names. Refuses if there are none. */
index_list point_homes(const struct point *point, struct resolution *resolution);
void context_add_text(struct context *context, const char *name, const char *text);
/* Refuses the point if the kernel is known to lack a CONFIG_ option. */
bool kernel_offers(const char *option, const struct point *point, struct resolution *resolution);
/* Takes a number of 32 bits, written as in C. */
bool number_parse(const char *text, gint64 *value);
/* Refuses a number that cannot be an address in the kernel. */
bool address_is_kernels(const struct expr *address, struct resolution *resolution);
void resolution_refuse(struct resolution *resolution, struct problem *problem, const char *hint);
const struct component *point_component(const struct point *point, const char *name);
/* A copy of the components in which the one called @name has @text as its argument. */
component_list components_with(component_list components, const char *name, const char *text);

/* procfs.c. $value, the text that a handler gets, or with @writable the text that it gives. */
struct context exchange_context(bool writable);

/* perf.c. Gives the number by which the runtime knows a counter, and later checks that all exist. */
int perf_counter_use(const struct expr *name);
void perf_counters_check(void);

#endif

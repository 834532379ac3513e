/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The freestanding header: all that a generated script includes. A script
 * defines one object, sp_script, which describes it to the runtime.
 */
#ifndef SPILE_ABI_SCRIPT_H
#define SPILE_ABI_SCRIPT_H

#include "abi/element.h"
#include "abi/exchange.h"
#include "abi/gate.h"
#include "abi/library.h"
#include "abi/limits.h"
#include "abi/metadata.h"
#include "abi/process.h"
#include "abi/processor.h"
#include "abi/runner.h"
#include "abi/stripe.h"
#include "abi/tables.h"

/*
 * Kernel addresses in a script are offsets from this exported function. The
 * module loader supplies its address.
 */
#define SP_ANCHOR "register_kprobe"

typedef void sp_handler_fn(struct sp_ctx *c);

enum { SP_SITE_ARGS = 5 };

/* How the registers that a handler gets stand to the place of its probe. */
enum sp_frame { SP_FRAME_NONE, SP_FRAME_EXACT, SP_FRAME_AFTER_CALL, SP_FRAME_AFTER_TRAP };

/* One place or time at which a handler runs. Its family gives the meaning of the last fields. */
struct sp_site {
	sp_handler_fn *handler;
	sp_handler_fn *entry; /* saves a return probe's @entry values */
	sp_u32 entry_size;
	sp_u32 place; /* of the probe point in the script */
	sp_u32 index; /* among all sites */
	enum sp_frame frame;
	const char *point, *name; /* for pp() and pn() */
	const char *origin;	  /* the probe point's file:line:column, with -t */
	const char *symbol;
	sp_long args[SP_SITE_ARGS];
	const char *const *layouts; /* for sp_describe() */
	struct sp_subject *subject; /* in user space */
	const sp_long *callers;	    /* if any, the call must return to one of these; 0 ends them */
	const struct sp_gate *gate; /* null if it is always armed */
};

/* A way to attach sites. Each platform defines the ones that it has. */
struct sp_family;

/* What a group's family keeps while it is attached. */
struct sp_hold {
	void *module, *data;
	sp_bool broken; /* attaching to that module failed half way */
};

struct sp_group {
	const struct sp_family *family;
	const struct sp_site *sites;
	sp_u32 count;
	struct sp_hold *hold;
	/* For sites in a loadable module: its name, and the family that attaches them there. */
	const char *module;
	const struct sp_family *inner;
};

struct sp_script {
	struct sp_limits limits;
	const struct sp_group *groups;
	const struct sp_global *const *globals;
	const struct sp_global *const *settable; /* in the metadata's order */
	sp_u32 group_count, global_count, settable_count, site_count;
	struct sp_gate *gates;
	sp_u32 gate_count;
	sp_handler_fn *gates_set; /* works them all out */
	const char *metadata;
	sp_ulong metadata_size;
	sp_ulong shards_size;
	sp_ulong strings_size;
	sp_ulong regex_scratch, regex_slots;
	const struct sp_kernel_lines *kernel_lines; /* ends with one that has no tables */
	sp_u32 tables;				    /* enum sp_table_need */
	sp_bool tokenizes, unwinds;
	sp_bool timing;
	sp_bool suppress_errors;
};

#ifdef SP_UNIT_TEST
/* A test of the core fills it in as it runs. */
extern struct sp_script sp_script;
#else
extern const struct sp_script sp_script;
#endif

#endif

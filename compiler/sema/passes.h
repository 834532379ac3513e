/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The steps of pass 2 that follow elaboration. sema.c runs them in order. */
#ifndef SPILE_SEMA_PASSES_H
#define SPILE_SEMA_PASSES_H

#include "sema/library.h"
#include "sema/uses.h"

/* calls.c. Finds the functions that handlers reach, and counts each variable's uses. */
void calls_analyse(struct script *script);
/* Adds @start and all that it calls, each once, to @found. */
void functions_reached(struct script *script, function_list start, function_list *found);

/* effects.c */
void effects_analyse(struct script *script);
/* Both analyses, for after the code has changed. */
void script_analyse(struct script *script);
/* What a node does itself, apart from its operands. */
guint expr_own_effects(const struct expr *expr);

/* optimise.c. Drops code whose result nothing uses. Leaves the analyses up to date. */
void script_optimise(struct script *script);

/* checks.c */
void problems_report(struct script *script, enum expr_kind kind);
void loops_check(struct script *script);
void unassigned_check(struct script *script);

/* dispensable.c. Leaves out the inlined copies that lack what their handlers need. */
void sites_dispense(struct script *script);

/* entry_values.c. Adds the probes that note registers for the entry values that are still used. */
void entry_probes_add(struct script *script);

/* types.c */
void types_infer(struct script *script);
void handler_infer(struct handler *handler);

/* autoprint.c. Adds end probes for the user's globals that are written and never read. */
void automatic_prints_add(struct script *script);
/* These parse a probe of one site that the compiler has written, and add it after the optimiser. */
struct probe_decl *probe_written(const char *origin, const char *code);
struct site *probe_written_add(struct script *script, struct probe_decl *probe,
			       const struct variable *subject);
/* The names for an array's keys in such a probe, with commas between. */
const char *keys_written(const struct global *global, const char *stem);

/* views.c. With --format, a probe that is written with an empty body records each hit. */
void empty_probes_fill(unit_list units);
/* Describes a global as abi/views.h says. */
const char *global_listing(const struct variable *variable);
/* Adds the handler for --metrics. */
void scrape_add(struct script *script);

/* sharing.c. Settles how each handler attaches, and merges those that came out the same. */
void handlers_settle(struct script *script);
void handlers_share(struct script *script);

/* identities.c */
void identities_mark(struct script *script);

/* gates.c */
void gates_find(struct script *script);
/* Lists the gates that a handler may move, once its needs are known. */
void gates_note_writer(struct handler *handler);

/* storage.c */
void storage_plan(struct script *script);

/* show.c */
void show_install(void);
/* Text that is equal only for handlers that do the same. */
char *handler_fingerprint(const struct handler *handler);
char *expr_fingerprint(const struct expr *expr);

#endif

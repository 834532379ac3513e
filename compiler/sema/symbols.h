/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Which declaration a name means. A file sees its private names first, then
 * those of its own side (the user's scripts, or the library), then the other's.
 * So nothing that a user declares changes what library functions do.
 */
#ifndef SPILE_SEMA_SYMBOLS_H
#define SPILE_SEMA_SYMBOLS_H

#include "sema/library.h"
#include "sema/script.h"

typedef VEC(const struct function_decl *) overload_list;

void symbols_open(struct script *script, unit_list user_units);
/* Makes a file part of the script: its probes run, and its embedded C is compiled. */
void unit_include(struct unit *unit);
/* The probes of all included files. It grows as more are included. */
const probe_list *symbols_probes(void);

/* Returns null if there is none. With @own_side_only, a library does not see the user's. */
struct variable *global_find(struct unit *from, const char *name, bool own_side_only);
/* A name for a local that the compiler adds, which no global has. */
const char *local_name_spare(const char *stem);
/* Of any arity, in the order in which they are tried. */
overload_list overloads_find(struct unit *from, const char *name);
/* In the user's scripts or the library. It parses nothing. */
bool function_is_declared(const char *name);
/* The library's aliases and the user's. */
probe_list aliases_find(const char *name);
probe_list bindings_find(void);
string_list alias_names(void);

void globals_offer(struct nearest *nearest);
void functions_offer(struct nearest *nearest);

#endif

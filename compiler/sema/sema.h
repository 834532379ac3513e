/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 2, as the driver sees it. Each function reports its own errors. */
#ifndef SPILE_SEMA_SEMA_H
#define SPILE_SEMA_SEMA_H

#include "sema/library.h"
#include "sema/script.h"

/* Returns null if the script has errors. */
struct script *script_elaborate(unit_list units, const struct settings *settings);
const char *script_text(const struct script *script);
/* A line for each global: its type, its storage and the reason. */
const char *script_storage_text(const struct script *script);

/* listing.c. @units ends with the file whose one probe is to be listed. */
string_list probes_list(unit_list units, const struct settings *settings, bool with_variables);
/* Reports why that list was empty. */
void probes_list_explain(unit_list units, const struct settings *settings);
string_list probe_types_list(void);
string_list probe_aliases_list(bool with_hidden);
string_list functions_list(bool with_hidden);

#endif

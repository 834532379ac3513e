/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 2 as far as the types, with nothing dropped and missing context taken for no error. */
#ifndef SPILE_SEMA_SKETCH_H
#define SPILE_SEMA_SKETCH_H

#include "sema/library.h"
#include "sema/script.h"

struct sketch {
	bool has_sites;
	bool lacks_variable;  /* something that depends on the probe point, such as a $variable */
	bool lacks_other;     /* such as a member of a type that is named outright */
	variable_list locals; /* of the handlers, in order, each name once */
	struct variable *result; /* of the first function that they call, if it has one */
};

/* Does once, before a process is copied, what each copy would do again. */
void sketch_prepare(void);
/* Of the first probe. A variable whose type nothing shows has none. */
struct sketch script_sketch(unit_list units, const struct settings *settings);
/* Whether each of its points is only the start of one, which a script has to finish. */
bool alias_is_prefix(const struct probe_decl *alias);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 3: the elaborated script as C. */
#ifndef SPILE_EMIT_EMIT_H
#define SPILE_EMIT_EMIT_H

#include "sema/script.h"

struct translation {
	const char *text;
	bool needs_headers;	      /* it has embedded C that is not freestanding */
	VEC(struct source *) sources; /* those that its #line directives name */
};

struct translation script_translate(const struct script *script);

#endif

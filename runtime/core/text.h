/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Writing into one of the script's strings. */
#ifndef SPILE_CORE_TEXT_H
#define SPILE_CORE_TEXT_H

#include "core/context.h"
#include "core/format.h"

/* Leaves room for the NUL, which the caller adds. */
static inline struct sp_out sp_text_out(char *to)
{
	return (struct sp_out){ .at = to, .end = to + sp_script.limits.string_size - 1 };
}

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A walk over elaborated code that says how each variable is used, and what is called. */
#ifndef SPILE_SEMA_USES_H
#define SPILE_SEMA_USES_H

#include "sema/script.h"

struct use_visitor {
	/* Either may be null. @access is a set of enum access. */
	void (*variable)(struct use_visitor *visitor, struct variable *variable, guint access,
			 struct loc loc);
	void (*call)(struct use_visitor *visitor, struct function *function, struct loc loc);
	void *data;
};

void uses_in_expr(struct use_visitor *visitor, const struct expr *expr, bool value_used);
void uses_in_stmt(struct use_visitor *visitor, const struct stmt *stmt);
/* Includes the globals that embedded C names, and the call to the next overload. */
void uses_in_function(struct use_visitor *visitor, const struct function *function);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Trees back to script text, for -p1, -p2, messages and pp(). */
#ifndef SPILE_SYNTAX_PRINTER_H
#define SPILE_SYNTAX_PRINTER_H

#include "syntax/tree.h"

void print_expr(GString *to, const struct expr *expr);
void print_stmt(GString *to, const struct stmt *stmt, int indent);
void print_unit(GString *to, const struct unit *unit);
void print_signature(GString *to, struct parameter head, parameter_list parameters);

/* In quotes, with escapes that both C and the script language read. */
const char *string_literal(const char *text);
const char *components_text(component_list components);
/* With its ? or !, and its condition. */
const char *point_text(const struct point *point);
const char *points_text(point_list points);

/* Elaborated expressions refer to things that only later passes know how to name. */
extern void (*print_elaborated)(GString *to, const struct expr *expr);
void print_operands(GString *to, const struct expr *expr, int first, const char *brackets);

#endif

/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the grammar's actions call. They only build nodes. */
#ifndef SPILE_SYNTAX_PARSER_H
#define SPILE_SYNTAX_PARSER_H

#include "syntax/token.h"

struct parser {
	const struct token *first, *at, *end;
	const struct token *restart; /* where parsing last began again after an error */
	const struct token *last;    /* the one most recently handed to the grammar */
	struct unit *unit;
	bool private_globals;
	bool lost; /* since the last error, no declaration has begun */
};

/* A variable of a foreach, or its array, with the direction written after it. */
struct sorted {
	struct expr *expr;
	int direction;
	struct loc mark;
};

typedef VEC(struct sorted) sorted_list;

struct expr *parse_checked(struct expr *expr);
struct stmt *parse_checked_stmt(struct stmt *stmt);
struct expr *parse_index(struct expr *base, struct loc loc, expr_list keys);
struct expr *parse_in(struct loc loc, expr_list keys, struct token array);
struct expr *parse_step(struct token step, struct expr *target, bool prefix);
/* A $name, a member of @base, or $ or $$ after it. Dollar signs that end a name are split off. */
struct expr *parse_suffixed(enum expr_kind kind, struct token token, struct expr *base);
struct expr *parse_embedded(struct token token);
struct stmt *parse_for(struct loc loc, struct expr *first, struct expr *condition,
		       struct expr *step, struct stmt *body);
struct stmt *parse_foreach(struct loc loc, struct sorted value, sorted_list keys,
			   struct sorted source, struct expr *sort_by, struct expr *limit,
			   struct stmt *body);
enum value_type parse_type(struct token name);

struct token parse_glue(struct token left, struct token right);
point_list parse_component(struct token name, struct expr *argument);
point_list points_product(point_list heads, point_list tails);
point_list points_join(point_list first, point_list second);
point_list points_mark(point_list points, int mark, struct expr *condition);

void parse_probe(struct parser *parser, struct probe_decl decl);
void parse_alias(struct parser *parser, struct probe_decl decl, struct expr *priority);
void parse_global(struct parser *parser, struct global_decl decl, struct expr *size);
void parse_function(struct parser *parser, struct function_decl decl, struct expr *priority);
void parse_report(struct parser *parser, struct loc loc, string_list expected);

#endif
